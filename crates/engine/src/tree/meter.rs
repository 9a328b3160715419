//! Arithmetic that counts its own cost, so that [`Limit::Steps`] and [`Limit::Bytes`] fall at the
//! same point on every machine.

use num_bigint::BigUint;

use super::{Limit, Number};

/// How many products of machine words cost as much as one step.
const WORD_PRODUCTS_PER_STEP: usize = 16;

/// The steps still allowed and the bytes in use.
#[derive(Clone, Debug)]
pub struct Meter {
    steps_left: usize,
    bytes: usize,
}

impl Meter {
    pub fn new() -> Self {
        Self { steps_left: Limit::Steps.value(), bytes: 0 }
    }

    /// Grants the steps that nodes take in any tree, so that size alone never meets the limit.
    pub fn allow(&mut self, nodes: usize) {
        self.steps_left += 64 * nodes;
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Limit::Steps)?;
        Ok(())
    }

    pub fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        self.bytes = self.bytes.saturating_add(bytes);
        Limit::Bytes.check(self.bytes)
    }

    pub fn release(&mut self, bytes: usize) {
        self.bytes -= bytes;
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn add(&mut self, a: &Number, b: &Number) -> Result<Number, Limit> {
        self.spend(fraction_steps(a, b)).map(|()| a + b)
    }

    pub fn multiply(&mut self, a: &Number, b: &Number) -> Result<Number, Limit> {
        self.spend(fraction_steps(a, b)).map(|()| a * b)
    }

    /// Pays for comparing `numbers` with others like them, `times` times each.
    pub fn compare(&mut self, numbers: &[Number], times: usize) -> Result<(), Limit> {
        let steps = |number: &Number| match number.words() {
            0 => 1,
            words => 8 + words.saturating_mul(words.min(256)) / WORD_PRODUCTS_PER_STEP,
        };
        numbers.iter().try_for_each(|number| self.spend(steps(number).saturating_mul(times)))
    }

    pub fn multiply_counts(&mut self, a: &BigUint, b: &BigUint) -> Result<BigUint, Limit> {
        self.spend(word_steps(words(a), words(b))).map(|()| a * b)
    }

    /// `b` must divide `a`.
    pub fn divide_counts(&mut self, a: &BigUint, b: &BigUint) -> Result<BigUint, Limit> {
        self.spend(word_steps(words(a) - words(b) + 1, words(b))).map(|()| a / b)
    }
}

pub fn words(count: &BigUint) -> usize {
    count.bits().div_ceil(64) as usize
}

fn word_steps(a: usize, b: usize) -> usize {
    2 + a.saturating_mul(b) / WORD_PRODUCTS_PER_STEP
}

/// A few passes over the longer number, and a bit-by-bit common divisor of the shorter.
fn fraction_steps(a: &Number, b: &Number) -> usize {
    match (a.words().min(b.words()), a.words().max(b.words())) {
        (_, 0) => 1,
        (short, long) => 24 + word_steps(short + 8, long) + word_steps(short + 16, 16 * short),
    }
}
