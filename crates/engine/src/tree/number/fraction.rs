//! Arithmetic on long fractions, after Knuth (TAOCP 4.5.1).
//!
//! A chain of chance nodes combines a long value with a short probability at every step. Here that
//! takes time linear in the long one; num-rational, which the tests compare with, reduces each
//! result in quadratic time and compares by recursion.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

/// A fraction in lowest terms with a positive denominator.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fraction {
    pub above: BigInt,
    pub below: BigInt,
}

impl Fraction {
    /// `below` must be positive.
    pub fn reduced(above: &BigInt, below: &BigInt) -> Self {
        let common = gcd(above, below);
        Self { above: above / &common, below: below / common }
    }

    pub fn add(&self, other: &Self) -> Self {
        let shared = gcd(&self.below, &other.below);
        let (mine, theirs) = (&self.below / &shared, &other.below / &shared);
        // Only a factor of both denominators can cancel.
        let Self { above, below } =
            Self::reduced(&(&self.above * &theirs + &other.above * &mine), &shared);
        Self { above, below: below * mine * theirs }
    }

    pub fn multiply(&self, other: &Self) -> Self {
        let first = Self::reduced(&self.above, &other.below);
        let second = Self::reduced(&other.above, &self.below);
        Self { above: first.above * second.above, below: first.below * second.below }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        if self.below == other.below {
            return self.above.cmp(&other.above);
        }
        (&self.above * &other.below).cmp(&(&other.above * &self.below))
    }
}

/// One step of Euclid's first, because the binary method is slow on numbers of unlike lengths.
fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (short, long) = if a.bits() < b.bits() { (a, b) } else { (b, a) };
    if short.is_zero() { long.abs() } else { short.gcd(&(long % short)) }
}
