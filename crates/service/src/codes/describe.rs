//! A game's size, and the built-in strategies that can play it.

use bestplay_engine::guessing::Game;
use bestplay_strategies::policies::{Recipe, Wording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::input;
use crate::Error;

/// Asks about a game before it is played.
#[derive(Deserialize)]
pub struct DescribeRequest {
    game: String,
}

/// The number of secrets, and every built-in strategy.
#[derive(Serialize, TS)]
pub struct GameDescription {
    secrets: usize,
    strategies: Vec<StrategyDescription>,
}

#[derive(Serialize, TS)]
struct StrategyDescription {
    name: String,
    label: Bilingual,
    summary: Bilingual,
    uses_seed: bool,
    practical: bool,
}

/// In both languages, so that switching asks nothing again.
#[derive(Serialize, TS)]
struct Bilingual {
    en: &'static str,
    ru: &'static str,
}

impl From<&Wording> for Bilingual {
    fn from(wording: &Wording) -> Self {
        Self { en: wording.en, ru: wording.ru }
    }
}

impl DescribeRequest {
    /// Describes the game.
    pub fn run(self) -> Result<GameDescription, Error> {
        let game = Game::from(input::rules(&self.game)?);
        let describe = |recipe: &Recipe| StrategyDescription {
            name: recipe.to_string(),
            label: (&recipe.built_in().label).into(),
            summary: (&recipe.built_in().summary).into(),
            uses_seed: recipe.built_in().uses_seed,
            practical: recipe.is_practical(&game),
        };
        let strategies = Recipe::all().iter().map(describe).collect();
        Ok(GameDescription { secrets: game.secret_count(), strategies })
    }
}
