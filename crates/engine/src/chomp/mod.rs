//! Chomp: players take turns to bite a chocolate bar, and whoever must take the poison loses.
//!
//! The poison is row 1, column 1, drawn at the bottom left. A bite takes its cell and everything
//! above it and to its right.
//!
//! - [`survey`] decides every board within a box in one pass.
//! - [`winning_bites`] and [`GrundyValues`] answer for any [`Shape`].
//! - [`Chomp`] is the [`Game`](crate::game::Game) that players and matches use.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::chomp::{Bite, Board, Shape, winning_bites};
//!
//! let bar = Shape::from("7x4".parse::<Board>()?);
//! let bites = winning_bites(&bar, &Control::new())?;
//! assert_eq!(bites, [Bite { row: 4, col: 3 }]);
//! assert_eq!(bar.after(bites[0]).unwrap().to_string(), "4,4,4,2,2,2,2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod grundy;
mod position;
mod ranking;
mod rules;
mod shadow;
mod shape;
mod sieve;
mod survey;

pub use board::Board;
pub use error::{ChompError, ShapeError};
pub use grundy::GrundyValues;
pub use position::{confirm_bites, winning_bites};
pub use rules::{Chomp, Position};
pub use shape::{Bite, Shape};
pub use survey::{BoardReport, survey, survey_memory};
