//! The value of a formula at one position.

use super::Arithmetic;
use super::expression::{Expression, Name, Op};

/// What the names of a formula stand for.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a, T> {
    pub heaps: &'a [T],
    pub picked: usize,
    pub k: T,
    pub unknowns: &'a [char],
    pub values: &'a [T],
}

impl<'a, T: Copy + Default> Scope<'a, T> {
    pub fn new(heaps: &'a [T], unknowns: &'a [char], values: &'a [T]) -> Self {
        Self { heaps, picked: 0, k: T::default(), unknowns, values }
    }

    pub fn others(&self) -> impl Iterator<Item = T> {
        let heaps = self.heaps.iter().enumerate();
        heaps.filter(|&(index, _)| index != self.picked).map(|(_, &heap)| heap)
    }

    pub fn unknown(&self, name: char) -> T {
        let index = self.unknowns.iter().position(|&unknown| unknown == name);
        self.values[index.expect("every unknown was given a value")]
    }
}

impl Scope<'_, i64> {
    #[inline]
    fn get(&self, name: Name) -> Option<i64> {
        let mut heaps = self.heaps.iter().copied();
        match name {
            Name::X => Some(self.heaps[self.picked]),
            Name::Y => self.others().try_fold(0, i64::checked_add),
            Name::K => Some(self.k),
            Name::Sum => heaps.try_fold(0, i64::checked_add),
            Name::Product => heaps.try_fold(1, i64::checked_mul),
            Name::Largest => heaps.max(),
            Name::Smallest => heaps.min(),
            Name::Unknown(name) => Some(self.unknown(name)),
        }
    }
}

impl Expression {
    #[inline]
    pub(super) fn value(&self, scope: &Scope<i64>) -> Result<i64, Arithmetic> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => scope.get(*name).ok_or(Arithmetic::Overflow),
            Self::Not(inner) => Op::Equal.apply(inner, &Self::Number(0), scope),
            Self::Binary(op, left, right) => op.apply(left, right, scope),
        }
    }

    pub(super) fn holds(&self, scope: &Scope<i64>) -> Result<bool, Arithmetic> {
        self.value(scope).map(|value| value != 0)
    }
}

impl Op {
    fn apply(
        self,
        left: &Expression,
        right: &Expression,
        scope: &Scope<i64>,
    ) -> Result<i64, Arithmetic> {
        let a = left.value(scope)?;
        // `y != 0 and x % y == 0` must not divide by zero.
        if (self == Self::And && a == 0) || (self == Self::Or && a != 0) {
            return Ok(a);
        }
        let b = right.value(scope)?;
        let value = match self {
            Self::Or | Self::And => Some(b),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide | Self::Remainder if b == 0 => return Err(Arithmetic::DivisionByZero),
            Self::Divide => divide_down(a, b).map(|(quotient, _)| quotient),
            Self::Remainder => divide_down(a, b).map(|(_, remainder)| remainder),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
        };
        value.ok_or(Arithmetic::Overflow)
    }
}

/// The quotient rounded down, and what remains.
fn divide_down(a: i64, b: i64) -> Option<(i64, i64)> {
    let (quotient, remainder) = (a.checked_div(b)?, a % b);
    let rounded_up = remainder != 0 && (remainder < 0) != (b < 0);
    Some(if rounded_up { (quotient - 1, remainder + b) } else { (quotient, remainder) })
}
