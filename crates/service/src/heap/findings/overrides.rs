//! Rules and a question given one by one, which replace the same fields of a task.

use bestplay_exam::{Field, QuestionDraft, TaskDraft};
use serde::Deserialize;

/// Each is written as in a task file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overrides {
    /// The moves, with commas between them.
    pub moves: Option<String>,
    /// When the game ends.
    pub end: Option<String>,
    /// One to three heaps.
    pub start: Option<String>,
    /// The values of the unknowns.
    pub range: Option<String>,
    /// When the player who ends the game loses.
    pub bust: Option<String>,
    /// `wins` or `loses`.
    pub last_move: Option<String>,
    /// `opponent` or `own`.
    pub no_repeat: Option<String>,
    /// The one question to ask in place of the task's.
    pub question: Option<QuestionDraft>,
}

impl Overrides {
    pub(super) fn amend(&self, draft: &mut TaskDraft) {
        if let Some(moves) = &self.moves {
            draft.moves = vec![moves.clone()];
        }
        for (given, field) in [
            (&self.end, &mut draft.end),
            (&self.start, &mut draft.start),
            (&self.range, &mut draft.range),
            (&self.bust, &mut draft.bust),
            (&self.last_move, &mut draft.last_move),
            (&self.no_repeat, &mut draft.no_repeat),
        ] {
            *field = given.clone().or(field.take());
        }
        if let Some(question) = &self.question {
            draft.questions = vec![question.clone()];
        }
    }

    /// Whether the rules that a range is made for were replaced, and the range was not.
    pub(super) fn outdates_range(&self) -> bool {
        self.range.is_none() && (self.end.is_some() || self.start.is_some())
    }

    /// Whether the field was given here, and not in the task.
    pub(super) fn gives(&self, field: Field) -> bool {
        let given = match field.key {
            _ if field.question.is_some() => return self.question.is_some(),
            "moves" => &self.moves,
            "end" => &self.end,
            "start" => &self.start,
            "range" => &self.range,
            "bust" => &self.bust,
            _ => &None,
        };
        given.is_some()
    }
}
