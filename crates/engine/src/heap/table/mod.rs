//! The fast solver, for games whose heaps only grow or only shrink: one pass, four bytes a position.
//!
//! Positions that differ only in the last heap form a row. Rows are solved from the end of the game
//! backwards, a block at a time. A move such as `+3` or `*2` maps a block onto evenly spaced cells,
//! so it is applied to the whole block in one tight loop; only moves that land inside the block, and
//! moves with other formulas, are followed cell by cell. The order is not proved beforehand: a move
//! to a cell that is not solved yet abandons the table, and the general solver takes over.

mod layout;
mod line;
mod score;
mod sweep;

use std::fmt;

pub(super) use layout::Layout;
use score::Score;

use super::{HeapGame, Position};
use crate::game::Outcome;
use crate::{Control, Stopped};

pub(super) struct Table {
    layout: Layout,
    scores: Vec<Score>,
    has_endings: bool,
}

impl Table {
    /// Solves every cell, or gives `None` if the game does not suit the table after all.
    pub fn fill(
        game: &HeapGame,
        layout: Layout,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let mut table = Self { scores: vec![0; layout.cells], layout, has_endings: false };
        Ok(sweep::fill(&mut table, game, control)?.then_some(table))
    }

    /// Whether the game goes on at every cell, so that a win in one ply is never a bust.
    pub fn has_no_endings(&self) -> bool {
        !self.has_endings
    }

    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let is_ours = position.heaps().len() == self.layout.heaps;
        let cell = self.layout.cell(&position.sizes).filter(|_| is_ours)?;
        Some(score::outcome(self.scores[cell]))
    }

    /// The cells from `first` along its row to the column `last`, in runs of one outcome: the first
    /// column, the length, and the outcome unless it takes more than `plies`.
    pub fn runs(
        &self,
        first: &Position,
        last: i64,
        plies: Option<u32>,
    ) -> impl Iterator<Item = (i64, u64, Option<Outcome>)> {
        let row = self.layout.row(&first.sizes).unwrap_or_default();
        let mut column = row.first.max(first.sizes[self.layout.heaps - 1]);
        let mut scores = &self.scores[row.cells(column, row.last().min(last))];
        let least = plies.map_or(0, score::least_within);
        std::iter::from_fn(move || {
            let &score = scores.first()?;
            let is_near = score.abs() >= least;
            let length = if is_near {
                leading(scores, |other| other == score)
            } else {
                leading(scores, |other| other.abs() < least)
            };
            scores = &scores[length..];
            column += length as i64;
            Some((column - length as i64, length as u64, is_near.then(|| score::outcome(score))))
        })
    }
}

/// How many scores at the front pass the test.
#[inline]
fn leading(scores: &[Score], test: impl Fn(Score) -> bool) -> usize {
    const CHUNK: usize = 64;
    let one_by_one = |scores: &[Score]| scores.iter().take_while(|&&score| test(score)).count();
    let short = one_by_one(&scores[..scores.len().min(CHUNK)]);
    if short < CHUNK {
        return short;
    }
    // With no early exit inside a chunk, the compiler tests many scores at once.
    let passes = |chunk: &&[Score]| chunk.iter().fold(true, |all, &score| all & test(score));
    let whole = CHUNK * scores.chunks_exact(CHUNK).take_while(passes).count();
    whole + one_by_one(&scores[whole..])
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("cells", &self.scores.len()).finish_non_exhaustive()
    }
}
