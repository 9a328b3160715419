//! What a question asks for among the starts that satisfy it.

use super::level::Test;
use super::selection::Selection;
use super::setup::Start;
use super::{ensure, find, has, letters, number, tags};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Wanted {
    pub selection: Selection,
    /// Whether it is the stones of all heaps together.
    pub total: bool,
    /// The heap whose size it is, from 0.
    pub heap: Option<usize>,
    pub two_digit: bool,
    /// «наименьшее чётное S»
    pub tests: Vec<Test>,
    pub unknowns: Vec<char>,
    /// Whether it is called a number of stones rather than a value.
    stones: bool,
}

impl Wanted {
    pub fn read(parts: &[Node]) -> Result<Self, Doubt> {
        let mut wanted = Self::subject(parts)?;
        wanted.selection.add(parts).map(|()| wanted)
    }

    /// All but the selection.
    fn subject(parts: &[Node]) -> Result<Self, Doubt> {
        let unknowns = tags(parts).filter(|(tag, _)| [Tag::Unknown, Tag::Total].contains(tag));
        let mut unknowns: Vec<_> = unknowns.flat_map(|(_, named)| letters(named)).collect();
        unknowns.sort_unstable();
        unknowns.dedup();
        Ok(Self {
            selection: Selection::default(),
            total: has(parts, Tag::Total),
            heap: find(parts, Tag::Heap).map(number).transpose()?.map(|nth| nth as usize - 1),
            two_digit: has(parts, Tag::TwoDigit),
            tests: Test::read_all(parts)?,
            unknowns,
            stones: has(parts, Tag::Stones),
        })
    }

    /// Takes in a later sentence, which may select but not ask about something else.
    pub fn refine(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        let later = Self::subject(parts)?;
        ensure(!later.two_digit && !later.total && later.heap.is_none(), Doubt::Unsupported)?;
        ensure(later.tests.is_empty(), Doubt::Unsupported)?;
        let same_unknowns = later.unknowns.is_empty() || self.unknowns.is_empty();
        ensure(same_unknowns || later.unknowns == self.unknowns, Doubt::Inconsistent)?;
        self.selection.add(parts)
    }

    /// The formula that the selector ranges over, unless it is simply the unknown.
    pub fn formula(&self, start: &Start) -> Result<Option<String>, Doubt> {
        ensure(!start.unknowns.is_empty(), Doubt::Inconsistent)?;
        ensure(self.unknowns.is_empty() || self.unknowns == start.unknowns, Doubt::Inconsistent)?;
        if self.total && start.heaps.len() > 1 {
            let terms = self.unknowns.iter().map(char::to_string).collect::<Vec<_>>();
            return Ok(Some(if terms.len() > 1 { &terms } else { &start.heaps }.join(" + ")));
        }
        ensure(start.unknowns.len() == 1 || self.selection.counts(), Doubt::Unsupported)?;
        if self.stones && self.unknowns.is_empty() {
            let heap = self.heap.or((start.heaps.len() == 1).then_some(0));
            let size = heap.and_then(|heap| start.heaps.get(heap));
            ensure(size == Some(&start.unknowns[0].to_string()), Doubt::Ambiguous)?;
        }
        Ok(None)
    }
}
