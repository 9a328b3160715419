//! The findings about a task as JSON.

use bestplay_exam::{Answer, Description, Explanation, KeyCheck, Row};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::Findings;
use crate::steps::Setbacks;

#[derive(Serialize)]
struct Json<'a> {
    answers: &'a [Answer],
    #[serde(skip_serializing_if = "Option::is_none")]
    wins_in_one: Option<Runs<'a>>,
    keys: Vec<&'a KeyCheck>,
    understood: Description,
    warnings: &'a [String],
    passed_over: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<&'a [Row]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table_shown_to: Option<i64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    table_without_move: &'a [Vec<i64>],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    explanations: &'a [Explanation],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    proofs: &'a [Explanation],
    #[serde(skip_serializing_if = "Option::is_none")]
    python: Option<&'a str>,
    #[serde(flatten)]
    setbacks: &'a Setbacks,
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json {
            answers: &self.report.answers,
            wins_in_one: self.report.wins_in_one.as_ref().map(Runs),
            keys: self.keys.iter().flatten().collect(),
            understood: self.task.describe(self.lang),
            warnings: &self.warnings,
            passed_over: &self.passed_over,
            table: self.table.as_ref().map(|table| &table.rows[..]),
            table_shown_to: self.table.as_ref().and_then(|table| table.shown_to),
            table_without_move: self.table.as_ref().map_or(&[], |table| &table.without_move),
            explanations: &self.explanations,
            proofs: &self.proofs,
            python: self.python.as_deref(),
            setbacks: &self.setbacks,
        }
        .serialize(serializer)
    }
}

/// The first and last start of each run: a large game has millions of such starts.
struct Runs<'a>(&'a Answer);

impl Serialize for Runs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = |values: Vec<i64>| match values[..] {
            [value] => Value::from(value),
            _ => values.into(),
        };
        serializer.collect_seq(self.0.starts.runs().map(|ends| ends.map(start)))
    }
}
