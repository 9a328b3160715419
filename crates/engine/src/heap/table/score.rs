//! An outcome as one integer, ordered as the player to move prefers:
//!
//! ```text
//! -TOP     -TOP + 2   ...   0    ...   TOP - 3   TOP - 1
//! Loss(0)  Loss(2)         Draw        Win(3)    Win(1)
//! ```
//!
//! A position's score is [`before`] the least score among its moves.

use crate::game::{Ending, Outcome};

pub(super) type Score = i32;

const TOP: Score = 1 << 30;
pub(super) const DRAW: Score = 0;
pub(super) const LOST: Score = -TOP;
/// The least score among no moves at all: [`before`] makes it a loss.
pub(super) const NO_MOVE: Score = TOP + 1;

#[inline]
pub(super) fn before(score: Score) -> Score {
    score.signum() - score
}

pub(super) fn of_ending(ending: Ending) -> Score {
    match ending {
        Ending::Won => TOP - 1,
        Ending::Lost => LOST,
    }
}

/// The least size of a score whose game ends within `plies`.
pub(super) fn least_within(plies: u32) -> Score {
    TOP.saturating_sub_unsigned(plies).max(1)
}

pub(super) fn outcome(score: Score) -> Outcome {
    if score == DRAW { Outcome::Draw } else { Outcome::after_plies(TOP.abs_diff(score.abs())) }
}
