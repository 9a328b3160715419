//! The lines of an outline, and which is under which.

use std::iter;

use bestplay_engine::tree::Limit;

use super::offset_in;
use crate::error::{Fault, Problem};
use crate::names::is_one_of;

const ROOT: &[&str; 2] = &["the player who moves first", "имя того, кто ходит первым"];
const TAB_STOP: usize = 4;
/// How many lines may come before the list of players.
const MAX_TITLE_LINES: usize = 20;

/// What comes before the tree.
pub struct Heading<'a> {
    pub title: &'a str,
    pub players: &'a str,
    pub body: &'a str,
}

impl<'a> Heading<'a> {
    /// The lines above the list of players that have the form of a move, each with its node.
    pub fn moves(&self, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let above = text[..offset_in(text, self.players)].rsplit_once('\n').unwrap_or_default().0;
        let lines = meaningful_lines(above).map(str::trim);
        lines.filter_map(|line| Some((line, split_move(line)?.1)))
    }
}

pub fn heading(text: &str) -> Option<Heading<'_>> {
    let mut title = None;
    for line in meaningful_lines(text).take(MAX_TITLE_LINES + 1).map(str::trim) {
        match line.split_once(':') {
            Some((key, players)) if is_one_of(key.trim_end(), &["players", "игроки"]) => {
                let body = &text[offset_in(text, line) + line.len()..];
                return Some(Heading { title: title.unwrap_or(""), players, body });
            }
            _ => title = title.or(Some(line)),
        }
    }
    None
}

/// One move, and the node that it leads to.
pub struct Line<'a> {
    action: &'a str,
    /// Who moves next, or the payoffs.
    pub node: &'a str,
    /// The indices of the first line under this one and of the next one beside it; 0 for none.
    below: u32,
    beside: u32,
}

/// The lines of the tree, which are in prefix order.
pub struct Outline<'a>(Vec<Line<'a>>);

impl<'a> Outline<'a> {
    /// Reads `body`, a slice of `text`.
    pub fn parse(text: &'a str, body: &'a str) -> Result<Self, Fault> {
        let mut lines: Vec<Line> = Vec::new();
        // The indent and the index of the last line, and of each line that it is under.
        let mut ancestors: Vec<(usize, usize)> = Vec::new();
        for line in meaningful_lines(body) {
            let (indent, content) = split_indent(line);
            let fault = |problem| Fault::at(offset_in(text, content), problem);
            let index = lines.len();
            if index == Limit::Nodes.value() {
                return Err(fault(Limit::Nodes.into()));
            }
            let outermost_closed =
                iter::from_fn(|| ancestors.pop_if(|(at, _)| *at >= indent)).last();
            match (ancestors.last(), outermost_closed) {
                (None, None) => {}
                (Some(&(_, parent)), None) => lines[parent].below = index as u32,
                (Some(_), Some((at, sibling))) if at == indent => {
                    lines[sibling].beside = index as u32
                }
                _ => return Err(fault(Problem::Indentation)),
            }
            ancestors.push((indent, index));
            let content = content.strip_suffix(':').filter(|_| index == 0).unwrap_or(content);
            let (action, node) = match split_move(content) {
                Some(parts) => parts,
                None if index == 0 => (content, content.trim_end()),
                None => return Err(fault(Problem::NoColon)),
            };
            lines.push(Line { action, node, below: 0, beside: 0 });
        }
        if lines.is_empty() {
            return Err(Fault::at(text.len(), Problem::Expected(ROOT, None)));
        }
        Ok(Self(lines))
    }

    pub fn lines(&self) -> &[Line<'a>] {
        &self.0
    }

    /// The moves written under a line.
    pub fn moves(&self, line: &Line) -> impl Iterator<Item = &'a str> + Clone {
        let at = |index: u32| (index > 0).then(|| &self.0[index as usize]);
        iter::successors(at(line.below), move |line| at(line.beside)).map(|line| line.action)
    }
}

/// The lines that are not blank, without their comments and trailing spaces.
fn meaningful_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let lines = lines.map(|line| line.split_once(" # ").map_or(line, |(kept, _)| kept).trim_end());
    lines.filter(|line| !line.is_empty())
}

/// The width of the indent, and the rest without any list bullet.
fn split_indent(line: &str) -> (usize, &str) {
    let content = line.trim_start();
    let advance = |width: usize, c| match c {
        '\t' => (width + 1).next_multiple_of(TAB_STOP),
        _ => width + 1,
    };
    let indent = line[..line.len() - content.len()].chars().fold(0, advance);
    let unlisted = content.strip_prefix(['-', '*', '•', '–', '—']).filter(|rest| {
        rest.starts_with(char::is_whitespace) && !rest.trim_start().starts_with([':', '-', '→'])
    });
    (indent, unlisted.map_or(content, str::trim_start))
}

/// Splits at the last colon or arrow, so that a move's name may contain one.
fn split_move(content: &str) -> Option<(&str, &str)> {
    let splits = [":", "->", "→"].into_iter().filter_map(|mark| content.rsplit_once(mark));
    let (action, node) = splits.max_by_key(|(action, _)| action.len())?;
    Some((action.trim_end(), node.trim_start()))
}
