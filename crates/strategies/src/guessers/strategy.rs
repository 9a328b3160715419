//! The built-in strategies and their names.

use std::fmt;
use std::str::FromStr;

use bestplay_engine::codes::{Code, Rules, Score, best_guess};

use super::{GuessError, Guesser, Situation};
use crate::dice;

/// A built-in strategy. Its name, such as `entropy`, is read by `parse` and written by `Display`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// `in-order`: the lowest candidate.
    InOrder,
    /// `random`: a uniformly random candidate.
    Random,
    /// `minimax`: the smallest largest part.
    Minimax,
    /// `expected-size`: the smallest sum of squared part sizes.
    ExpectedSize,
    /// `entropy`: the smallest sum of n log n over the parts.
    Entropy,
    /// `most-parts`: the most non-empty parts.
    MostParts,
}

/// Why a text does not name a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// No strategy has this name.
    #[error("no such strategy; choose from: {}", Strategy::all().iter().map(|s| s.family()).collect::<Vec<_>>().join(", "))]
    Unknown,
}

impl Strategy {
    /// Every built-in strategy, with default parameters.
    pub fn all() -> Vec<Self> {
        vec![
            Self::InOrder,
            Self::Random,
            Self::Minimax,
            Self::ExpectedSize,
            Self::Entropy,
            Self::MostParts,
        ]
    }

    /// A guesser that plays this strategy.
    pub fn guesser(self) -> Box<dyn Guesser> {
        Box::new(self)
    }

    /// Whether a run that did not ask for this strategy by name should include it in this game.
    pub fn is_practical(self, _rules: &Rules) -> bool {
        true
    }

    /// The name without parameters.
    fn family(self) -> &'static str {
        match self {
            Self::InOrder => "in-order",
            Self::Random => "random",
            Self::Minimax => "minimax",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
        }
    }
}

impl Guesser for Strategy {
    fn name(&self) -> String {
        self.to_string()
    }

    fn uses_seed(&self) -> bool {
        *self == Self::Random
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let candidates = situation.candidates();
        let score = match self {
            Self::InOrder => return Ok(candidates[0]),
            Self::Random => return Ok(candidates[dice::pick(situation.seed, candidates.len())]),
            Self::Minimax => Score::Minimax,
            Self::ExpectedSize => Score::ExpectedSize,
            Self::Entropy => Score::Entropy,
            Self::MostParts => Score::MostParts,
        };
        Ok(best_guess(situation.history, score, situation.control)?)
    }
}

impl FromStr for Strategy {
    type Err = StrategyError;

    fn from_str(text: &str) -> Result<Self, StrategyError> {
        let text = text.trim().to_lowercase();
        Self::all().into_iter().find(|it| it.family() == text).ok_or(StrategyError::Unknown)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family())
    }
}
