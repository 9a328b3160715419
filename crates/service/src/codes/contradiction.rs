//! Answers that fit no secret, and their repairs, as data.

use bestplay_engine::codes::{self, Turn};
use serde::Serialize;
use ts_rs::TS;

/// The first turn that no secret fits, counted from 1, and every single answer that mends it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Contradiction {
    pub(super) turn: usize,
    pub(super) repairs: Vec<Repair>,
}

/// Another answer for one turn, and the candidates that it would leave.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Repair {
    pub turn: usize,
    bulls: u8,
    cows: u8,
    /// The whole turn as it should be written.
    pub corrected: String,
    pub candidates: usize,
}

impl Contradiction {
    pub(super) fn new(contradiction: &codes::Contradiction, turns: &[Turn]) -> Self {
        let repair = |repair: &codes::Repair| Repair {
            turn: repair.index + 1,
            bulls: repair.feedback.bulls(),
            cows: repair.feedback.cows(),
            corrected: Turn { feedback: repair.feedback, ..turns[repair.index] }.to_string(),
            candidates: repair.candidates,
        };
        Self {
            turn: contradiction.index + 1,
            repairs: contradiction.repairs.iter().map(repair).collect(),
        }
    }
}
