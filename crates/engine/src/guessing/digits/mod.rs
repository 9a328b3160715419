//! The kernels for bulls and cows on digits: hundreds of codes against one, one bit per code.
//!
//! A code is a set of *features*: "symbol s at place p" and "at least k copies of s". Two codes
//! score as many bulls as they share features of the first kind, and as many bulls and cows as
//! they share of the second. A [`Table`] keeps one column of bits per feature:
//!
//! ```text
//!                       lane 0   lane 1   lane 2  ...  lane 511
//!                        0123     0124     0125
//!   3 at place 4           1        0        0
//!   at least one 2         1        1        1
//! ```
//!
//! Adding up the columns of one code's features, with adders built from bitwise operations, gives
//! its answer to every lane. The table stays in cache where a table of answers would not, and
//! the same code runs on 64, 256 or 512 lanes.

mod answers;
mod families;
mod multisets;
mod numbers;
mod pairs;
mod scan;
mod score;
mod search;
mod space;
mod split;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod twins;
mod widest;

pub(super) use self::score::{best_guess, counter};
pub(super) use self::search::Digits;
pub(super) use self::space::Space;
use self::split::Split;
pub(super) use self::symmetry::Symmetry;
use self::table::{Features, Table};

/// The most answers that a game has: one per number of bulls and of matches, less the lone cow.
const MAX_ANSWERS: usize = 44;
