//! The innermost loop: it counts bulls for 64 guesses, or shared symbols for 64 multisets.

use super::row::{Column, Kernel, PLACES, Picks, Row, Sheet};
use crate::guessing::lanes::Bytes;

/// The most that a lane can count.
pub(super) const MOST_COUNTED: usize = u8::MAX as usize;

/// For each sum from 0, how many candidates give it in each lane.
pub(super) type Counts = [Column; PLACES + 1];

/// Adds up the columns that each candidate picks, and counts the sums.
#[derive(Clone, Copy)]
pub(super) struct Tally<'a> {
    pub sheet: &'a Sheet,
    /// At most [`MOST_COUNTED`], when the tally is run.
    pub candidates: &'a [Picks],
    /// No sum is larger.
    pub most: usize,
}

impl Kernel for (Tally<'_>, &mut Counts) {
    type Output = ();

    #[inline(always)]
    fn run<B: Bytes, const LENGTH: usize>(self) {
        let (Tally { sheet, candidates, most }, counts) = self;
        match most {
            ..=2 => tally_to::<B, LENGTH, 2>(sheet, candidates, counts),
            3 => tally_to::<B, LENGTH, 3>(sheet, candidates, counts),
            4 if const { LENGTH > 4 } => tally_to::<B, LENGTH, 4>(sheet, candidates, counts),
            5 if const { LENGTH > 5 } => tally_to::<B, LENGTH, 5>(sheet, candidates, counts),
            6 if const { LENGTH > 6 } => tally_to::<B, LENGTH, 6>(sheet, candidates, counts),
            _ => tally_to::<B, LENGTH, LENGTH>(sheet, candidates, counts),
        }
    }
}

#[inline(always)]
fn tally_to<B: Bytes, const LENGTH: usize, const MOST: usize>(
    sheet: &Sheet,
    candidates: &[Picks],
    counts: &mut Counts,
) {
    let zero = Row::<B>::splat(0);
    let (mut total, mut counters) = (zero, [zero; MOST]);
    for picks in candidates {
        let mut sum = zero;
        for &pick in &picks[..LENGTH] {
            sum = sum.wrapping_plus(Row::read(&sheet[usize::from(pick)]));
        }
        total = total.wrapping_plus(sum);
        for (below, counter) in counters.iter_mut().enumerate().skip(1) {
            *counter = counter.minus(sum.equals(Row::splat(below as u8 + 1)));
        }
    }
    // The zeros and ones follow from the total, even though it wraps.
    let mut higher = zero;
    for value in (2..MOST + 1).rev() {
        counts[value] = counters[value - 1].column();
        higher = higher.wrapping_plus(counters[value - 1]);
        total = total.minus(higher);
    }
    counts[1] = total.minus(higher).column();
    counts[0] = Row::splat(candidates.len() as u8).minus(total).column();
}
