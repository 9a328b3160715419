//! What a question asks for among the starts that satisfy it.

use super::setup::Start;
use super::{ensure, find, has, letters, number, tags};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Wanted {
    /// Nothing where the question asks for «такое значение».
    pub selector: Option<&'static str>,
    /// How many values the wording speaks of.
    pub how_many: Option<i64>,
    /// Whether it is the stones of all heaps together.
    pub total: bool,
    /// The heap whose size it is, from 0.
    pub heap: Option<usize>,
    pub two_digit: bool,
    /// Whether it is called a number of stones rather than a value.
    stones: bool,
    unknowns: Vec<char>,
}

impl Wanted {
    pub fn read(parts: &[Node]) -> Result<Self, Doubt> {
        let how_many = find(parts, Tag::HowMany).map(number).transpose()?;
        let selectors =
            [(Tag::Count, "count"), (Tag::Max, "max"), (Tag::Min, "min"), (Tag::Sum, "sum")];
        let named: Vec<_> = selectors.iter().filter(|it| has(parts, it.0)).map(|it| it.1).collect();
        let selector = match (&named[..], how_many) {
            ([], _) => None,
            (&[only], None) | (&[only @ ("min" | "max")], Some(1)) => Some(only),
            (["min"], Some(2)) => Some("two-smallest"),
            (["max"], Some(2)) => Some("two-largest"),
            (["min"], Some(3)) => Some("three-smallest"),
            (["max"], Some(3)) => Some("three-largest"),
            (["max", "min"], None | Some(2)) => Some("min-max"),
            _ => return Err(Doubt::Unsupported),
        };
        let unknowns = tags(parts).filter(|(tag, _)| [Tag::Unknown, Tag::Total].contains(tag));
        let mut unknowns: Vec<_> = unknowns.flat_map(|(_, named)| letters(named)).collect();
        unknowns.sort_unstable();
        unknowns.dedup();
        Ok(Self {
            selector,
            how_many,
            total: has(parts, Tag::Total),
            heap: find(parts, Tag::Heap).map(number).transpose()?.map(|nth| nth as usize - 1),
            two_digit: has(parts, Tag::TwoDigit),
            stones: has(parts, Tag::Stones),
            unknowns,
        })
    }

    /// Takes in a later sentence, such as «В ответе запишите наименьшее из них».
    pub fn refine(&mut self, later: Self) -> Result<(), Doubt> {
        ensure(!later.two_digit && !later.total && later.heap.is_none(), Doubt::Unsupported)?;
        let same_unknowns = later.unknowns.is_empty() || self.unknowns.is_empty();
        ensure(same_unknowns || later.unknowns == self.unknowns, Doubt::Inconsistent)?;
        match later.selector {
            Some(selector) => super::settle(&mut self.selector, selector),
            None => {
                let agrees =
                    later.how_many.is_none() || later.how_many == self.size().or(later.how_many);
                ensure(agrees, Doubt::Inconsistent)
            }
        }
    }

    /// How many numbers the answer has, where the wording tells.
    pub fn size(&self) -> Option<i64> {
        match self.selector {
            None => self.how_many,
            Some("min-max" | "two-smallest" | "two-largest") => Some(2),
            Some("three-smallest" | "three-largest") => Some(3),
            Some(_) => Some(1),
        }
    }

    /// The formula that the selector ranges over, unless it is simply the unknown.
    pub fn formula(&self, start: &Start) -> Result<Option<String>, Doubt> {
        ensure(!start.unknowns.is_empty(), Doubt::Inconsistent)?;
        ensure(self.unknowns.is_empty() || self.unknowns == start.unknowns, Doubt::Inconsistent)?;
        if self.total && start.heaps.len() > 1 {
            let terms = self.unknowns.iter().map(char::to_string).collect::<Vec<_>>();
            return Ok(Some(if terms.len() > 1 { &terms } else { &start.heaps }.join(" + ")));
        }
        ensure(start.unknowns.len() == 1 || self.selector == Some("count"), Doubt::Unsupported)?;
        if self.stones && self.unknowns.is_empty() {
            let heap = self.heap.or((start.heaps.len() == 1).then_some(0));
            let size = heap.and_then(|heap| start.heaps.get(heap));
            ensure(size == Some(&start.unknowns[0].to_string()), Doubt::Ambiguous)?;
        }
        Ok(None)
    }
}
