//! A pasted «Ответ», and which question each of its numbers belongs to.

use super::questions::{FIRST, Question, Questions};
use super::{numbers, tags};
use crate::statement::syntax::{Node, Tag};

impl Questions {
    /// Gives a key to the questions that it fits, and says whether there were any.
    pub fn add_key(&mut self, parts: &[Node]) -> bool {
        let of =
            |wanted| tags(parts).filter(move |(tag, _)| *tag == wanted).map(|(_, n)| numbers(n));
        let (labels, lines): (Vec<_>, Vec<_>) =
            (of(Tag::Label).flatten().collect(), of(Tag::Line).collect());
        let values = lines.concat();
        let id_of = |index: usize| self.asked[index].id.unwrap_or(FIRST + index as i64);
        let Some(last) = self.asked.len().checked_sub(1) else { return false };
        let first_open = self.asked.iter().rposition(|q| q.expect.is_some()).map_or(0, |at| at + 1);
        let open = first_open.min(last)..=last;
        let indices: Option<Vec<_>> = if !labels.is_empty() {
            let named = |&label: &i64| {
                (0..=last).find(|&at| [label, label + FIRST - 1].contains(&id_of(at)))
            };
            labels.iter().map(named).collect()
        } else if lines.len() == open.clone().count() {
            Some(open.clone().collect())
        } else {
            None
        };
        if let Some(indices) = indices.filter(|indices| indices.len() == lines.len()) {
            return indices.into_iter().zip(lines).all(|(at, line)| self.asked[at].set_key(line));
        }
        let sizes = self.asked[open.clone()]
            .iter()
            .map(|q| q.wanted.selection.size().unwrap_or(1) as usize);
        let sizes: Vec<_> = sizes.collect();
        if labels.is_empty() && sizes.iter().sum::<usize>() == values.len() {
            let mut values = values.into_iter();
            return open
                .zip(sizes)
                .all(|(at, size)| self.asked[at].set_key(values.by_ref().take(size).collect()));
        }
        labels.is_empty() && sizes.last() == Some(&values.len()) && self.asked[last].set_key(values)
    }
}

impl Question {
    fn set_key(&mut self, mut values: Vec<i64>) -> bool {
        if let (&[joined], Some(2)) = (&values[..], self.wanted.selection.size()) {
            values = split(joined).unwrap_or(values);
        }
        *self.expect.get_or_insert_with(|| values.clone()) == values
    }
}

/// The two ascending values that some sites write with no space, cut as evenly as they can be.
fn split(joined: i64) -> Option<Vec<i64>> {
    let digits = joined.to_string();
    (1..=digits.len() / 2).rev().find_map(|cut| {
        let (low, high) = digits.split_at(cut);
        let values = vec![low.parse().ok()?, high.parse().ok()?];
        (!high.starts_with('0') && values[0] < values[1]).then_some(values)
    })
}
