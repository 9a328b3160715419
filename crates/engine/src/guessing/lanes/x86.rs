//! AVX2 and AVX-512 registers as lanes.
//!
//! The two types are private, and only `run_avx2` and `run_avx512` name them. So their methods
//! run only where the processor has the instructions, which is the safety argument for each
//! intrinsic below. Loads and stores go through slices cut to the register's size, and a
//! register has the size and at least the alignment of its words.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Kernel, Lanes};

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn run_avx2<K: Kernel, const LENGTH: usize>(kernel: K) -> K::Output {
    kernel.run::<Avx2, LENGTH>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn run_avx512<K: Kernel, const LENGTH: usize>(kernel: K) -> K::Output {
    kernel.run::<Avx512, LENGTH>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Defines methods whose bodies are intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt)*) $(-> $result:ty)? $body:block)+) => {$(
        #[inline(always)]
        fn $name($($argument)*) $(-> $result)? {
            // SAFETY: see the module's comment.
            unsafe { $body }
        }
    )+};
}

macro_rules! operators {
    ($lanes:ident: $($operator:ident $method:ident $intrinsic:ident),+; $splat:ident) => {
        $(impl $operator for $lanes {
            type Output = Self;
            intrinsics! { fn $method(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) } }
        })+
        impl Not for $lanes {
            type Output = Self;
            intrinsics! { fn not(self) -> Self { self ^ Self($splat(-1)) } }
        }
    };
}

operators!(Avx2: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256; _mm256_set1_epi32);
operators!(Avx512: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512; _mm512_set1_epi32);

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
        // SAFETY: see the module's comment.
        Self(unsafe { _mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0) })
    }
}
