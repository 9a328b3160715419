//! What a search may be asked, and how it can fail.

use std::num::NonZeroUsize;

use crate::Stopped;
use crate::codes::PlanError;
use crate::guessing::TreeError;

/// Restrictions on a search. With none, its result is the proven optimum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// No game may last longer than this, counting the turns already played.
    pub max_guesses: Option<usize>,
    /// Every guess must be a remaining candidate.
    pub consistent_only: bool,
    /// Try only this many guesses in each position: those with the highest entropy that split
    /// the candidates differently. Small sets are still solved exactly, but the total is no longer
    /// proven least.
    pub width: Option<NonZeroUsize>,
    /// Among the strategies of least total, choose one with the least worst case, from every
    /// position on. It has no effect beside a `width`.
    pub shallow: bool,
}

/// Why a search gave no strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The search was cancelled.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// No strategy within the options finds every secret in [`SearchOptions::max_guesses`].
    #[error("no strategy finds every secret within that many guesses")]
    NoStrategy,
    /// The history belongs to another game than the search.
    #[error("the history is of another game than the search")]
    OtherGame,
    /// The guess that the strategy was to begin with is not legal there.
    #[error("the first guess is not legal after these turns")]
    IllegalGuess,
}

impl From<PlanError> for SearchError {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Stopped(stopped) => Self::Stopped(stopped),
            _ => Self::NoStrategy,
        }
    }
}

impl From<TreeError> for SearchError {
    fn from(error: TreeError) -> Self {
        match error {
            TreeError::Stopped(stopped) => Self::Stopped(stopped),
            _ => Self::NoStrategy,
        }
    }
}
