//! What can go wrong while a heap game is played or solved.

use super::Position;
use crate::Stopped;

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Arithmetic {
    /// The right side of `/` or `%` is zero.
    #[error("division by zero")]
    DivisionByZero,
    /// A value does not fit in 64 bits, or `k` in 32.
    #[error("a number overflows")]
    Overflow,
}

/// Why a rule cannot be applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The move with this index fails at this position.
    #[error("{2} in move {number} at {1}", number = .0 + 1)]
    Move(usize, Position, Arithmetic),
    /// The ending fails at this position.
    #[error("{1} in the ending at {0}")]
    End(Position, Arithmetic),
    /// The bust condition fails at this position.
    #[error("{1} in the bust condition at {0}")]
    Bust(Position, Arithmetic),
    /// A formula over the unknowns fails at these values.
    #[error("{1} where the unknowns are {0:?}")]
    Start(Vec<i64>, Arithmetic),
    /// These values of the unknowns make a heap negative.
    #[error("a heap is negative where the unknowns are {0:?}")]
    NegativeStart(Vec<i64>),
    /// This position has more moves than [`Limit::MovesFromPosition`].
    #[error("there are more than {limit} moves at {0}", limit = Limit::MovesFromPosition.value())]
    TooManyMoves(Position),
}

/// A limit on the size of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The starts of one family.
    Starts,
    /// The positions of a game that does not suit the compact table.
    Positions,
    /// The moves between those positions.
    Moves,
    /// The moves that are tried in finding those, legal or not.
    MovesTried,
    /// The moves from one position.
    MovesFromPosition,
}

impl Limit {
    /// The most that is allowed.
    pub const fn value(self) -> u64 {
        match self {
            Self::Starts => 100_000_000,
            Self::Positions => 3_000_000,
            Self::Moves => 30_000_000,
            Self::MovesTried => 100_000_000,
            Self::MovesFromPosition => 100_000,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Starts => "starts",
            Self::Positions => "positions",
            Self::MovesTried => "moves to try",
            Self::Moves | Self::MovesFromPosition => "moves",
        }
    }
}

/// Why a heap game was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeapError {
    /// A rule failed at a position that the game can reach.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// The work was cancelled, or outgrew the memory budget.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The game is past a limit.
    #[error("the game has more than {} {}", .0.value(), .0.noun())]
    TooLarge(Limit),
}
