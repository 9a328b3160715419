//! A register of one-byte lanes for each vector path.

use std::array::from_fn;

/// A comparison gives 0xff in the lanes where it holds, and 0 in the others.
pub(in crate::guessing) trait Bytes: Copy {
    /// The lanes in a register: 16, 32 or 64.
    const LANES: usize;

    fn splat(byte: u8) -> Self;
    /// Reads the first [`Self::LANES`] bytes.
    fn read(bytes: &[u8]) -> Self;
    /// Writes the first [`Self::LANES`] bytes.
    fn write(self, bytes: &mut [u8]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Compares the bytes as signed numbers.
    fn is_below(self, other: Self) -> Self;
    /// The difference, which wraps. Taking away a comparison adds 1 where it holds.
    fn minus(self, other: Self) -> Self;
    /// The sum, or 255 if that is less.
    fn plus(self, other: Self) -> Self;
    fn wrapping_plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The table's entry for each lane that is below 16; anything, in the others.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// One bit for each lane that is at least `least`.
    fn at_least(self, least: u8) -> u64;
    /// The two bytes of `1u16 << (lane & 15)`; anything, in a lane from 128.
    fn one_hot(self) -> [Self; 2];
    fn count_ones(self) -> Self;

    /// A hint that these bytes will soon be read.
    #[inline(always)]
    fn prefetch(_bytes: *const u8) {}
}

/// Look-up tables by a byte's low four bits, for the paths that have such an instruction.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
pub(super) mod nibbles {
    pub const LOW_BIT: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    pub const HIGH_BIT: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
    #[cfg(target_arch = "x86_64")]
    pub const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

    #[inline(always)]
    pub fn one_hot<B: super::Bytes>(nibbles: B) -> [B; 2] {
        [nibbles.look_up(&LOW_BIT), nibbles.look_up(&HIGH_BIT)]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable([u8; 16]);

impl Portable {
    #[inline(always)]
    fn each(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }
}

/// Defines methods that work on each pair of lanes alone.
macro_rules! lanewise {
    ($($name:ident $operation:expr;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            self.each(other, $operation)
        }
    )+};
}

impl Bytes for Portable {
    const LANES: usize = 16;

    lanewise! {
        and |a, b| a & b;
        or |a, b| a | b;
        equals |a, b| u8::from(a == b).wrapping_neg();
        is_below |a, b| u8::from((a as i8) < b as i8).wrapping_neg();
        minus u8::wrapping_sub;
        plus u8::saturating_add;
        wrapping_plus u8::wrapping_add;
        min Ord::min;
        max Ord::max;
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }
    #[inline(always)]
    fn read(bytes: &[u8]) -> Self {
        Self(*bytes.first_chunk().expect("a line holds whole registers"))
    }
    #[inline(always)]
    fn write(self, bytes: &mut [u8]) {
        bytes[..16].copy_from_slice(&self.0);
    }
    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        self.each(self, |byte, _| table[usize::from(byte & 15)])
    }
    #[inline(always)]
    fn at_least(self, least: u8) -> u64 {
        self.0.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(byte >= least))
    }
    #[inline(always)]
    fn one_hot(self) -> [Self; 2] {
        // Choices between constants vectorise on every processor, and shifts by a lane do not.
        let bit = self.each(self, |byte, _| {
            let bit = if byte & 1 == 0 { 0x55 } else { 0xaa };
            bit & if byte & 2 == 0 { 0x33 } else { 0xcc } & if byte & 4 == 0 { 0x0f } else { 0xf0 }
        });
        let half = |half| self.and(Self::splat(8)).equals(Self::splat(half)).and(bit);
        [half(0), half(8)]
    }
    #[inline(always)]
    fn count_ones(self) -> Self {
        self.each(self, |byte, _| byte.count_ones() as u8)
    }
}
