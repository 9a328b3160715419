//! The few shapes of formula that exams use, recognised in a rule's tree. The description and the
//! form have words for these, and show any other formula as it is.

use bestplay_engine::heap::Expression::{self, Name as Named, Number};
use bestplay_engine::heap::{Name, Op};

/// What a move does to its heap.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Pass,
    /// A number, `k` or `y`.
    Add(&'a Expression),
    Take(&'a Expression),
    Multiply(i64),
    /// Multiplies by a fraction, rounding down.
    Scale(i64, i64),
    DivideDown(i64),
    DivideUp(i64),
    /// Takes one of so many equal parts, rounded down.
    TakePart(i64),
    Other,
}

impl<'a> Change<'a> {
    pub fn of(result: &'a Expression) -> Self {
        let Some((left, op, right)) = result.operation() else {
            return if *result == Named(Name::X) { Self::Pass } else { Self::Other };
        };
        match (left, op, right) {
            (Named(Name::X), Op::Add, Number(0..) | Named(Name::K | Name::Y)) => Self::Add(right),
            (Named(Name::X), Op::Subtract, Number(0..) | Named(Name::K | Name::Y)) => {
                Self::Take(right)
            }
            (Named(Name::X), Op::Subtract, _) => match on_heap(right) {
                Some((Op::Divide, parts @ 2..)) => Self::TakePart(parts),
                _ => Self::Other,
            },
            (Named(Name::X), Op::Multiply, &Number(factor @ 2..)) => Self::Multiply(factor),
            (Named(Name::X), Op::Divide, &Number(divisor @ 2..)) => Self::DivideDown(divisor),
            (_, Op::Divide, &Number(divisor @ 2..)) => match on_heap(left) {
                Some((Op::Add, added)) if added == divisor - 1 => Self::DivideUp(divisor),
                Some((Op::Multiply, factor @ 1..)) => Self::Scale(factor, divisor),
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }
}

/// What a move asks of its heap.
#[derive(Clone, Copy)]
pub(crate) enum Guard {
    Multiple(i64),
    NotMultiple(i64),
    /// A comparison with a number.
    Size(Op, i64),
    /// A comparison with the other heaps.
    Others(Op),
    Other,
}

impl Guard {
    pub fn of(condition: &Expression) -> Self {
        match condition.operation() {
            Some((Named(Name::X), op, &Number(size))) => Self::Size(op, size),
            Some((Named(Name::X), op, Named(Name::Y))) => Self::Others(op),
            Some((left, op, &Number(rest))) => match (on_heap(left), op, rest) {
                (Some((Op::Remainder, n)), Op::Equal, 0)
                | (Some((Op::Remainder, n @ 2)), Op::Unequal, 1) => Self::Multiple(n),
                (Some((Op::Remainder, n)), Op::Unequal, 0)
                | (Some((Op::Remainder, n @ 2)), Op::Equal, 1) => Self::NotMultiple(n),
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }
}

/// An ending such as `sum >= 77` as its measure of the heaps, its sign and its number or unknown.
pub(crate) fn threshold(ending: &Expression) -> Option<(Name, Op, &Expression)> {
    match ending.operation()? {
        (&Named(measure), sign, amount @ (Number(_) | Named(Name::Unknown(_)))) => {
            MEASURES.contains(&measure).then_some((measure, sign, amount))
        }
        _ => None,
    }
}

/// The names that speak of all the heaps.
pub(crate) const MEASURES: [Name; 4] = [Name::Sum, Name::Product, Name::Largest, Name::Smallest];

/// `x + 3` as its operator and its number.
fn on_heap(formula: &Expression) -> Option<(Op, i64)> {
    let (Named(Name::X), op, &Number(number)) = formula.operation()? else { return None };
    Some((op, number))
}
