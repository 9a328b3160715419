//! Costs in floating point, for a set of any size. They only rule guesses out, and err towards
//! keeping one, so the choice is exact.

use super::cost::{Cost, ENTROPY_PLACES};
use super::race::Gauge;
use super::row::{BLANK, LANES, PLACES, Row, Runner};
use super::tally::{Counts, MOST_COUNTED, Tally};
use crate::guessing::Score;
use crate::guessing::lanes::Bytes;

/// More than the rounding of a sum can add. The other two scores are exact, being below 2^24.
const TOLERANCE: f32 = 1.0 + 1e-5;

pub(super) struct Wide {
    pub score: Score,
    pub runner: Runner,
}

impl Gauge for Wide {
    type Sum<B: Bytes> = [f32; LANES];

    #[inline(always)]
    fn zero<B: Bytes>() -> [f32; LANES] {
        [0.0; _]
    }

    #[inline(always)]
    fn add<B: Bytes>(&self, sum: &mut [f32; LANES], group: Tally<'_>, counts: &mut Counts) {
        let mut parts = [[0.0f32; LANES]; PLACES + 1];
        let parts = &mut parts[..=group.most];
        for candidates in group.candidates.chunks(MOST_COUNTED) {
            self.runner.run((Tally { candidates, ..group }, &mut *counts));
            for (sizes, counts) in parts.iter_mut().zip(&*counts) {
                for (size, &count) in sizes.iter_mut().zip(&counts.0) {
                    *size += f32::from(count);
                }
            }
        }
        for sizes in &*parts {
            match self.score {
                Score::Minimax => each(sum, sizes, |sum, size| larger(sum, size - 1.0)),
                Score::MostParts => each(sum, sizes, |sum, size| sum + larger(size - 1.0, 0.0)),
                Score::ExpectedSize => each(sum, sizes, |sum, n| sum + n * (n - 1.0) * 0.5),
                Score::Entropy => each(sum, sizes, |sum, size| sum + weight_below(size)),
            }
        }
    }

    #[inline(always)]
    fn within<B: Bytes>(&self, sum: &[f32; LANES], limit: Cost) -> u64 {
        let is_exact = matches!(self.score, Score::Minimax | Score::MostParts);
        let limit = limit as f32 * if is_exact { 1.0 } else { TOLERANCE };
        let mut within = BLANK;
        for (flag, &cost) in within.0.iter_mut().zip(sum) {
            *flag = u8::from(cost <= limit);
        }
        Row::<B>::read(&within).at_least(1)
    }
}

#[inline(always)]
fn each(sums: &mut [f32; LANES], sizes: &[f32; LANES], add: impl Fn(f32, f32) -> f32) {
    for (sum, &size) in sums.iter_mut().zip(sizes) {
        *sum = add(*sum, size);
    }
}

/// One instruction, where `f32::max` needs more for the sake of NaN.
#[inline(always)]
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// A little less than the cost n log2 n: the exponent, and a polynomial for the mantissa.
#[inline(always)]
fn weight_below(size: f32) -> f32 {
    let bits = size.to_bits();
    let exponent = ((bits >> 23) as i32 - 127) as f32;
    let x = f32::from_bits(bits & 0x7f_ffff | 1f32.to_bits()) - 1.0;
    let log =
        exponent - 2e-4 + x * (1.439_015 + x * (-0.679_944 + x * (0.325_596 - x * 0.084_769)));
    size * log * (1 << ENTROPY_PLACES) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_of_a_weight_is_just_below_it() {
        for size in (0..70_000).chain((70_000..=1 << 24).step_by(97)).map(f64::from) {
            let found = f64::from(weight_below(size as f32)) / f64::from(1 << ENTROPY_PLACES);
            let short = size * size.max(1.0).log2() - found;
            assert!((size * 5e-5..=size * 4e-4).contains(&short), "{size}: {short}");
        }
    }
}
