//! Code-guessing games: Bulls and Cows, Mastermind and their other sizes.
//!
//! [`Rules`] name a game and a [`History`] is a game in progress. [`best_guess`] looks one turn
//! ahead, a [`Search`] looks to the end, and a [`Plan`] is a whole strategy. They are a
//! typed face of [`guessing`](crate::guessing), which also has words and other rules.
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
mod feedback;
mod history;
pub(crate) mod notation;
mod plan;
mod rules;
mod search;

pub use code::{Code, CodeError};
pub use feedback::{Feedback, FeedbackError, Turn, TurnError};
pub use history::{Contradiction, History, HistoryError, Repair};
pub use plan::{Plan, PlanError};
pub use rules::{Rules, RulesError};
// For the tests and benchmarks that compare vector paths; no part of the stable API.
#[doc(hidden)]
pub use search::best_guess_on;
pub use search::{Search, best_guess};

pub use crate::guessing::{Score, SearchError, SearchOptions};
