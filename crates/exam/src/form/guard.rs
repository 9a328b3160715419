//! One condition of a move.

use bestplay_engine::heap::{Expression, Op};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boxes::{number, required};
use crate::pattern::Guard;
use crate::{Error, Field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GuardForm {
    kind: GuardKind,
    /// A number, or the whole formula.
    value: String,
}

/// What the heap must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum GuardKind {
    #[default]
    Even,
    Odd,
    Multiple,
    NotMultiple,
    AtLeast,
    AtMost,
    /// Than the other heaps.
    Smaller,
    Larger,
    NotLarger,
    NotSmaller,
    /// After the move.
    BecomesAtLeast,
    BecomesAtMost,
    Formula,
}

impl GuardForm {
    /// The parts of a condition that `and` joins, for a move that makes its heap `result`.
    pub fn list(condition: &Expression, result: &Expression) -> Vec<Self> {
        if let Some((left, Op::And, right)) = condition.operation() {
            return [left, right].into_iter().flat_map(|it| Self::list(it, result)).collect();
        }
        let after = match condition.operation() {
            Some((left, op, &Expression::Number(size))) if left == result => Some((op, size)),
            _ => None,
        };
        let (kind, value) = match (Guard::of(condition), after) {
            (Guard::Multiple(2), _) => (GuardKind::Even, None),
            (Guard::NotMultiple(2), _) => (GuardKind::Odd, None),
            (Guard::Multiple(n @ 1..), _) => (GuardKind::Multiple, Some(n)),
            (Guard::NotMultiple(n @ 1..), _) => (GuardKind::NotMultiple, Some(n)),
            (Guard::Size(Op::AtLeast, n @ 0..), _) => (GuardKind::AtLeast, Some(n)),
            (Guard::Size(Op::Greater, n @ 0..), _) if n < i64::MAX => {
                (GuardKind::AtLeast, Some(n + 1))
            }
            (Guard::Size(Op::AtMost, n @ 0..), _) => (GuardKind::AtMost, Some(n)),
            (Guard::Size(Op::Less, n @ 1..), _) => (GuardKind::AtMost, Some(n - 1)),
            (Guard::Others(Op::Less), _) => (GuardKind::Smaller, None),
            (Guard::Others(Op::Greater), _) => (GuardKind::Larger, None),
            (Guard::Others(Op::AtMost), _) => (GuardKind::NotLarger, None),
            (Guard::Others(Op::AtLeast), _) => (GuardKind::NotSmaller, None),
            (_, Some((Op::AtLeast, n @ 0..))) => (GuardKind::BecomesAtLeast, Some(n)),
            (_, Some((Op::AtMost, n @ 0..))) => (GuardKind::BecomesAtMost, Some(n)),
            _ => return vec![Self { kind: GuardKind::Formula, value: condition.to_string() }],
        };
        vec![Self { kind, value: value.map(|it| it.to_string()).unwrap_or_default() }]
    }

    pub fn text(&self, result: &str, field: Field) -> Result<String, Error> {
        let value = |least| number(&self.value, least, field);
        Ok(match self.kind {
            GuardKind::Even => "x % 2 == 0".to_owned(),
            GuardKind::Odd => "x % 2 != 0".to_owned(),
            GuardKind::Multiple => format!("x % {} == 0", value(1)?),
            GuardKind::NotMultiple => format!("x % {} != 0", value(1)?),
            GuardKind::AtLeast => format!("x >= {}", value(0)?),
            GuardKind::AtMost => format!("x <= {}", value(0)?),
            GuardKind::Smaller => "x < y".to_owned(),
            GuardKind::Larger => "x > y".to_owned(),
            GuardKind::NotLarger => "x <= y".to_owned(),
            GuardKind::NotSmaller => "x >= y".to_owned(),
            GuardKind::BecomesAtLeast => format!("{result} >= {}", value(0)?),
            GuardKind::BecomesAtMost => format!("{result} <= {}", value(0)?),
            GuardKind::Formula => format!("({})", required(&self.value, field)?),
        })
    }
}
