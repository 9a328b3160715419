//! Payoff trees of perfect information, solved exactly by backward induction.
//!
//! A tree has any number of players, chance nodes and rational payoffs. Nothing here recurses, so
//! a tree may be as deep as it is large.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::tree::{Builder, solve};
//!
//! let mut builder = Builder::new(["Entrant", "Incumbent"])?;
//! builder.decision("", 0, ["stay out", "enter"])?;
//! builder.leaf("", &[0.into(), 2.into()])?;
//! builder.decision("", 1, ["fight", "share"])?;
//! builder.leaf("", &["-1/2".parse()?, 0.into()])?;
//! builder.leaf("", &[1.into(), 1.into()])?;
//! let tree = builder.finish()?;
//!
//! let solution = solve(&tree, &Control::new())?;
//! assert_eq!(solution.count().to_string(), "1");
//! let path: Vec<_> = solution.equilibrium().path().map(|node| node.action()).collect();
//! assert_eq!(path, ["enter", "share"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod equilibrium;
mod improvement;
mod limits;
mod meter;
mod nodes;
mod number;
mod solution;
mod tally;
mod ties;

pub use builder::{BuildError, Builder};
pub use equilibrium::Equilibrium;
pub use improvement::Improvement;
pub use limits::Limit;
pub use nodes::{Kind, Node, Tree};
pub use number::{Number, ParseNumberError};
pub use solution::{Solution, SolveError, solve};
