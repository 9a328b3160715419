//! Which of a question's solutions make its answer.

use crate::Error;
use crate::wording::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    All,
    MinMax,
    /// From one to [`MOST_PICKED`](Self::MOST_PICKED) of them.
    Smallest(usize),
    Largest(usize),
    Count,
    Sum,
    Product,
}

impl Selector {
    /// The most solutions that a selector takes from one end.
    pub const MOST_PICKED: usize = 5;

    pub const NAMES: &[(&str, Self)] = &[
        ("all", Self::All),
        ("min", Self::Smallest(1)),
        ("max", Self::Largest(1)),
        ("min-max", Self::MinMax),
        ("two-smallest", Self::Smallest(2)),
        ("two-largest", Self::Largest(2)),
        ("three-smallest", Self::Smallest(3)),
        ("three-largest", Self::Largest(3)),
        ("four-smallest", Self::Smallest(4)),
        ("four-largest", Self::Largest(4)),
        ("five-smallest", Self::Smallest(5)),
        ("five-largest", Self::Largest(5)),
        ("count", Self::Count),
        ("sum", Self::Sum),
        ("product", Self::Product),
    ];

    /// Whether the answer is some of the solutions, and not a figure about them.
    pub fn picks(self) -> bool {
        !matches!(self, Self::Count | Self::Sum | Self::Product)
    }

    /// Whether the answer changes with the largest solutions.
    pub fn needs_largest(self) -> bool {
        !matches!(self, Self::Smallest(_))
    }

    /// The answer, from the solutions in ascending order.
    pub fn select(self, mut solutions: impl Iterator<Item = i64>) -> Result<Vec<i64>, Error> {
        Ok(match self {
            Self::All => solutions.collect(),
            Self::Smallest(count) => solutions.take(count).collect(),
            Self::MinMax => {
                let ends = solutions.next().map(|min| vec![min, solutions.last().unwrap_or(min)]);
                ends.unwrap_or_default()
            }
            Self::Largest(count) => {
                let none = [None; Self::MOST_PICKED];
                let last = solutions.fold(none, |[_, a, b, c, d], next| [a, b, c, d, Some(next)]);
                last.into_iter().skip(Self::MOST_PICKED - count).flatten().collect()
            }
            Self::Count => vec![solutions.count() as i64],
            Self::Sum => fold(solutions, i64::checked_add)?,
            Self::Product => fold(solutions, i64::checked_mul)?,
        })
    }
}

/// All the values combined into one, or none if there are none.
fn fold(
    mut values: impl Iterator<Item = i64>,
    combine: fn(i64, i64) -> Option<i64>,
) -> Result<Vec<i64>, Error> {
    let Some(first) = values.next() else { return Ok(Vec::new()) };
    values.try_fold(first, combine).map(|total| vec![total]).ok_or_else(overflow)
}

pub(crate) fn overflow() -> Error {
    Error::bad_input(|lang| {
        say!(
            lang,
            "the answer overflows 64 bits; narrow the range",
            "ответ не помещается в 64 бита; сузьте диапазон",
        )
    })
}
