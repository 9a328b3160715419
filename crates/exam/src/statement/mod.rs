//! Reads an exam statement in Russian into a task, or refuses it.
//!
//! Each sentence must match the grammar in `phrases/` from its first word to its last. `syntax`
//! finds every parse, `meaning` adds each to the notes taken so far, and the sentence is accepted
//! only if all the parses that make sense leave the same notes.

mod meaning;
mod promise;
mod report;
mod sentences;
mod syntax;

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
    /// What the user should check.
    pub warnings: Vec<Warning>,
}

/// Reads a statement with its rules and any number of questions.
pub fn read(text: &str) -> Result<Reading, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal { cause: Cause::TooLong, partial: Box::default() });
    }
    let tokens = syntax::tokenize(text);
    let (notes, unread) = sentences::take_notes(text, &tokens);
    let players = notes.players();
    let meaning::Conclusion { draft, mut warnings, obstacle, promises } = notes.conclude();
    // A sentence that was not read is the likely reason for whatever else is wrong.
    let cause = match obstacle {
        Some(Cause::NoRules) if unread.as_ref().is_none_or(|unread| unread.follows_question) => {
            obstacle
        }
        _ => unread.map(|unread| unread.cause).or(obstacle),
    };
    match cause {
        Some(cause) => Err(Refusal { cause, partial: Box::new(draft) }),
        None => {
            warnings.extend(promise::broken(promises, &draft));
            Ok(Reading { draft, players, warnings })
        }
    }
}
