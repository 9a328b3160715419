//! A task as text fields, before its formulas are parsed: what a task file, the command line, the
//! web form and the statement reader all produce.

use serde::{Deserialize, Serialize};

/// The fields of a task file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TaskDraft {
    /// One to three heaps, such as `7, S`.
    pub start: Option<String>,
    /// The values of the unknowns, such as `1 <= S <= 69`.
    pub range: Option<String>,
    /// The moves, such as `+1`.
    pub moves: Vec<String>,
    /// The condition that ends the game, such as `sum >= 77`.
    pub end: Option<String>,
    /// The condition under which the player who ends the game loses.
    pub bust: Option<String>,
    /// `wins` or `loses`.
    pub last_move: Option<String>,
    /// `opponent` or `own`: whose last move may not be repeated.
    pub no_repeat: Option<String>,
    /// The questions; with none, the usual three are asked.
    #[serde(rename = "question", skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<QuestionDraft>,
}

/// The fields of one question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct QuestionDraft {
    /// The question's number, such as `19`.
    pub id: Option<String>,
    /// Replaces the task's start.
    pub start: Option<String>,
    /// Replaces the task's range.
    pub range: Option<String>,
    /// What a start must satisfy, such as `second wins in 1`.
    pub when: String,
    /// The selector, such as `min`.
    pub answer: Option<String>,
    /// The formula that the selector ranges over, such as `K + S`.
    pub of: Option<String>,
    /// What is made of the selected values, such as `sum` or `first-move`.
    pub then: Option<String>,
    /// `ascending` or `descending`.
    pub order: Option<String>,
    /// A key to check.
    pub expect: Option<Vec<i64>>,
}

impl TaskDraft {
    /// The text of a task file with these fields.
    pub fn to_toml(&self) -> String {
        let moves = self.moves.iter().flat_map(|text| split_moves(text));
        let draft =
            Self { moves: moves.map(|(_, text)| text.to_owned()).collect(), ..self.clone() };
        toml::to_string(&draft).expect("texts and integers are valid TOML")
    }
}

/// Splits on commas and semicolons outside brackets, giving each move with its first byte.
pub(crate) fn split_moves(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut depth = 0;
    let parts = text.split(move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        matches!(c, ',' | ';') && depth == 0
    });
    parts.scan(0, |next, part| {
        let offset = *next + part.len() - part.trim_start().len();
        *next += part.len() + 1;
        Some((offset, part.trim()))
    })
}
