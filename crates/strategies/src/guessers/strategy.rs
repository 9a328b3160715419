//! The built-in strategies as an enum, for the games that [`Rules`] name.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Rules};

use super::{GuessError, Guesser, Situation};
use crate::policies::{Policy, Recipe};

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
    /// `smart:width=8`: searches ahead among the most promising guesses. See [`Strategy::smart`].
    #[non_exhaustive]
    Smart {
        /// How many guesses it tries in each position.
        width: NonZeroU16,
    },
    /// `optimal`: the proven least total number of guesses.
    Optimal,
}

/// Why a text does not name a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// No strategy has this name.
    #[error("no such strategy; choose from: {}", Strategy::all().iter().map(|s| s.family()).collect::<Vec<_>>().join(", "))]
    Unknown,
    /// The parameter of `smart` is malformed.
    #[error("write smart or smart:width=N, with N from 1 to {}", u16::MAX)]
    Width,
}

const SMART_WITH_WIDTH: &str = "smart:width=";

impl Strategy {
    /// `smart` at its default width, 8.
    pub const SMART: Self = Self::smart(NonZeroU16::new(8).unwrap());

    /// `smart`, trying `width` guesses in each position.
    pub const fn smart(width: NonZeroU16) -> Self {
        Self::Smart { width }
    }

    /// Every built-in strategy, with default parameters.
    pub fn all() -> Vec<Self> {
        use Strategy::*;
        vec![InOrder, Random, Minimax, ExpectedSize, Entropy, MostParts, Self::SMART, Optimal]
    }

    /// A guesser that plays this strategy. Those of `smart` and `optimal` remember what they have
    /// worked out for the last game played, until they are dropped.
    pub fn guesser(self) -> Box<dyn Guesser> {
        Box::new(Typed(Recipe::from(self).policy()))
    }

    /// Whether a run that did not ask for this strategy by name should include it in this game.
    pub fn is_practical(self, rules: &Rules) -> bool {
        Recipe::from(self).is_practical(&(*rules).into())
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
            Self::Smart { .. } => "smart",
            Self::Optimal => "optimal",
        }
    }
}

impl FromStr for Strategy {
    type Err = StrategyError;

    fn from_str(text: &str) -> Result<Self, StrategyError> {
        let text = text.trim().to_lowercase();
        if text.starts_with("smart:") {
            let width = text.strip_prefix(SMART_WITH_WIDTH).and_then(|width| width.parse().ok());
            return width.map(Self::smart).ok_or(StrategyError::Width);
        }
        Self::all().into_iter().find(|it| it.family() == text).ok_or(StrategyError::Unknown)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Smart { width } => write!(f, "{SMART_WITH_WIDTH}{width}"),
            _ => f.write_str(self.family()),
        }
    }
}

impl From<Strategy> for Recipe {
    fn from(strategy: Strategy) -> Self {
        strategy.to_string().parse().expect("every strategy is in the table")
    }
}

struct Typed(Box<dyn Policy>);

impl Guesser for Typed {
    fn name(&self) -> String {
        self.0.name()
    }

    fn uses_seed(&self) -> bool {
        self.0.uses_seed()
    }

    fn prepare(&self, rules: &Rules, control: &Control) -> Result<(), GuessError> {
        self.0.prepare(&(*rules).into(), control)
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        situation.ask(&*self.0)
    }
}
