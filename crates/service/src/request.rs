//! Checks that the requests of several games share.

use std::fmt::Display;
use std::str::FromStr;

use crate::{Error, error};

/// A built-in strategy, player or kind of task, by its name.
pub fn built_in<T: FromStr<Err: Display>>(name: &str) -> Result<T, Error> {
    name.parse().map_err(Error::usage)
}

/// Refuses a game with more moves than are replayed.
pub fn limit_moves(moves: usize, most: usize) -> Result<(), Error> {
    if moves > most {
        return Err(error!(
            TooLarge,
            "A game may have at most {most} turns.", "Ходов в партии может быть не больше {most}.",
        ));
    }
    Ok(())
}
