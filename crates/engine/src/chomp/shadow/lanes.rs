//! A cache line in vector registers, on each vector path. All unsafe code of the solver is here.
//!
//! The solver is generic over [`Lanes`], and is inlined into [`Lanes::enter`] to be compiled with
//! that path's instructions.

#![allow(unsafe_code)]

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
        let word = u16::from_le_bytes([self.full_words(low), self.full_words(high)]).trailing_ones();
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

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Lanes, Line};
    use crate::VectorPath;

    /// Declares a path's type, and the methods that differ between paths only in their types.
    macro_rules! path {
        ($name:ident, $features:literal, $vector:ty, { $($operations:item)* }) => {
            #[derive(Clone, Copy)]
            pub struct $name(());

            impl $name {
                pub fn new() -> Option<Self> {
                    VectorPath::$name.is_available().then_some(Self(()))
                }
            }

            impl Lanes for $name {
                type Vector = $vector;

                #[inline(always)]
                fn enter<T>(self, work: impl FnOnce() -> T) -> T {
                    #[target_feature(enable = $features)]
                    fn enabled<T>(work: impl FnOnce() -> T) -> T {
                        work()
                    }
                    // SAFETY: `self` proves that the processor has these features.
                    unsafe { enabled(work) }
                }

                #[inline(always)]
                fn load(self, line: &Line) -> $vector {
                    // SAFETY: both types are 64 bytes, with no invalid values.
                    unsafe { transmute::<Line, $vector>(*line) }
                }

                #[inline(always)]
                fn store(self, vector: $vector) -> Line {
                    // SAFETY: as in `load`.
                    unsafe { transmute::<$vector, Line>(vector) }
                }

                $(#[inline(always)] $operations)*
            }
        };
    }

    path!(Avx2, "avx2,bmi1,bmi2", [__m256i; 2], {
        fn or(self, a: [__m256i; 2], b: [__m256i; 2]) -> [__m256i; 2] {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
        }

        fn full_words(self, [low, high]: [__m256i; 2]) -> u8 {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe {
                let ones = _mm256_set1_epi64x(-1);
                let low = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(low, ones)));
                let high = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(high, ones)));
                (low | high << 4) as u8
            }
        }
    });

    path!(Avx512, "avx512f,avx512bw,avx512dq,avx512vl,avx512cd,bmi1,bmi2", __m512i, {
        fn or(self, a: __m512i, b: __m512i) -> __m512i {
            // SAFETY: `self` proves that the processor has AVX-512 F.
            unsafe { _mm512_or_si512(a, b) }
        }

        fn full_words(self, vector: __m512i) -> u8 {
            // SAFETY: `self` proves that the processor has AVX-512 F.
            unsafe { _mm512_cmpeq_epi64_mask(vector, _mm512_set1_epi64(-1)) }
        }

        fn first_clear(self, [low, high]: [__m512i; 2]) -> Option<usize> {
            // SAFETY: `self` proves that the processor has AVX-512 F and CD.
            let first = unsafe {
                let ones = _mm512_set1_epi64(-1);
                let mut first = ones;
                for (line, start) in [(high, 512), (low, 0)] {
                    let tops = _mm512_setr_epi64(63, 127, 191, 255, 319, 383, 447, 511);
                    let tops = _mm512_add_epi64(tops, _mm512_set1_epi64(start));
                    let lowest = _mm512_andnot_si512(line, _mm512_sub_epi64(line, ones));
                    let bits = _mm512_sub_epi64(tops, _mm512_lzcnt_epi64(lowest));
                    first = _mm512_mask_compress_epi64(first, !self.full_words(line), bits);
                }
                _mm_cvtsi128_si64(_mm512_castsi512_si128(first)) as usize
            };
            (first < 1024).then_some(first)
        }
    });
}
