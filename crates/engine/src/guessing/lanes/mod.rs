//! A register of one-bit lanes for each vector path, and the choice between paths.

#![allow(unsafe_code)]

#[macro_use]
mod macros;
mod bytes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(super) use self::bytes::Bytes;
use self::bytes::Portable;
use crate::VectorPath;

/// The lanes of one [`Line`].
pub(super) const LINE_LANES: usize = 512;
pub(super) const LINE_WORDS: usize = LINE_LANES / 64;

/// One cache line of lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line(pub [u64; LINE_WORDS]);

pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The 64-bit words in a register.
    const WORDS: usize;

    fn zero() -> Self;
    /// Reads the first [`Self::WORDS`] words.
    fn load(words: &[u64]) -> Self;
    /// Writes the first [`Self::WORDS`] words.
    fn store(self, words: &mut [u64]);
    fn is_zero(self) -> bool;
    /// One of the register's words.
    fn word(&self, index: usize) -> u64;

    /// Applies `formula`, whose truth table is `TABLE`. Use it through [`logic!`].
    #[inline(always)]
    fn ternary<const TABLE: i32>(
        [a, b, c]: [Self; 3],
        formula: impl Fn(Self, Self, Self) -> Self,
    ) -> Self {
        formula(a, b, c)
    }
}

/// A bitwise formula of three variables, which is a single instruction on AVX-512.
macro_rules! logic {
    ($a:ident, $b:ident, $c:ident => $formula:expr) => {{
        const TABLE: i32 = {
            let ($a, $b, $c) = (0xf0, 0xcc, 0xaa);
            $formula & 0xff
        };
        Lanes::ternary::<TABLE>([$a, $b, $c], |$a, $b, $c| $formula)
    }};
}
pub(super) use logic;

/// The sum and the carry of three bits.
#[inline(always)]
pub(super) fn full_add<V: Lanes>(a: V, b: V, c: V) -> (V, V) {
    (logic!(a, b, c => a ^ b ^ c), logic!(a, b, c => (a & b) | (c & (a ^ b))))
}

/// Work that is compiled once for each path and each [`kernel_length`]. `run` and all that
/// it calls must be `#[inline(always)]`, to be compiled with the path's instructions.
pub(super) trait Kernel {
    type Output;
    fn run<V: Lanes, const LENGTH: usize>(self) -> Self::Output;
}

/// The length of the kernel that serves codes of this length; their missing places match nothing.
pub(super) fn kernel_length(length: usize) -> usize {
    if length > 6 { 8 } else { length.max(4) }
}

/// Work that is compiled once for each path, with the same need of `#[inline(always)]`.
pub(super) trait Work {
    type Output;
    fn run<V: Lanes, B: Bytes>(self) -> Self::Output;
}

struct OfLength<K, const LENGTH: usize>(K);

impl<K: Kernel, const LENGTH: usize> Work for OfLength<K, LENGTH> {
    type Output = K::Output;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(self) -> K::Output {
        self.0.run::<V, LENGTH>()
    }
}

/// A path that this processor can run.
#[derive(Clone, Copy)]
pub(super) struct Dispatch {
    path: VectorPath,
    length: usize,
}

impl Dispatch {
    /// Falls back to the scalar path where `path` is not available.
    pub fn new(path: VectorPath, length: usize) -> Self {
        Self { path: if path.is_available() { path } else { VectorPath::Scalar }, length }
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match kernel_length(self.length) {
            4 => self.work(OfLength::<K, 4>(kernel)),
            5 => self.work(OfLength::<K, 5>(kernel)),
            6 => self.work(OfLength::<K, 6>(kernel)),
            _ => self.work(OfLength::<K, 8>(kernel)),
        }
    }

    #[inline]
    pub fn work<W: Work>(self, work: W) -> W::Output {
        match self.path {
            // SAFETY: `new` has checked that the processor has this path's instructions.
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx2 => unsafe { x86::run_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx512 => unsafe { x86::run_avx512(work) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            VectorPath::Neon => run_on::<neon::Neon, neon::Neon, W>(work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            VectorPath::Simd128 => run_on::<wasm::Simd128, wasm::Simd128, W>(work),
            _ => run_on::<u64, Portable, W>(work),
        }
    }
}

#[inline(never)]
fn run_on<V: Lanes, B: Bytes, W: Work>(work: W) -> W::Output {
    work.run::<V, B>()
}

impl Lanes for u64 {
    const WORDS: usize = 1;

    #[inline(always)]
    fn zero() -> Self {
        0
    }
    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        words[0]
    }
    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self == 0
    }
    #[inline(always)]
    fn word(&self, _: usize) -> u64 {
        *self
    }
}
