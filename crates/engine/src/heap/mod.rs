//! Games on one to three heaps of stones, with rules written as formulas.
//!
//! A [`HeapGame`] is [`Move`]s and an ending [`Condition`], and implements
//! [`Game`](crate::game::Game). [`Starts`] is a family of first positions, and [`solve`] finds
//! their outcomes: in a compact table where the heaps only grow or only shrink, and with the
//! general solver elsewhere. `docs/task-files.md` describes the formulas, and
//! [`Expression`] is their tree.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::game::Outcome;
//! use bestplay_engine::heap::{HeapGame, Move, Starts, solve};
//!
//! let game = HeapGame::new(Move::parse_list("+1, +3, *2")?, "sum >= 21".parse()?)?;
//! let starts = Starts::new(&game, "S", &"1 <= S <= 20".parse()?)?;
//! let solution = solve(&starts, None, &Control::new())?;
//! assert_eq!(solution.outcome(&starts.position(&[10])?), Some(Outcome::Loss(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod error;
mod explore;
mod expression;
mod formula;
mod interval;
mod moves;
mod position;
mod ranges;
mod region;
mod rules;
mod scan;
mod solution;
mod starts;
mod stuck;
mod syntax;
mod table;
mod value;

pub use bounds::Side;
pub use error::{Arithmetic, HeapError, Limit, RuleError};
pub use expression::{Expression, Level, Name, Op};
pub use formula::{Condition, Formula};
pub use moves::{Move, Target};
pub use position::Position;
pub use ranges::{Ranges, Unknown};
pub use rules::{Ban, HeapGame, Step};
pub use scan::Run;
pub use solution::{HeapSolution, solve};
pub use starts::Starts;
pub use syntax::{Fault, ParseError};

const MAX_HEAPS: usize = 3;
const MAX_UNKNOWNS: usize = 3;
