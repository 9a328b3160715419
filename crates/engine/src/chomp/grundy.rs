//! Sprague-Grundy values.

use super::ranking::Ranking;
use super::{ChompError, Shape};
use crate::Control;

/// The shapes between two looks at the control.
const BATCH: u64 = 1024;

/// The Sprague-Grundy value of a shape: the least number that no move leads to, with the poison
/// alone as 0. It is 0 exactly where the player to move loses.
///
/// ```
/// use bestplay_engine::{Control, chomp::grundy};
///
/// // Two arms are two Nim heaps, of 4 and 1.
/// assert_eq!(grundy(&"5,1".parse()?, &Control::new())?, 4 ^ 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grundy(shape: &Shape, control: &Control) -> Result<u32, ChompError> {
    let ranking = Ranking::new(shape.rows())?;
    control.require_memory(ranking.len() * size_of::<u32>() as u64)?;
    control.begin(ranking.len());
    let mut values = vec![0_u32; ranking.len() as usize];
    // For each value, the last shape with a move to it. No value exceeds the number of moves.
    let mut reached_from = vec![0; shape.bites().count() + 1];
    for rank in 1..ranking.len() {
        if rank.is_multiple_of(BATCH) {
            control.check()?;
            control.advance(BATCH);
        }
        ranking.for_each_move(&ranking.shape(rank), |next| {
            reached_from[values[next as usize] as usize] = rank;
        });
        values[rank as usize] =
            reached_from.iter().take_while(|&&from| from == rank).count() as u32;
    }
    Ok(values[values.len() - 1])
}
