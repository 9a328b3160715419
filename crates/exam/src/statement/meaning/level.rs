//! Tests of a number: comparisons and divisibility.

use std::fmt;

use super::{ensure, letters, number, tags};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// What a heap, or a measure of all heaps, is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Limit {
    Number(i64),
    /// An unknown plus a number.
    Unknown(char, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Test {
    AtLeast(Limit),
    AtMost(Limit),
    Exactly(Limit),
    Multiple(i64),
    NotMultiple(i64),
}

impl Limit {
    pub fn read(parts: &[Node]) -> Result<Self, Doubt> {
        letters(parts)
            .next()
            .map_or_else(|| number(parts).map(Self::Number), |l| Ok(Self::Unknown(l, 0)))
    }

    fn plus(self, step: i64) -> Self {
        match self {
            Self::Number(number) => Self::Number(number + step),
            Self::Unknown(letter, offset) => Self::Unknown(letter, offset + step),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Unknown(letter, 0) => write!(f, "{letter}"),
            Self::Unknown(letter, offset) => write!(f, "{letter}{offset:+}"),
        }
    }
}

impl Test {
    /// The tests among some nodes.
    pub fn read_all(nodes: &[Node]) -> Result<Vec<Self>, Doubt> {
        let divisor = |parts| {
            let divisor = number(parts)?;
            ensure(divisor > 1, Doubt::Unsupported).map(|()| divisor)
        };
        let mut tests = Vec::new();
        for (tag, parts) in tags(nodes) {
            tests.push(match tag {
                Tag::AtLeast => Self::AtLeast(Limit::read(parts)?),
                Tag::Above => Self::AtLeast(Limit::read(parts)?.plus(1)),
                Tag::AtMost => Self::AtMost(Limit::read(parts)?),
                Tag::Below => Self::AtMost(Limit::read(parts)?.plus(-1)),
                Tag::Exactly => Self::Exactly(Limit::read(parts)?),
                Tag::Multiple => Self::Multiple(divisor(parts)?),
                Tag::NotMultiple => Self::NotMultiple(divisor(parts)?),
                _ => continue,
            });
        }
        Ok(tests)
    }

    pub fn negated(self) -> Result<Self, Doubt> {
        match self {
            Self::AtLeast(limit) => Ok(Self::AtMost(limit.plus(-1))),
            Self::AtMost(limit) => Ok(Self::AtLeast(limit.plus(1))),
            Self::Multiple(divisor) => Ok(Self::NotMultiple(divisor)),
            Self::NotMultiple(divisor) => Ok(Self::Multiple(divisor)),
            Self::Exactly(_) => Err(Doubt::Unsupported),
        }
    }

    /// The test that fails exactly when a list of one test holds.
    pub fn contrary(tests: &[Self]) -> Result<Self, Doubt> {
        match tests {
            [only] => only.negated(),
            _ => Err(Doubt::Unsupported),
        }
    }

    pub fn limit(self) -> Option<Limit> {
        match self {
            Self::AtLeast(limit) | Self::AtMost(limit) | Self::Exactly(limit) => Some(limit),
            Self::Multiple(_) | Self::NotMultiple(_) => None,
        }
    }

    pub fn names_unknown(self) -> bool {
        matches!(self.limit(), Some(Limit::Unknown(..)))
    }

    pub fn formula(self, subject: &str) -> String {
        match self {
            Self::AtLeast(limit) => format!("{subject} >= {limit}"),
            Self::AtMost(limit) => format!("{subject} <= {limit}"),
            Self::Exactly(limit) => format!("{subject} == {limit}"),
            Self::Multiple(divisor) => format!("{subject} % {divisor} == 0"),
            Self::NotMultiple(divisor) => format!("{subject} % {divisor} != 0"),
        }
    }
}
