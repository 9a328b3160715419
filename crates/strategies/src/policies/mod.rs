//! Ways to choose the next guess in any guessing game.
//!
//! A [`Policy`] maps a position to a guess. It never sees the secret, so it can take over in the
//! middle of any game, and [`play_tree`] can play every secret at once. A [`Recipe`] names a
//! [`BuiltIn`] policy and its options, and [`AsPolicy`] makes one of a
//! [`Guesser`](crate::guessers::Guesser).
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_strategies::policies::{Recipe, play_tree};
//!
//! let knuth = "minimax:first=1122".parse::<Recipe>()?.policy();
//! let tree = play_tree(&*knuth, &"mastermind:4x6:from-1".parse()?, 0, 0, &Control::new())?;
//! assert_eq!((tree.total_guesses(), tree.worst()), (5801, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
pub(crate) mod graphviz;
pub(crate) mod play;
mod player;
mod policy;
mod rank;
mod recipe;
mod review;
pub(crate) mod saved;
mod searcher;

pub use built_in::{BuiltIn, Marker, Wording};
pub use graphviz::tree_to_graphviz;
pub use play::{play_from, play_tree, position_seed};
pub use policy::{AsPolicy, Policy, Question};
pub use rank::rank_guesses;
pub use recipe::{First, Recipe, RecipeError};
pub use review::{Loss, Review};
pub use saved::{SavedError, SavedTree};

pub use crate::guessers::GuessError;
