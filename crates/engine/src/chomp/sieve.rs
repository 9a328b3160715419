//! The plain way to find losses: the lowest unmarked shape is one, and every shape with a move
//! into it is marked as a win. It keeps a bit for each shape, and takes any outline.

use super::ranking::Ranking;
use crate::{Control, Stopped};

/// The bytes that [`for_each_loss`] needs.
pub(super) fn memory(ranking: &Ranking) -> u64 {
    ranking.len().div_ceil(64) * 8
}

/// Visits each shape on which the player to move loses, in order of rank.
pub(super) fn for_each_loss(
    ranking: &Ranking,
    control: &Control,
    mut visit: impl FnMut(&[u32]),
) -> Result<(), Stopped> {
    control.require_memory(memory(ranking))?;
    let mut marked = vec![0_u64; ranking.len().div_ceil(64) as usize];
    control.begin(marked.len() as u64);
    // Whoever took the poison has lost, so the empty shape counts as a win.
    marked[0] = 1;
    for word in 0..marked.len() {
        while marked[word] != u64::MAX {
            control.check()?;
            let rank = word as u64 * 64 + u64::from(marked[word].trailing_ones());
            if rank == ranking.len() {
                break;
            }
            let mut mark = |rank: u64| marked[(rank / 64) as usize] |= 1 << (rank % 64);
            let loss = ranking.shape(rank);
            mark(rank);
            ranking.for_each_move_into(&loss, mark);
            visit(&loss);
        }
        control.advance(1);
    }
    Ok(())
}
