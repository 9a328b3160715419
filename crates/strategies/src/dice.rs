//! Seeded randomness that is the same on every machine and in every release.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Derives a new seed, below 2^32, from a seed and one more number.
///
/// It is the first output of PCG32 (XSH RR 64/32) with the state `seed * 2^32 + value` on the
/// generator's default stream. Stored results depend on it, so it never changes.
pub fn mix_seed(seed: u32, value: u32) -> u32 {
    generator(u64::from(seed) << 32 | u64::from(value)).next_u32()
}

/// A uniformly random index below `len`, fixed by the seed. `len` must not be 0.
pub(crate) fn pick(seed: u32, len: usize) -> usize {
    // rand's own range sampling may change between versions. With 64 random bits, the bias of
    // this multiplication is below 2^-40 for any list that a game has.
    let bits = generator(u64::from(seed)).next_u64();
    ((u128::from(bits) * len as u128) >> 64) as usize
}

fn generator(state: u64) -> Pcg32 {
    const DEFAULT_STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
    Pcg32::new(state, DEFAULT_STREAM)
}
