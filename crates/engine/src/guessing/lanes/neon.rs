//! Arm's 128-bit registers as lanes. They exist wherever this module is compiled.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::bytes::nibbles;
use super::{Bytes, Lanes};

#[derive(Clone, Copy)]
pub struct Neon(uint8x16_t);

operators!(Neon: vandq_u8, vorrq_u8, veorq_u8);

impl Lanes for Neon {
    const WORDS: usize = 2;

    intrinsics! {
        fn zero() -> Self { Self::splat(0) }
        fn load(words: &[u64]) -> Self { Self(vld1q_u8(words[..2].as_ptr().cast())) }
        fn store(self, words: &mut [u64]) { vst1q_u8(words[..2].as_mut_ptr().cast(), self.0) }
        fn is_zero(self) -> bool { vmaxvq_u32(vreinterpretq_u32_u8(self.0)) == 0 }
        fn word(&self, index: usize) -> u64 { transmute::<&uint8x16_t, &[u64; 2]>(&self.0)[index] }
    }
}

impl Bytes for Neon {
    const LANES: usize = 16;

    pairwise!(and vandq_u8, or vorrq_u8, equals vceqq_u8, minus vsubq_u8, plus vqaddq_u8,
        wrapping_plus vaddq_u8, min vminq_u8, max vmaxq_u8);

    intrinsics! {
        fn splat(byte: u8) -> Self { Self(vdupq_n_u8(byte)) }
        fn read(bytes: &[u8]) -> Self { Self(vld1q_u8(bytes[..16].as_ptr())) }
        fn write(self, bytes: &mut [u8]) { vst1q_u8(bytes[..16].as_mut_ptr(), self.0) }
        fn is_below(self, other: Self) -> Self {
            Self(vcltq_s8(vreinterpretq_s8_u8(self.0), vreinterpretq_s8_u8(other.0)))
        }
        fn at_least(self, least: u8) -> u64 {
            let places = vorrq_u8(Self::read(&nibbles::LOW_BIT).0, Self::read(&nibbles::HIGH_BIT).0);
            let bits = vandq_u8(vcgeq_u8(self.0, vdupq_n_u8(least)), places);
            u64::from(vaddv_u8(vget_high_u8(bits))) << 8 | u64::from(vaddv_u8(vget_low_u8(bits)))
        }
        fn look_up(self, table: &[u8; 16]) -> Self { Self(vqtbl1q_u8(Self::read(table).0, self.0)) }
        fn one_hot(self) -> [Self; 2] { nibbles::one_hot(self.and(Self::splat(15))) }
        fn count_ones(self) -> Self { Self(vcntq_u8(self.0)) }
    }
}
