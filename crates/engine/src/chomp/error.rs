//! What can be wrong with a board or a shape, and why one may go unsolved.

use super::Board;
use crate::Stopped;

/// Why some text or some lengths are not a [`Board`] or a [`Shape`](super::Shape).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The text is not two whole numbers around an `x`.
    #[error("a board is ROWSxCOLS, such as 7x4")]
    NotABoard,
    /// The text is not a list of whole numbers.
    #[error("a position is its row lengths from the poison's row up, such as 5,5,3,1")]
    NotAShape,
    /// There is no cell, not even the poison.
    #[error("there must be at least 1 row and 1 column")]
    Empty,
    /// A side is longer than [`Board::MAX_SIDE`].
    #[error("there may be at most {} rows and as many columns", Board::MAX_SIDE)]
    SideTooLong,
    /// A row is longer than the one below it.
    #[error("row {row} is longer than row {}; list the rows from the longest down", row - 1)]
    RowsIncrease {
        /// The longer row, counted from 1.
        row: u32,
    },
}

/// Why a board or a shape was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChompError {
    /// Play reaches more than [`MAX_POSITIONS`](Self::MAX_POSITIONS) positions.
    #[error("it has more than 10^18 positions, far beyond any computer")]
    TooLarge,
    /// The work was cancelled, or would not fit in the memory budget.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl ChompError {
    /// The most positions for which the memory needed is worked out at all.
    pub const MAX_POSITIONS: u64 = 10_u64.pow(18);
}
