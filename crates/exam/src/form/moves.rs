//! One move.

use bestplay_engine::heap::Expression::{Name as Named, Number};
use bestplay_engine::heap::{Move, Name, Target};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boxes::{mistake, number, required, unchosen};
use super::guard::GuardForm;
use crate::draft::split_moves;
use crate::pattern::Change;
use crate::text::Text;
use crate::wording::say;
use crate::{Error, Field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoveForm {
    kind: MoveKind,
    /// A number, the least of a range, or the whole formula.
    value: String,
    /// The greatest of a range: a number, or a formula such as `x / 2`.
    most: String,
    heap: HeapChoice,
    conditions: Vec<GuardForm>,
    once: bool,
}

/// What is done to the heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum MoveKind {
    #[default]
    Unchosen,
    Add,
    Take,
    Multiply,
    DivideDown,
    DivideUp,
    TakePart,
    AddAny,
    TakeAny,
    AddOthers,
    TakeOthers,
    Pass,
    Formula,
}

/// Which heap it is done to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum HeapChoice {
    #[default]
    Any,
    First,
    Second,
    Third,
    All,
}

impl MoveForm {
    pub fn of_text(text: &str) -> Self {
        let Ok(rule) = text.parse::<Move>() else {
            return Self { kind: MoveKind::Formula, value: text.to_owned(), ..Self::default() };
        };
        let (mut most, result) = (String::new(), rule.result());
        let (kind, value) = match (Change::of(result), rule.k_range()) {
            (Change::Add(Number(n @ 1..)), None) => (MoveKind::Add, n.to_string()),
            (Change::Take(Number(n @ 1..)), None) => (MoveKind::Take, n.to_string()),
            (Change::Add(Named(Name::Y)), None) => (MoveKind::AddOthers, String::new()),
            (Change::Take(Named(Name::Y)), None) => (MoveKind::TakeOthers, String::new()),
            (Change::Multiply(n), None) => (MoveKind::Multiply, n.to_string()),
            (Change::Scale(above, below), None) => (MoveKind::Multiply, format!("{above}/{below}")),
            (Change::DivideDown(n), None) => (MoveKind::DivideDown, n.to_string()),
            (Change::DivideUp(n), None) => (MoveKind::DivideUp, n.to_string()),
            (Change::TakePart(n), None) => (MoveKind::TakePart, n.to_string()),
            (Change::Pass, None) => (MoveKind::Pass, String::new()),
            (
                change @ (Change::Add(Named(Name::K)) | Change::Take(Named(Name::K))),
                Some([Number(least @ 0..), top]),
            ) => {
                most = top.to_string();
                let adds = matches!(change, Change::Add(_));
                (if adds { MoveKind::AddAny } else { MoveKind::TakeAny }, least.to_string())
            }
            (_, Some([from, to])) => {
                (MoveKind::Formula, format!("({result}) for k in {from}..{to}"))
            }
            // Brackets keep a leading minus from being read as "take".
            (_, None) if result.to_string().starts_with('-') => {
                (MoveKind::Formula, format!("({result})"))
            }
            (_, None) => (MoveKind::Formula, result.to_string()),
        };
        let heap = match rule.target() {
            Target::Heap(index) => {
                [HeapChoice::First, HeapChoice::Second, HeapChoice::Third][index]
            }
            Target::All => HeapChoice::All,
            _ => HeapChoice::Any,
        };
        let conditions = rule.condition().map(|it| GuardForm::list(it, result)).unwrap_or_default();
        Self { kind, value, most, heap, conditions, once: rule.is_once() }
    }

    pub fn text(&self, field: Field) -> Result<String, Error> {
        let mut text = self.change(field)?;
        if split_moves(&text).count() > 1 {
            return Err(mistake(field, |lang| {
                say!(lang, "give each move a row of its own", "каждому ходу нужна своя строка")
            }));
        }
        let result = Text(field, &text).parse::<Move>()?.result().to_string();
        for (index, condition) in self.conditions.iter().enumerate() {
            text += if index == 0 { " if " } else { " and " };
            text += &condition.text(&result, field)?;
        }
        text += match self.heap {
            HeapChoice::Any => "",
            HeapChoice::First => " on first",
            HeapChoice::Second => " on second",
            HeapChoice::Third => " on third",
            HeapChoice::All => " on all",
        };
        Ok(text + if self.once { " once" } else { "" })
    }

    fn change(&self, field: Field) -> Result<String, Error> {
        let value = |least| number(&self.value, least, field);
        let span = || {
            Ok::<_, Error>(format!("k for k in {}..{}", value(0)?, required(&self.most, field)?))
        };
        Ok(match self.kind {
            MoveKind::Unchosen => return Err(unchosen(field)),
            MoveKind::Add => format!("+{}", value(1)?),
            MoveKind::Take => format!("-{}", value(1)?),
            MoveKind::Multiply => match fraction(&self.value) {
                Some((above, below)) => format!("*{above}/{below}"),
                None => format!("*{}", value(2)?),
            },
            MoveKind::DivideDown => format!("/{}", value(2)?),
            MoveKind::DivideUp => value(2).map(|n| format!("(x+{})/{n}", n - 1))?,
            MoveKind::TakePart => format!("x-x/{}", value(2)?),
            MoveKind::AddAny => format!("+{}", span()?),
            MoveKind::TakeAny => format!("-{}", span()?),
            MoveKind::AddOthers => "+y".to_owned(),
            MoveKind::TakeOthers => "-y".to_owned(),
            MoveKind::Pass => "x".to_owned(),
            MoveKind::Formula => required(&self.value, field)?,
        })
    }
}

/// `3/2`, `1.5` or `1,5`.
fn fraction(text: &str) -> Option<(u64, u64)> {
    let number = |text: &str| text.trim().parse().ok();
    if let Some((above, below)) = text.split_once('/') {
        return number(above).zip(number(below));
    }
    let (whole, decimals) = text.trim().split_once(['.', ','])?;
    let below = 10_u64.checked_pow(decimals.len().try_into().ok()?)?;
    Some((number(&format!("{whole}{decimals}"))?, below))
}
