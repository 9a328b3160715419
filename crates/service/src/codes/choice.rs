//! Which strategy a request means, and its guess.

use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, History, Rules};
use bestplay_strategies::guessers::{
    GuessError, Guesser, Situation, Strategy, StrategyError, history_seed,
};
use bestplay_text::ErrorCode;
use serde::{Deserialize, Deserializer, de};

use crate::{Error, error};

/// Candidates times codes. Past this, searching ahead takes minutes.
const MAX_SEARCH_PAIRS: u64 = 1 << 30;

/// A strategy, or a rule for picking one. Both rules pick `optimal` where that takes seconds.
#[derive(Clone, Copy, Debug, Default)]
pub enum Choice {
    /// Elsewhere `entropy`, which answers at once.
    #[default]
    Quick,
    /// `intelligent`: elsewhere the best strategy that is worth waiting for.
    Intelligent,
    /// This strategy.
    Named(Strategy),
}

impl Choice {
    pub(super) fn strategy(self, history: &History) -> Strategy {
        let rules = history.rules();
        let pairs = history.candidates().len() as u64 * rules.secrets() as u64;
        match self {
            Self::Named(strategy) => strategy,
            _ if Strategy::Optimal.is_practical(&rules) => Strategy::Optimal,
            Self::Intelligent if pairs <= MAX_SEARCH_PAIRS => Strategy::SMART,
            _ => Strategy::Entropy,
        }
    }
}

impl FromStr for Choice {
    type Err = StrategyError;

    fn from_str(name: &str) -> Result<Self, StrategyError> {
        if name == "intelligent" { Ok(Self::Intelligent) } else { name.parse().map(Self::Named) }
    }
}

impl<'de> Deserialize<'de> for Choice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The page does not start work that may take hours.
pub(super) fn require_practical(strategy: Strategy, rules: Rules) -> Result<Strategy, Error> {
    Some(strategy).filter(|strategy| strategy.is_practical(&rules)).ok_or_else(|| {
        error!(
            TooLarge,
            "This game is too large for that strategy. Choose another, or use the command line.",
            "Для этой стратегии игра слишком велика. Выберите другую или используйте командную строку.",
        )
    })
}

pub(super) fn ask(
    guesser: &dyn Guesser,
    history: &History,
    seed: u32,
    control: &Control,
) -> Result<Code, Error> {
    // Preparing is the same work as the first guess, but it reports its progress.
    if history.turns().is_empty() {
        guesser.prepare(&history.rules(), control)?;
    }
    let seed = history_seed(seed, 0, history.turns());
    Ok(guesser.guess(&Situation::new(history, seed, control))?)
}

impl From<GuessError> for Error {
    fn from(error: GuessError) -> Self {
        match error {
            GuessError::Stopped(stopped) => stopped.into(),
            error => Self::caused(ErrorCode::StrategyFailed, error),
        }
    }
}
