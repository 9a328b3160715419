//! The trait that every guessing strategy implements.

use std::error::Error;

use bestplay_engine::codes::{Code, History, PlanError, Rules, Turn};
use bestplay_engine::guessing::{SearchError, TreeError};
use bestplay_engine::{Control, Stopped};

use crate::policies::{Policy, Question};

/// A way to choose the next guess.
///
/// The guess must depend only on the situation's history and seed: histories are visited in no
/// fixed order and from many threads, so a cache may save time but never change a guess.
pub trait Guesser: Send + Sync {
    /// The name under which results are recorded, with any parameters written out.
    fn name(&self) -> String;

    /// The next guess, which must be legal under the situation's rules.
    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError>;

    /// Whether guesses depend on the seed. If not, one repeat says everything.
    fn uses_seed(&self) -> bool {
        false
    }

    /// Does the long work for a game ahead of its first guess. Guessing works without it.
    fn prepare(&self, _rules: &Rules, _control: &Control) -> Result<(), GuessError> {
        Ok(())
    }
}

/// All that a guesser may know.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Situation<'a> {
    /// The rules, the turns so far and the candidates.
    pub history: &'a History,
    /// The only source of randomness; see [`history_seed`](super::history_seed).
    pub seed: u32,
    /// Cancellation, progress and memory for a guess that takes long.
    pub control: &'a Control,
}

impl<'a> Situation<'a> {
    /// The situation in which to ask for one guess.
    pub fn new(history: &'a History, seed: u32, control: &'a Control) -> Self {
        Self { history, seed, control }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.history.rules()
    }

    /// The turns so far.
    pub fn turns(&self) -> &'a [Turn] {
        self.history.turns()
    }

    /// The secrets that fit every turn, in ascending order; never empty.
    pub fn candidates(&self) -> &'a [Code] {
        self.history.candidates()
    }

    /// The guess that a policy makes here.
    pub(super) fn ask(&self, policy: &dyn Policy) -> Result<Code, GuessError> {
        let position = self.history.position();
        let guess = policy.guess(&Question::new(position, self.seed, self.control))?;
        Ok(position.game().code(guess).expect("a game that has Rules has codes"))
    }
}

/// Why a guesser gave no guess, or no whole plan.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The work was cancelled or does not fit in memory.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The guesser made an illegal guess or never found a secret.
    #[error(transparent)]
    Plan(PlanError),
    /// The guesser failed for a reason of its own.
    #[error(transparent)]
    Failed(Box<dyn Error + Send + Sync>),
    /// As [`Plan`](Self::Plan), where the types of [`codes`](bestplay_engine::codes) cannot say it.
    #[error(transparent)]
    Tree(TreeError),
}

impl GuessError {
    /// A failure with its cause: a message or any error.
    pub fn failed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Failed(cause.into())
    }
}

impl From<PlanError> for GuessError {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Stopped(stopped) => Self::Stopped(stopped),
            error => Self::Plan(error),
        }
    }
}

impl From<TreeError> for GuessError {
    fn from(error: TreeError) -> Self {
        PlanError::try_from(error).map_or_else(Self::Tree, Self::from)
    }
}

impl From<SearchError> for GuessError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped(stopped) => stopped.into(),
            error => Self::failed(error),
        }
    }
}
