//! Sprague-Grundy values.

use std::fmt;

use super::ranking::{POISON, Ranking};
use super::{ChompError, Shape};
use crate::Control;

/// The shapes between two looks at the control.
const BATCH: u64 = 1024;

/// The Sprague-Grundy value of every shape within an outline: the least number that no bite leads
/// to, with the poison alone as 0. It is 0 exactly where the player to move loses.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::chomp::{Board, GrundyValues};
///
/// let values = GrundyValues::new(Board::new(2, 5)?, &Control::new())?;
/// // Two arms are two Nim heaps, of 4 and 1.
/// assert_eq!(values.of(&"5,1".parse()?), Some(4 ^ 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GrundyValues {
    ranking: Ranking,
    values: Vec<u32>,
}

impl GrundyValues {
    /// Tries every move of every shape within a [`Board`](super::Board) or a [`Shape`], keeping
    /// four bytes a shape.
    pub fn new(outline: impl Into<Shape>, control: &Control) -> Result<Self, ChompError> {
        let outline = outline.into();
        let ranking = Ranking::new(outline.rows())?;
        control.require_memory(ranking.len() * size_of::<u32>() as u64)?;
        control.begin(ranking.len());
        let mut values = vec![0_u32; ranking.len() as usize];
        // For each value, the last shape with a move to it. No value exceeds the number of moves.
        let mut reached_from = vec![0; outline.bites().count() + 1];
        for rank in POISON..ranking.len() {
            if rank.is_multiple_of(BATCH) {
                control.check()?;
                control.advance(BATCH);
            }
            ranking.for_each_move(&ranking.shape(rank), |next| {
                reached_from[values[next as usize] as usize] = rank;
            });
            let least_missing = reached_from.iter().take_while(|&&from| from == rank).count();
            values[rank as usize] = least_missing as u32;
        }
        Ok(Self { ranking, values })
    }

    /// The value of a shape, or `None` if it does not fit within the outline.
    pub fn of(&self, shape: &Shape) -> Option<u32> {
        self.ranking.find(shape).map(|rank| self.values[rank as usize])
    }
}

impl fmt::Debug for GrundyValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrundyValues").field("shapes", &self.values.len()).finish_non_exhaustive()
    }
}
