//! Reads an exam statement in Russian into a task, or refuses it.

mod report;

pub use report::{Cause, Doubt, Part, Quote, Refusal, Warning};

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
    /// What the heaps hold, in the forms that follow 1, 2 and 5: камень, камня, камней.
    pub objects: [&'static str; 3],
    /// What the user should check.
    pub warnings: Vec<Warning>,
}

/// Reads a statement with its rules and any number of questions.
pub fn read(text: &str) -> Result<Reading, Refusal> {
    let quote = Quote { line: 1, text: text.lines().next().unwrap_or_default().to_owned() };
    Err(Refusal { cause: Cause::Sentence(quote, Doubt::Unknown), partial: Box::default() })
}
