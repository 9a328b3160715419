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

pub use report::{Cause, Doubt, Part, Passed, PassedOver, Quote, Refusal, Warning};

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

/// Reads a statement with its rules and any number of questions.
pub fn read(text: &str) -> Result<Reading, Refusal> {
    let is_too_long = text.len() > MAX_BYTES;
    let text = if is_too_long { "" } else { text };
    let tokens = syntax::tokenize(text);
    let (notes, unread, passed_over) = sentences::take_notes(text, &tokens);
    let players = notes.players();
    let meaning::Conclusion { draft, mut warnings, obstacles, promises } = notes.conclude();
    let causes = if is_too_long {
        vec![Cause::TooLong]
    } else if obstacles.contains(&Cause::NoRules) && unread.iter().all(|it| it.follows_question) {
        vec![Cause::NoRules]
    } else {
        in_order(unread.into_iter().map(|unread| unread.cause).chain(obstacles))
    };
    if !causes.is_empty() {
        return Err(Refusal { causes, partial: Box::new(draft), players, passed_over });
    }
    warnings.extend(promise::broken(promises, &draft));
    Ok(Reading { draft, players, warnings, passed_over })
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
