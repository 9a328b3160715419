//! Measures how every guess of a table splits a set, and reports those below a limit.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count, for_each_answer};
use super::numbers::{
    add, add_eight, add_excess, add_square, below, increment, planes_for, raise, trimmed,
};
use super::table::{Features, Strip, Table};
use super::widest::count_parts;
use crate::guessing::kernels::{Measure, Visitor};
use crate::guessing::lanes::{Kernel, LINE_WORDS, Lanes};
use crate::{Control, Stopped};

impl Table {
    /// Visits, in order, each guess of this table whose measure on `candidates` is below the limit.
    pub fn scan(
        &self,
        candidates: &[Features],
        measure: Measure<'_>,
        limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        self.dispatch.run(Scan { table: self, candidates, measure, limit, control, visit })
    }
}

struct Scan<'a, 'v> {
    table: &'a Table,
    candidates: &'a [Features],
    measure: Measure<'a>,
    limit: u64,
    control: &'a Control,
    visit: Visitor<'v>,
}

impl Kernel for Scan<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(mut self) -> Self::Output {
        let n = self.candidates.len() as u64;
        let size_planes = planes_for(n).max(3);
        let total_planes = planes_for(match self.measure {
            Measure::Largest => (2 << size_planes) - 1,
            Measure::Squares => 2 * n * n + 1,
            Measure::Surplus => 2 * n + 1,
            Measure::EntropyEstimate => n * (size_planes as u64 + 1),
            Measure::Excess(thresholds) => n * (thresholds.len() as u64 + 1),
        });
        let mut planes = vec![V::zero(); (answer_count(LENGTH) + 2) * size_planes + total_planes];
        let (total, planes) = planes.split_at_mut(total_planes);
        let (scratch, sizes) = planes.split_at_mut(2 * size_planes);
        for strip in self.table.strips::<V>() {
            self.control.check()?;
            total.fill(V::zero());
            self.measure::<V, LENGTH>(strip, total, sizes, scratch);
            self.report(strip, total);
            if self.limit == 0 {
                break;
            }
        }
        Ok(())
    }
}

impl Scan<'_, '_> {
    #[inline(always)]
    fn measure<V: Lanes, const LENGTH: usize>(
        &self,
        strip: Strip<'_>,
        total: &mut [V],
        sizes: &mut [V],
        scratch: &mut [V],
    ) {
        let seen = match self.measure {
            Measure::Surplus | Measure::Excess([]) => {
                Answers::<V, LENGTH>::seen(strip, self.candidates)
            }
            _ => count_sizes::<V, LENGTH>(strip, self.candidates, sizes),
        };
        let miss = !seen[self.table.win];
        let sizes = sizes.chunks_exact(scratch.len() / 2);
        match self.measure {
            Measure::Largest => {
                total[0] = miss;
                for size in sizes {
                    raise(&mut total[1..], size);
                }
            }
            Measure::Squares => {
                total[0] = miss;
                for size in sizes {
                    add_square(&mut total[1..], trimmed(size), scratch);
                }
            }
            Measure::Surplus => {
                total[0] = miss;
                self.set_surplus::<V, LENGTH>(&mut total[1..], &seen);
            }
            Measure::EntropyEstimate => {
                self.set_surplus::<V, LENGTH>(&mut total[1..], &seen);
                for size in sizes {
                    let size = trimmed(size);
                    for power in 1..size.len() {
                        add_excess(total, size, 1 << power, scratch);
                    }
                }
            }
            Measure::Excess(thresholds) => {
                self.set_surplus::<V, LENGTH>(total, &seen);
                increment(total, miss);
                for &threshold in thresholds {
                    for size in sizes.clone() {
                        add_excess(total, trimmed(size), threshold.into(), scratch);
                    }
                }
            }
        }
    }

    /// n - parts, computed as the complement of (the complement of n) + parts.
    #[inline(always)]
    fn set_surplus<V: Lanes, const LENGTH: usize>(&self, total: &mut [V], seen: &[V; MAX_ANSWERS]) {
        for (i, plane) in total.iter_mut().enumerate() {
            *plane = if self.candidates.len() >> i & 1 == 1 { V::zero() } else { !V::zero() };
        }
        add(total, &count_parts::<V, LENGTH>(seen), !V::zero());
        for plane in total {
            *plane = !*plane;
        }
    }

    #[inline(always)]
    fn report<V: Lanes>(&mut self, strip: Strip<'_>, total: &[V]) {
        let mut pending = [0; LINE_WORDS];
        (below(total, self.limit) & strip.occupied()).store(&mut pending);
        for word in 0..V::WORDS {
            while pending[word] != 0 {
                let bit = pending[word].trailing_zeros();
                pending[word] &= pending[word] - 1;
                let mut value = 0;
                for plane in total.iter().rev() {
                    value = value << 1 | plane.word(word) >> bit & 1;
                }
                let limit = (self.visit)((strip.first_word + word) * 64 + bit as usize, value);
                if limit != self.limit {
                    self.limit = limit;
                    (V::load(&pending) & below(total, limit)).store(&mut pending);
                }
            }
        }
    }
}

/// Counts the candidates that give each answer, and returns the lanes where that is not zero.
#[inline(always)]
fn count_sizes<V: Lanes, const LENGTH: usize>(
    strip: Strip<'_>,
    candidates: &[Features],
    sizes: &mut [V],
) -> [V; MAX_ANSWERS] {
    let planes = sizes.len() / answer_count(LENGTH);
    sizes.fill(V::zero());
    let mut batch = [Answers::<V, LENGTH>::none(); 8];
    for (index, codes) in candidates.chunks(8).enumerate() {
        for (i, answers) in batch.iter_mut().enumerate() {
            *answers = match codes.get(i) {
                Some(code) => Answers::of(strip, code),
                None => Answers::none(),
            };
        }
        let reached = planes_for(8 * (index as u64 + 1)).min(planes);
        for_each_answer!(answer < LENGTH, {
            let mut bits = [V::zero(); 8];
            for (bit, answers) in bits.iter_mut().zip(&batch) {
                *bit = answers.lanes(answer);
            }
            add_eight(&mut sizes[answer * planes..][..reached], bits);
        });
    }
    let mut seen = [V::zero(); MAX_ANSWERS];
    for (seen, size) in seen.iter_mut().zip(sizes.chunks_exact(planes)) {
        for &plane in size {
            *seen = *seen | plane;
        }
    }
    seen
}
