//! Code-guessing games: Bulls and Cows, Mastermind and their other sizes.
//!
//! [`Rules`] name a game and a [`History`] is a game in progress. [`best_guess`] looks one turn
//! ahead, a [`Search`] looks to the end, and a [`Plan`] is a whole strategy.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::codes::{History, Rules, Score, best_guess};
//!
//! let rules: Rules = "bulls:4x10".parse()?;
//! let history = History::replay(rules, &[rules.parse_turn("0123=0b1c")?])?;
//! assert_eq!(history.candidates().len(), 1440);
//! assert_eq!(best_guess(&history, Score::Entropy, &Control::new())?.to_string(), "1456");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod entropy;
mod feedback;
mod history;
mod kernel;
mod notation;
mod plan;
mod rules;
mod score;
mod search;
mod space;
mod symmetry;

pub use code::{Code, CodeError};
pub use feedback::{Feedback, FeedbackError, Turn, TurnError};
pub use history::{Contradiction, History, HistoryError, Repair};
pub use plan::{Plan, PlanError};
pub use rules::{Rules, RulesError};
// For the tests and benchmarks that compare vector paths; no part of the stable API.
#[doc(hidden)]
pub use score::best_guess_on;
pub use score::{Score, best_guess};
pub use search::{Search, SearchError, SearchOptions};
