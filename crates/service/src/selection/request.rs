//! How a request names games and strategies.

use std::path::PathBuf;
use std::sync::Arc;

use bestplay_strategies::policies::Policy;
use serde::{Deserialize, Serialize};

use crate::WordsRequest;

/// The games and the strategies to play, and how.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SelectionRequest {
    /// Guessing games, such as `bulls:4x10`, `wordle:en` or the range `mastermind:3-5x4-8`.
    pub games: Vec<String>,
    /// The lists of words that games may name, beside the built-in ones.
    pub words: Vec<WordsRequest>,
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
    pub functions: Vec<Arc<dyn Policy>>,
}
