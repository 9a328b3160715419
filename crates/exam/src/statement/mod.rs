//! Reads an exam statement in Russian into a task, or refuses it.
//!
//! `furniture` blanks the lines that a page adds. `syntax` finds every parse of each sentence in
//! the grammar of `phrases/`, and `meaning` adds each to the notes taken so far. `account` accepts
//! a sentence only if all the parses that make sense leave the same notes, and passes one over
//! only if it gives no signal of a rule.

mod account;
mod attempts;
mod furniture;
mod meaning;
mod report;
mod sentences;
mod syntax;
mod trials;

pub use report::{Assumption, Cause, Doubt, Part, Passed, PassedOver, Quote, Refusal, Warning};

use crate::TaskDraft;

/// The longest statement that is read, in bytes of UTF-8.
pub const MAX_BYTES: usize = 64 * 1024;

/// A statement that was understood in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The rules and questions. A pasted «Ответ» is its question's `expect`.
    pub draft: TaskDraft,
    /// The players' names in the nominative; the one who moves first comes first.
    pub players: [String; 2],
    /// What the user should check.
    pub warnings: Vec<Warning>,
    /// What was taken to hold no rule, in order.
    pub passed_over: Vec<PassedOver>,
}

impl Reading {
    fn refused(self, causes: Vec<Cause>) -> Refusal {
        let Self { draft, players, passed_over, .. } = self;
        Refusal { causes, partial: Box::new(draft), players, passed_over }
    }
}

/// Reads a statement with its rules and any number of questions.
pub fn read(text: &str) -> Result<Reading, Refusal> {
    if text.len() > MAX_BYTES {
        let (partial, passed_over) = Default::default();
        let players = meaning::Notes::default().players();
        return Err(Refusal { causes: vec![Cause::TooLong], partial, players, passed_over });
    }
    let (mut reading, trials) = attempts::read_among_furniture(text)?;
    let doubts = in_order(trials.into_iter().filter_map(|trial| trial.run(&mut reading).err()));
    if !doubts.is_empty() {
        return Err(reading.refused(doubts));
    }
    Ok(reading)
}

/// Each sentence once and in its place, and then the other causes.
fn in_order(causes: impl Iterator<Item = Cause>) -> Vec<Cause> {
    let place = |cause: &Cause| match cause {
        Cause::Sentence(quote, _) => Some(quote.span.start),
        _ => None,
    };
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|cause| place(cause).unwrap_or(usize::MAX));
    causes
        .dedup_by(|one, other| one == other || place(one).is_some() && place(one) == place(other));
    causes
}
