//! The built-in strategies and their names.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Rules, Score, SearchOptions, best_guess};

use super::searcher::Searcher;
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
        let rule = match self {
            Self::InOrder => Rule::Lowest,
            Self::Random => Rule::Random,
            Self::Minimax => Rule::Scored(Score::Minimax),
            Self::ExpectedSize => Rule::Scored(Score::ExpectedSize),
            Self::Entropy => Rule::Scored(Score::Entropy),
            Self::MostParts => Rule::Scored(Score::MostParts),
            Self::Smart { width } => {
                let mut options = SearchOptions::default();
                options.width = Some(width.into());
                Rule::Searched(Searcher::new(options))
            }
            Self::Optimal => Rule::Searched(Searcher::new(SearchOptions::default())),
        };
        Box::new(BuiltIn { strategy: self, rule })
    }

    /// Whether a run that did not ask for this strategy by name should include it in this game.
    pub fn is_practical(self, rules: &Rules) -> bool {
        // Measured: up to these sizes the proof takes seconds. Near-permutations give guesses
        // little to tell apart, and a rule on the first place removes most symmetry.
        let most_secrets = match rules.length() {
            6 if !rules.allows_repeats() => 0,
            _ if !rules.allows_leading_zero() => 2000,
            ..=3 => 3000,
            _ => 5040,
        };
        self != Self::Optimal || rules.secrets() <= most_secrets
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

struct BuiltIn {
    strategy: Strategy,
    rule: Rule,
}

enum Rule {
    Lowest,
    Random,
    Scored(Score),
    Searched(Searcher),
}

impl Guesser for BuiltIn {
    fn name(&self) -> String {
        self.strategy.to_string()
    }

    fn uses_seed(&self) -> bool {
        matches!(self.rule, Rule::Random)
    }

    fn prepare(&self, rules: &Rules, control: &Control) -> Result<(), GuessError> {
        match &self.rule {
            Rule::Searched(searcher) => searcher.prepare(*rules, control),
            _ => Ok(()),
        }
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let candidates = situation.candidates();
        match &self.rule {
            Rule::Lowest => Ok(candidates[0]),
            Rule::Random => Ok(candidates[dice::pick(situation.seed, candidates.len())]),
            Rule::Scored(score) => Ok(best_guess(situation.history, *score, situation.control)?),
            Rule::Searched(searcher) => searcher.guess(situation),
        }
    }
}
