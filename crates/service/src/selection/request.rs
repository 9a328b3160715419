//! How a request names games and strategies.

use std::path::PathBuf;
use std::sync::Arc;

use bestplay_strategies::guessers::Guesser;
use serde::Deserialize;

/// The games and the strategies to play, and how.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SelectionRequest {
    /// Guessing games, such as `bulls:4x10`.
    pub games: Vec<String>,
    /// Built-in strategies, `bot:NAME` or `saved:NAME`.
    pub strategies: Vec<String>,
    /// How often to play whatever depends on the seed.
    pub repeats: Option<u32>,
    /// The seed of all randomness.
    pub seed: Option<u32>,
    /// The name and the command line of each bot.
    pub bots: Vec<(String, String)>,
    /// The bots that ignore the seed.
    pub deterministic: Vec<String>,
    /// The seconds that a bot has for each guess.
    pub bot_timeout: Option<f64>,
    /// The name and the file of each saved strategy.
    pub saved: Vec<(String, PathBuf)>,
    /// Strategies that live in the caller's own process. They play as bots do.
    #[serde(skip)]
    pub functions: Vec<Arc<dyn Guesser>>,
}
