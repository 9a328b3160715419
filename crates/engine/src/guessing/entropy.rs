//! n log n in integers, so that equal entropies compare equal on every machine.

use std::sync::LazyLock;

/// The binary places of a fixed-point number here.
const PLACES: u32 = 36;

/// The sum of n log2 n over part sizes, in fixed point.
pub(super) fn weight(sizes: &[u32]) -> u64 {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..512).map(n_log_n).collect());
    let small = &*SMALL;
    sizes.iter().map(|&n| small.get(n as usize).copied().unwrap_or_else(|| n_log_n(n))).sum()
}

/// The whole part of a weight, which is below [`estimate_above`] that weight.
pub(super) fn whole(weight: u64) -> u64 {
    weight >> PLACES
}

/// A value above the kernel's estimate for any partition of `candidates` that weighs at most
/// `weight`. The estimate joins the points of n log2 n at powers of two by straight lines, which
/// overshoots by less than 0.0861 n.
pub(super) fn estimate_above(weight: u64, candidates: usize) -> u64 {
    let overshoot = ((candidates as u64) << PLACES) / 10_000 * 862;
    ((weight + overshoot) >> PLACES) + 1
}

/// Summing over prime factors makes log(ab) = log a + log b hold exactly.
fn n_log_n(n: u32) -> u64 {
    let (mut rest, mut factor, mut log) = (n, 2, 0);
    while rest > 1 {
        if factor * factor > rest {
            factor = rest;
        }
        while rest % factor == 0 {
            rest /= factor;
            log += log2(factor);
        }
        factor += 1;
    }
    u64::from(n) * log
}

/// Each squaring of the mantissa yields one more binary place.
fn log2(n: u32) -> u64 {
    const ONE: u32 = 62;
    let mut log = u64::from(n.ilog2());
    let mut mantissa = u128::from(n) << (ONE - n.ilog2());
    for _ in 0..PLACES {
        mantissa = (mantissa * mantissa) >> ONE;
        let bit = (mantissa >> (ONE + 1)) as u64;
        mantissa >>= bit;
        log = log << 1 | bit;
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_entropies_weigh_the_same() {
        assert_eq!(weight(&[6, 1, 1, 1, 1, 1, 1]), weight(&[3, 3, 2, 2, 2]));
    }

    #[test]
    fn weights_follow_floating_point() {
        for n in [2, 3, 97, 511, 512, 30_240, 1_048_573] {
            let expected = f64::from(n) * f64::from(n).log2();
            let found = weight(&[n]) as f64 / (1u64 << PLACES) as f64;
            assert!((found / expected - 1.0).abs() < 1e-10, "{n}");
        }
    }

    #[test]
    fn the_estimate_never_overshoots_more_than_allowed() {
        for n in 1..5000u32 {
            let chord = n * (n.ilog2() + 2) - (2 << n.ilog2());
            assert!(u64::from(chord) < estimate_above(weight(&[n]), n as usize), "{n}");
        }
    }
}
