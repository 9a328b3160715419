//! A game's size, and the built-in strategies that can play it.

use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::policies::{BuiltIn, Wording};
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
        let rules = input::rules(&self.game)?;
        let describe = |entry: &BuiltIn| {
            let strategy: Strategy = entry.name.parse().map_err(Error::internal)?;
            Ok(StrategyDescription {
                name: strategy.to_string(),
                label: (&entry.label).into(),
                summary: (&entry.summary).into(),
                uses_seed: entry.uses_seed,
                practical: strategy.is_practical(&rules),
            })
        };
        let strategies = BuiltIn::all().iter().map(describe).collect::<Result<_, Error>>()?;
        Ok(GameDescription { secrets: rules.secrets(), strategies })
    }
}
