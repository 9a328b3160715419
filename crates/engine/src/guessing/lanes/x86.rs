//! AVX2 and AVX-512 registers as lanes.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::bytes::nibbles;
use super::{Bytes, Lanes, Work};

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn run_avx2<W: Work>(work: W) -> W::Output {
    work.run::<Avx2, Avx2>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn run_avx512<W: Work>(work: W) -> W::Output {
    work.run::<Avx512, Avx512>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);
operators!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Lanes for Avx2 {
    const WORDS: usize = 4;

    intrinsics! {
        fn zero() -> Self { Self(_mm256_setzero_si256()) }
        fn load(words: &[u64]) -> Self { Self(_mm256_loadu_si256(words[..4].as_ptr().cast())) }
        fn store(self, words: &mut [u64]) { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) != 0 }
        fn word(&self, index: usize) -> u64 { transmute::<&__m256i, &[u64; 4]>(&self.0)[index] }
    }
}

impl Lanes for Avx512 {
    const WORDS: usize = 8;

    intrinsics! {
        fn zero() -> Self { Self(_mm512_setzero_si512()) }
        fn load(words: &[u64]) -> Self { Self(_mm512_loadu_si512(words[..8].as_ptr().cast())) }
        fn store(self, words: &mut [u64]) { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
        fn is_zero(self) -> bool { _mm512_test_epi64_mask(self.0, self.0) == 0 }
        fn word(&self, index: usize) -> u64 { transmute::<&__m512i, &[u64; 8]>(&self.0)[index] }
    }

    #[inline(always)]
    fn ternary<const TABLE: i32>(
        [a, b, c]: [Self; 3],
        _: impl Fn(Self, Self, Self) -> Self,
    ) -> Self {
        // SAFETY: see `macros.rs`.
        Self(unsafe { _mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0) })
    }
}

impl Avx2 {
    intrinsics! {
        fn shifted_by_four(self) -> Self { Self(_mm256_srli_epi16::<4>(self.0)) }
    }
}

impl Avx512 {
    intrinsics! {
        fn shifted_by_four(self) -> Self { Self(_mm512_srli_epi16::<4>(self.0)) }
    }
}

/// The methods of [`Bytes`] that are the same at both widths.
macro_rules! at_either_width {
    () => {
        intrinsics! {
            fn one_hot(self) -> [Self; 2] { nibbles::one_hot(self) }
            fn count_ones(self) -> Self {
                let (low, high) = (self & Self::splat(15), self.shifted_by_four() & Self::splat(15));
                low.look_up(&nibbles::ONES).plus(high.look_up(&nibbles::ONES))
            }
            fn prefetch(bytes: *const u8) { _mm_prefetch::<_MM_HINT_T0>(bytes.cast()) }
        }
    };
}

impl Bytes for Avx2 {
    const LANES: usize = 32;

    at_either_width!();
    pairwise!(and _mm256_and_si256, or _mm256_or_si256, equals _mm256_cmpeq_epi8,
        minus _mm256_sub_epi8, plus _mm256_adds_epu8,
        wrapping_plus _mm256_add_epi8, min _mm256_min_epu8, max _mm256_max_epu8);

    intrinsics! {
        fn look_up(self, table: &[u8; 16]) -> Self {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            Self(_mm256_shuffle_epi8(table, self.0))
        }
        fn splat(byte: u8) -> Self { Self(_mm256_set1_epi8(byte as i8)) }
        fn read(bytes: &[u8]) -> Self { Self(_mm256_loadu_si256(bytes[..32].as_ptr().cast())) }
        fn write(self, bytes: &mut [u8]) { _mm256_storeu_si256(bytes[..32].as_mut_ptr().cast(), self.0) }
        fn is_below(self, other: Self) -> Self { Self(_mm256_cmpgt_epi8(other.0, self.0)) }
        fn at_least(self, least: u8) -> u64 {
            let raised = Self(_mm256_max_epu8(self.0, Self::splat(least).0));
            u64::from(_mm256_movemask_epi8(raised.equals(self).0) as u32)
        }
    }
}

impl Bytes for Avx512 {
    const LANES: usize = 64;

    at_either_width!();
    pairwise!(and _mm512_and_si512, or _mm512_or_si512, minus _mm512_sub_epi8, plus _mm512_adds_epu8,
        wrapping_plus _mm512_add_epi8, min _mm512_min_epu8, max _mm512_max_epu8);

    intrinsics! {
        fn look_up(self, table: &[u8; 16]) -> Self {
            let table = _mm512_broadcast_i32x4(_mm_loadu_si128(table.as_ptr().cast()));
            Self(_mm512_shuffle_epi8(table, self.0))
        }
        fn splat(byte: u8) -> Self { Self(_mm512_set1_epi8(byte as i8)) }
        fn read(bytes: &[u8]) -> Self { Self(_mm512_loadu_si512(bytes[..64].as_ptr().cast())) }
        fn write(self, bytes: &mut [u8]) { _mm512_storeu_si512(bytes[..64].as_mut_ptr().cast(), self.0) }
        fn equals(self, other: Self) -> Self { Self(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self.0, other.0))) }
        fn is_below(self, other: Self) -> Self { Self(_mm512_movm_epi8(_mm512_cmplt_epi8_mask(self.0, other.0))) }
        fn at_least(self, least: u8) -> u64 { _mm512_cmpge_epu8_mask(self.0, Self::splat(least).0) }
    }
}
