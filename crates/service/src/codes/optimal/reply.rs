//! The optimum, or how far its proof had come when it was stopped.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use crate::codes::outcome::Outcome;
use crate::steps::Setbacks;
use crate::{Error, Reply};

/// The least total and a strategy that reaches it, or else two bounds and an error.
#[derive(Serialize)]
pub struct Optimum {
    #[serde(flatten)]
    pub(super) found: Found,
    #[serde(flatten)]
    pub(super) setbacks: Setbacks,
    /// What narrows the claim, such as " after these turns".
    #[serde(skip)]
    pub(super) scope: String,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Found {
    Proven(Outcome),
    Bounded(Bounds),
}

/// It has no `total_guesses`, so that no program takes a bound for the optimum.
#[derive(Serialize)]
pub(super) struct Bounds {
    pub game: String,
    pub secrets: usize,
    pub lower_bound: u64,
    /// The total of the best strategy found.
    pub upper_bound: Option<u64>,
    /// Roughly, from 0 to 1.
    pub done: f64,
    /// The files that have that strategy.
    pub written: Vec<PathBuf>,
}

impl Reply for Optimum {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scope = &self.scope;
        let Bounds { game, secrets, lower_bound, upper_bound, done, written } = match &self.found {
            Found::Proven(outcome) => {
                return write!(f, "{}: the least total{scope} is {outcome}", outcome.game);
            }
            Found::Bounded(bounds) => bounds,
        };
        let percent = (done * 100.0).floor();
        writeln!(f, "{game}: the proof is NOT finished; roughly {percent}% of it is done.")?;
        write!(f, "The least total{scope} for {secrets} secrets is at least {lower_bound}")?;
        match upper_bound {
            Some(best) => write!(f, " and at most {best}."),
            None => f.write_str(", and no strategy was found yet."),
        }?;
        written
            .iter()
            .try_for_each(|it| write!(f, "\nThe best strategy so far is in {}.", it.display()))
    }
}
