//! Which of a question's solutions make its answer.

use bestplay_engine::heap::{Arithmetic, RuleError};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    All,
    MinMax,
    /// From one to [`MOST_PICKED`](Self::MOST_PICKED) of them.
    Smallest(usize),
    Largest(usize),
    Count,
    Sum,
}

impl Selector {
    /// The most solutions that a selector takes from one end.
    pub const MOST_PICKED: usize = 3;

    pub const NAMES: &[(&str, Self)] = &[
        ("all", Self::All),
        ("min", Self::Smallest(1)),
        ("max", Self::Largest(1)),
        ("min-max", Self::MinMax),
        ("two-smallest", Self::Smallest(2)),
        ("two-largest", Self::Largest(2)),
        ("three-smallest", Self::Smallest(3)),
        ("three-largest", Self::Largest(3)),
        ("count", Self::Count),
        ("sum", Self::Sum),
    ];

    /// Whether the answer is some of the solutions, and not a figure about them.
    pub fn picks(self) -> bool {
        !matches!(self, Self::Count | Self::Sum)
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
                let last = solutions.fold(none, |[_, a, b], next| [a, b, Some(next)]);
                last.into_iter().skip(Self::MOST_PICKED - count).flatten().collect()
            }
            Self::Count => vec![solutions.count() as i64],
            Self::Sum => {
                let add = |sum: i64, next| {
                    sum.checked_add(next)
                        .ok_or_else(|| RuleError::Start(vec![next], Arithmetic::Overflow))
                };
                let sum = solutions.next().map(|first| solutions.try_fold(first, add));
                sum.transpose()?.into_iter().collect()
            }
        })
    }
}
