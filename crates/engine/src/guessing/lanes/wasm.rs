//! WebAssembly's 128-bit registers as lanes. They exist wherever this module is compiled.

use std::arch::wasm32::*;

use super::bytes::nibbles;
use super::{Bytes, Lanes};

#[derive(Clone, Copy)]
pub struct Simd128(v128);

operators!(Simd128: v128_and, v128_or, v128_xor);

impl Lanes for Simd128 {
    const WORDS: usize = 2;

    intrinsics! {
        fn zero() -> Self { Self(u64x2_splat(0)) }
        fn load(words: &[u64]) -> Self { Self(v128_load(words[..2].as_ptr().cast())) }
        fn store(self, words: &mut [u64]) { v128_store(words[..2].as_mut_ptr().cast(), self.0) }
        fn is_zero(self) -> bool { !v128_any_true(self.0) }
        fn word(&self, index: usize) -> u64 { std::mem::transmute::<&v128, &[u64; 2]>(&self.0)[index] }
    }
}

impl Bytes for Simd128 {
    const LANES: usize = 16;

    pairwise!(and v128_and, or v128_or, equals u8x16_eq, is_below i8x16_lt, minus u8x16_sub,
        plus u8x16_add_sat, wrapping_plus u8x16_add, min u8x16_min, max u8x16_max);

    intrinsics! {
        fn splat(byte: u8) -> Self { Self(u8x16_splat(byte)) }
        fn read(bytes: &[u8]) -> Self { Self(v128_load(bytes[..16].as_ptr().cast())) }
        fn write(self, bytes: &mut [u8]) { v128_store(bytes[..16].as_mut_ptr().cast(), self.0) }
        fn at_least(self, least: u8) -> u64 { u8x16_bitmask(u8x16_ge(self.0, u8x16_splat(least))).into() }
        fn look_up(self, table: &[u8; 16]) -> Self { Self(u8x16_swizzle(Self::read(table).0, self.0)) }
        fn one_hot(self) -> [Self; 2] { nibbles::one_hot(self.and(Self::splat(15))) }
        fn count_ones(self) -> Self { Self(u8x16_popcnt(self.0)) }
    }
}
