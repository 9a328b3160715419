//! Internal to bestplay, with no stable API: payoff-tree files and their explanations.
//!
//! ```
//! use bestplay_engine::{Control, tree::solve};
//! use bestplay_text::Lang;
//! use bestplay_trees::{Explanation, Game};
//!
//! let game = Game::read("players: Ann, Bob\nAnn\n  keep: 2, 0\n  share: 1, 1\n", None)?;
//! let solution = solve(game.tree(), &Control::new())?;
//! let steps = Explanation::new(&game, &solution, Lang::En).steps();
//! assert!(steps[0].text.contains("so chooses “keep”"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod efg;
mod error;
mod explain;
mod format;
mod game;
mod inheritance;
mod names;
mod outline;
mod table;

pub use error::{Problem, ReadError, limit_message};
pub use explain::{Explanation, NodeView, Step, View};
pub use format::{Format, MAX_FILE_BYTES};
pub use game::Game;
pub use inheritance::{ESTATE, MAX_OFFERS, OFFERS, OffersError};
