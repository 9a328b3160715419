//! Exact rational numbers that cost no allocation while they are short.

mod fraction;
mod parse;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::Arc;
use std::{fmt, ops};

use num_bigint::BigUint;
use num_integer::Integer;

use fraction::Fraction;
pub use parse::ParseNumberError;

/// An exact rational number of any size. It prints as `-3` or `1/3`, in lowest terms.
///
/// ```
/// use bestplay_engine::tree::Number;
///
/// let (tenth, third): (Number, Number) = ("0.1".parse()?, "1/3".parse()?);
/// assert_eq!((&tenth + &third).to_string(), "13/30");
/// # Ok::<(), bestplay_engine::tree::ParseNumberError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// In lowest terms, and `Short` whenever it fits, so that equal numbers look the same.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Short(i64, u32),
    Long(Arc<Fraction>),
}

impl Number {
    /// Zero.
    pub const ZERO: Self = Self(Repr::Short(0, 1));

    /// About how much memory the number takes, as [`Limit::Bytes`](super::Limit::Bytes) counts it.
    pub fn bytes(&self) -> usize {
        match self.words() {
            0 => size_of::<Self>(),
            words => size_of::<Self>() + 2 * size_of::<Fraction>() + 8 * words,
        }
    }

    pub(super) fn from_count(count: BigUint) -> Self {
        Self::from_fraction(Fraction { above: count.into(), below: 1.into() })
    }

    /// The 64-bit words that the number keeps on the heap.
    pub(super) fn words(&self) -> usize {
        match &self.0 {
            Repr::Short(..) => 0,
            Repr::Long(long) => (long.above.bits() + long.below.bits()).div_ceil(64) as usize,
        }
    }

    pub(super) fn total_bytes(numbers: &[Self]) -> usize {
        numbers.iter().map(Self::bytes).sum()
    }

    fn from_ratio(above: i128, below: u64) -> Self {
        let (above, below) = if below == 1 {
            (above, 1)
        } else {
            let common = below.gcd(&((above.unsigned_abs() % u128::from(below)) as u64));
            (above / i128::from(common), below / common)
        };
        match (above.try_into(), below.try_into()) {
            (Ok(above), Ok(below)) => Self(Repr::Short(above, below)),
            _ => Self(Repr::Long(Arc::new(Fraction { above: above.into(), below: below.into() }))),
        }
    }

    fn from_fraction(fraction: Fraction) -> Self {
        match ((&fraction.above).try_into(), (&fraction.below).try_into()) {
            (Ok(above), Ok(below)) => Self(Repr::Short(above, below)),
            _ => Self(Repr::Long(Arc::new(fraction))),
        }
    }

    fn fraction(&self) -> Cow<'_, Fraction> {
        match self.0 {
            Repr::Short(a, b) => Cow::Owned(Fraction { above: a.into(), below: b.into() }),
            Repr::Long(ref long) => Cow::Borrowed(long),
        }
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(Repr::Short(whole, 1))
    }
}

impl ops::Add for &Number {
    type Output = Number;

    fn add(self, other: Self) -> Number {
        match (&self.0, &other.0) {
            (&Repr::Short(a, b), &Repr::Short(c, d)) => {
                Number::from_ratio(wide(a, d) + wide(c, b), u64::from(b) * u64::from(d))
            }
            _ => Number::from_fraction(self.fraction().add(&other.fraction())),
        }
    }
}

impl ops::Sub for &Number {
    type Output = Number;

    fn sub(self, other: Self) -> Number {
        self + &(other * &Number::from(-1))
    }
}

impl ops::Mul for &Number {
    type Output = Number;

    fn mul(self, other: Self) -> Number {
        match (&self.0, &other.0) {
            (&Repr::Short(a, b), &Repr::Short(c, d)) => {
                Number::from_ratio(wide(a, c), u64::from(b) * u64::from(d))
            }
            _ => Number::from_fraction(self.fraction().multiply(&other.fraction())),
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (&Repr::Short(a, b), &Repr::Short(c, d)) => wide(a, d).cmp(&wide(c, b)),
            _ => self.fraction().compare(&other.fraction()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Repr::Short(whole, 1) => write!(f, "{whole}"),
            Repr::Short(above, below) => write!(f, "{above}/{below}"),
            Repr::Long(long) if long.below.bits() == 1 => write!(f, "{}", long.above),
            Repr::Long(long) => write!(f, "{}/{}", long.above, long.below),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn wide(a: i64, b: impl Into<i128>) -> i128 {
    i128::from(a) * b.into()
}
