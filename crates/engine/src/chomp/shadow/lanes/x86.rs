//! The AVX2 and AVX-512 paths.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lanes, Line};

/// Declares a path's type, and the methods that differ between paths only in their types.
macro_rules! path {
    ($name:ident, [$($feature:tt),+], $vector:ty, { $($operations:item)* }) => {
        #[derive(Clone, Copy)]
        pub struct $name(());

        impl $name {
            pub fn new() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        impl Lanes for $name {
            type Vector = $vector;

            #[inline(always)]
            fn enter<T>(self, work: impl FnOnce() -> T) -> T {
                $(#[target_feature(enable = $feature)])+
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

path!(Avx2, ["avx2", "bmi1", "bmi2"], [__m256i; 2], {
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

path!(Avx512, ["avx512f", "avx512cd", "avx512dq", "bmi1", "bmi2"], __m512i, {
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the processor has AVX-512 F.
        unsafe { _mm512_or_si512(a, b) }
    }

    fn full_words(self, vector: __m512i) -> u8 {
        // SAFETY: `self` proves that the processor has AVX-512 F.
        unsafe { _mm512_cmpeq_epi64_mask(vector, _mm512_set1_epi64(-1)) }
    }

    // A small leaf waits on this for every loss, and staying in vector registers is quickest.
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
