//! Which strategy a request means, and its guess.

use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Position, SearchError, SearchOptions, Solver};
use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::policies::{
    GuessError, Policy, Question, Recipe, RecipeError, position_seed,
};
use bestplay_text::ErrorCode;
use serde::{Deserialize, Deserializer, de};

use crate::{Error, error};

/// Candidates times guesses. Past this, searching ahead takes minutes.
const MAX_SEARCH_PAIRS: u64 = 1 << 30;

/// A strategy, or a rule for picking one. Both rules pick `optimal` where that takes seconds.
#[derive(Clone, Debug, Default)]
pub enum Choice {
    /// Elsewhere `entropy`, which answers at once.
    #[default]
    Quick,
    /// `intelligent`: elsewhere the best strategy that is worth waiting for.
    Intelligent,
    /// This strategy.
    Named(Recipe),
}

impl Choice {
    pub(super) fn recipe(self, position: &Position) -> Recipe {
        match self {
            Self::Named(recipe) => recipe,
            _ if has_practical_optimum(position.game()) => Strategy::Optimal.into(),
            Self::Intelligent if pairs(position) <= MAX_SEARCH_PAIRS => Strategy::SMART.into(),
            _ => Strategy::Entropy.into(),
        }
    }
}

impl FromStr for Choice {
    type Err = RecipeError;

    fn from_str(name: &str) -> Result<Self, RecipeError> {
        if name == "intelligent" { Ok(Self::Intelligent) } else { name.parse().map(Self::Named) }
    }
}

impl<'de> Deserialize<'de> for Choice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

pub(super) fn has_practical_optimum(game: &Game) -> bool {
    Recipe::from(Strategy::Optimal).is_practical(game)
}

/// A measure of how long it takes to search ahead.
pub(super) fn pairs(position: &Position) -> u64 {
    position.candidates().len() as u64 * position.game().guess_count() as u64
}

/// The search that play is reviewed against, and its name: `optimal`, or else `smart`.
pub(super) fn judge(
    game: &Game,
    is_exact: bool,
    control: &Control,
) -> Result<(Solver, Recipe), Error> {
    let recipe = Recipe::from(if is_exact { Strategy::Optimal } else { Strategy::SMART });
    let mut options = SearchOptions::default();
    options.width = recipe.width().map(Into::into);
    Ok((Solver::new(game, options, control)?, recipe))
}

/// The page does not start work that may take hours.
pub(super) fn require_practical(recipe: &Recipe, game: &Game) -> Result<(), Error> {
    recipe.is_practical(game).then_some(()).ok_or_else(|| {
        error!(
            TooLarge,
            "This game is too large for that strategy. Choose another, or use the command line.",
            "Для этой стратегии игра слишком велика. Выберите другую или используйте командную строку.",
        )
    })
}

pub(super) fn ask(
    policy: &dyn Policy,
    position: &Position,
    seed: u32,
    control: &Control,
) -> Result<Guess, Error> {
    // Preparing is the same work as the first guess, but it reports its progress.
    if position.steps().is_empty() {
        policy.prepare(position.game(), control)?;
    }
    Ok(policy.guess(&Question::new(position, position_seed(seed, 0, position), control))?)
}

impl From<GuessError> for Error {
    fn from(error: GuessError) -> Self {
        match error {
            GuessError::Stopped(stopped) => stopped.into(),
            error => Self::caused(ErrorCode::StrategyFailed, error),
        }
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped(stopped) => stopped.into(),
            SearchError::NoStrategy => Self::caused(ErrorCode::NoStrategy, error),
            _ => Self::caused(ErrorCode::BadInput, error),
        }
    }
}
