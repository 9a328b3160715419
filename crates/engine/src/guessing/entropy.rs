//! n log n in integers, so that equal entropies compare equal on every machine.

use std::sync::LazyLock;

/// The binary places of a fixed-point number here.
pub(super) const PLACES: u32 = 36;

/// A sum of n log2 n, in fixed point.
pub(super) type Weight = u128;

/// The weight of some part sizes.
#[inline]
pub(super) fn weight(sizes: &[u32]) -> Weight {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| weights_below(1 << 9));
    static LARGE: LazyLock<Vec<u64>> = LazyLock::new(|| weights_below(1 << 15));
    let small = &*SMALL;
    let weigh = |&n: &u32| match small.get(n as usize).or_else(|| LARGE.get(n as usize)) {
        Some(&weight) => weight.into(),
        None => Weight::from(n) * Weight::from(log_by_factors(n)),
    };
    sizes.iter().map(weigh).sum()
}

/// The whole part of a weight, which is below [`estimate_above`] that weight.
pub(super) fn whole(weight: Weight) -> u64 {
    (weight >> PLACES).try_into().unwrap_or(u64::MAX)
}

/// A value above the kernel's estimate for any partition of `candidates` that weighs at most
/// `most`. The estimate joins the points of n log2 n at powers of two by straight lines. That is
/// exact for parts below 3, and overshoots by less than 0.0861 n and less than a sixteenth.
#[inline]
pub(super) fn estimate_above(most: Weight, candidates: usize) -> u64 {
    const BELOW_A_TRIPLE: Weight = (19 << PLACES) / 4;
    let by_size = Weight::from(candidates as u64) * ((862 << PLACES) / 10_000);
    let overshoot = if most < BELOW_A_TRIPLE { 0 } else { by_size.min(most / 16) };
    whole(most.saturating_add(overshoot)).saturating_add(1)
}

/// Summing over prime factors makes log(ab) = log a + log b hold exactly.
fn log_by_factors(n: u32) -> u64 {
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
    log
}

/// The weight of each size below `end`, with the sums of [`log_by_factors`] made by a sieve.
fn weights_below(end: usize) -> Vec<u64> {
    let mut logs = vec![0; end];
    for prime in 2..end {
        if logs[prime] == 0 {
            let log = log2(prime as u32);
            for power in
                std::iter::successors(Some(prime), |it| Some(it * prime).filter(|&it| it < end))
            {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    (0..).zip(logs).map(|(n, log)| n * log).collect()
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
        for n in (1..40_000).step_by(7) {
            assert_eq!(weight(&[n]), Weight::from(u64::from(n) * log_by_factors(n)));
        }
    }

    #[test]
    fn weights_follow_floating_point() {
        for n in [2, 3, 97, 511, 512, 30_240, 32_768, 1_048_573, 1 << 24] {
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
