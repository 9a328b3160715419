//! The steps of a run, none of which needs another's result.

use std::fmt;

use bestplay_engine::chomp::Board;
use bestplay_harness::Results;
use serde::{Deserialize, Serialize};

use super::tasks::HeapTask;
use crate::Pace;
use crate::selection::{self, Pair};

pub enum Step<'a> {
    Guessing(&'a Pair),
    Heap(&'a HeapTask),
    /// Solving every Chomp board within a box.
    Solve(Board),
    /// Matches on each of them.
    Play(Board),
}

/// The rows of one step, and the sizes of the Chomp boards that it did not play on.
#[derive(Default, Serialize, Deserialize)]
pub struct Measured {
    pub results: Results,
    pub skipped: Vec<(u32, u32)>,
}

impl Step<'_> {
    pub fn pace(&self) -> Pace {
        match self {
            Self::Guessing((_, name)) => selection::pace(name),
            Self::Solve(_) => Pace::Even,
            Self::Heap(_) | Self::Play(_) => Pace::Uneven,
        }
    }

    /// Tells this step from one that was planned from other files of the same names.
    pub fn identity(&self) -> String {
        match self {
            Self::Guessing((game, _)) => {
                format!("{self} {}", game.fingerprint().unwrap_or_default())
            }
            Self::Heap(task) => format!("{self} {:?} {}", task.game, task.starts.len()),
            Self::Solve(_) | Self::Play(_) => self.to_string(),
        }
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guessing((game, name)) => write!(f, "{name} on {game}"),
            Self::Heap(task) => f.write_str(&task.name),
            Self::Solve(within) => write!(f, "Chomp to {within}"),
            Self::Play(within) => write!(f, "Chomp matches to {within}"),
        }
    }
}
