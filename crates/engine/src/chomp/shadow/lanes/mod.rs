//! A cache line in vector registers, on each vector path. All unsafe code of the solver is here.
//!
//! The solver is generic over [`Lanes`], and is inlined into [`Lanes::enter`] to be compiled with
//! that path's instructions.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
pub(super) mod x86;

use std::{array, slice};

use super::bits::Line;

/// A value of such a type proves that the processor has the path's instructions.
pub(super) trait Lanes: Copy + Sync {
    type Vector: Copy;

    /// Runs `work`, and whatever is inlined into it, with the path's instructions enabled.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, line: &Line) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Line;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// One bit for each word that is all ones.
    fn full_words(self, vector: Self::Vector) -> u8;

    /// The lowest clear bit of two lines.
    #[inline(always)]
    fn first_clear(self, [low, high]: [Self::Vector; 2]) -> Option<usize> {
        let word =
            u16::from_le_bytes([self.full_words(low), self.full_words(high)]).trailing_ones();
        let bits = *words(&[self.store(low), self.store(high)]).get(word as usize)?;
        Some((word * 64 + bits.trailing_ones()) as usize)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Lanes for Scalar {
    type Vector = Line;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, line: &Line) -> Line {
        *line
    }

    #[inline(always)]
    fn store(self, line: Line) -> Line {
        line
    }

    #[inline(always)]
    fn or(self, a: Line, b: Line) -> Line {
        Line(array::from_fn(|word| a.0[word] | b.0[word]))
    }

    #[inline(always)]
    fn full_words(self, line: Line) -> u8 {
        line.0.iter().rfold(0, |full, &word| full << 1 | u8::from(word == u64::MAX))
    }
}

#[inline(always)]
pub(super) fn words(lines: &[Line]) -> &[u64] {
    // SAFETY: a `Line` is an array of words with no padding, and is aligned for them.
    unsafe { slice::from_raw_parts(lines.as_ptr().cast(), size_of_val(lines) / 8) }
}

#[inline(always)]
pub(super) fn words_mut(lines: &mut [Line]) -> &mut [u64] {
    // SAFETY: as in `words`; the borrow is exclusive, and any words make a valid `Line`.
    unsafe { slice::from_raw_parts_mut(lines.as_mut_ptr().cast(), size_of_val(lines) / 8) }
}
