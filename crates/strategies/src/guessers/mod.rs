//! Ways to choose the next guess in a code-guessing game.
//!
//! A [`Guesser`] maps a history to a guess. It never sees the secret, so it can take over in the
//! middle of any game, and [`play_all`] can play every secret at once. This is the typed face
//! of [`policies`](crate::policies), which also has words, other rules and options.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_strategies::guessers::{Strategy, play_all};
//!
//! let knuth = "minimax".parse::<Strategy>()?.guesser();
//! let plan = play_all(&*knuth, &"mastermind:4x6".parse()?, 0, 0, &Control::new())?;
//! assert_eq!((plan.total_guesses(), plan.worst()), (5801, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod guesser;
mod play;
mod saved;
mod strategy;

pub use guesser::{GuessError, Guesser, Situation};
pub use play::{history_seed, play_all};
pub use saved::{Saved, to_graphviz};
pub use strategy::{Strategy, StrategyError};

pub use crate::policies::SavedError;
