//! Interval arithmetic: what a formula can be worth over many positions at once.
//!
//! Every result contains all the true values, and may contain more. A condition is `[1, 1]` where
//! it surely holds, `[0, 0]` where it surely fails, and `[0, 1]` otherwise.

use super::expression::{Expression, Name, Op};
use super::value::Scope;

/// An end this far out stands for infinity.
const FAR: i128 = 1 << 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    const ANYTHING: Self = Self { low: -FAR, high: FAR };

    /// From `low` to `high`, or upwards without end.
    pub fn new(low: i64, high: Option<i64>) -> Self {
        Self { low: low.into(), high: high.map_or(FAR, i128::from) }
    }

    pub fn exactly(value: i64) -> Self {
        Self::new(value, Some(value))
    }

    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Whether a condition holds, if that is the same throughout.
    pub fn truth(self) -> Option<bool> {
        (self.low == self.high).then_some(self.low != 0)
    }

    /// Widens ends that are too far out, so that no low end is +∞ and no high end −∞.
    fn clamped(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-FAR, FAR - 1), high: high.clamp(1 - FAR, FAR) }
    }

    fn of_truth(surely: bool, possibly: bool) -> Self {
        Self { low: surely.into(), high: possibly.into() }
    }

    fn not(self) -> Self {
        Self { low: 1 - self.high, high: 1 - self.low }
    }

    fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    fn plus(self, other: Self) -> Self {
        let low = if self.low.min(other.low) == -FAR { -FAR } else { self.low + other.low };
        let high = if self.high.max(other.high) == FAR { FAR } else { self.high + other.high };
        Self::clamped(low, high)
    }

    fn times(self, other: Self) -> Self {
        let [a, b] = [self.low, self.high].map(|end| end.saturating_mul(other.low));
        let [c, d] = [self.low, self.high].map(|end| end.saturating_mul(other.high));
        Self::clamped(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }

    fn divided_by(self, divisor: Self) -> Self {
        if divisor.low <= 0 {
            return Self::ANYTHING;
        }
        let by = |end: i128, divisor| if end.abs() == FAR { end } else { end.div_euclid(divisor) };
        let low = by(self.low, divisor.low).min(by(self.low, divisor.high));
        Self { low, high: by(self.high, divisor.low).max(by(self.high, divisor.high)) }
    }

    fn remainder(self, divisor: Self) -> Self {
        match divisor.low {
            ..=0 => Self::ANYTHING,
            low if low == divisor.high && self.low == self.high => {
                Self::clamped(self.low.rem_euclid(low), self.low.rem_euclid(low))
            }
            _ => Self { low: 0, high: divisor.plus(Self::exactly(-1)).high },
        }
    }

    fn combine(self, op: Op, other: Self) -> Self {
        let Self { low, high } = self;
        match op {
            Op::And | Op::Min => Self { low: low.min(other.low), high: high.min(other.high) },
            Op::Or | Op::Max => Self { low: low.max(other.low), high: high.max(other.high) },
            Op::Less => Self::of_truth(high < other.low, low < other.high),
            Op::Greater => other.combine(Op::Less, self),
            Op::AtLeast => self.combine(Op::Less, other).not(),
            Op::AtMost => other.combine(Op::Less, self).not(),
            Op::Unequal => {
                self.combine(Op::Less, other).combine(Op::Or, other.combine(Op::Less, self))
            }
            Op::Equal => self.combine(Op::Unequal, other).not(),
            Op::Add => self.plus(other),
            Op::Subtract => self.plus(other.negated()),
            Op::Multiply => self.times(other),
            Op::Divide => self.divided_by(other),
            Op::Remainder => self.remainder(other),
        }
    }
}

impl Scope<'_, Interval> {
    fn get(&self, name: Name) -> Interval {
        let all =
            |op| self.heaps.iter().copied().reduce(|a, b| a.combine(op, b)).unwrap_or_default();
        match name {
            Name::X => self.heaps[self.picked],
            Name::Y => self.others().fold(Interval::exactly(0), Interval::plus),
            Name::K => self.k,
            Name::Sum => all(Op::Add),
            Name::Product => all(Op::Multiply),
            Name::Largest => all(Op::Max),
            Name::Smallest => all(Op::Min),
            Name::Unknown(name) => self.unknown(name),
        }
    }
}

impl Expression {
    pub(super) fn interval(&self, scope: &Scope<Interval>) -> Interval {
        match self {
            Self::Number(number) => Interval::exactly(*number),
            Self::Name(name) => scope.get(*name),
            Self::Not(inner) => inner.interval(scope).not(),
            Self::Binary(op, left, right) => {
                let (a, b) = (left.interval(scope), right.interval(scope));
                match (op, &**right) {
                    // `x - x / 3` never falls as x grows, so its ends come from the ends of x.
                    (Op::Subtract, Self::Binary(Op::Divide, whole, parts))
                        if whole == left && matches!(**parts, Self::Number(1..)) =>
                    {
                        let rest =
                            |end: i128, part| if end.abs() == FAR { end } else { end - part };
                        Interval { low: rest(a.low, b.low), high: rest(a.high, b.high) }
                    }
                    _ => a.combine(*op, b),
                }
            }
        }
    }
}
