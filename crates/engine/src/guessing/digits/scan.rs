//! Measures how every guess of a table splits a set, and reports those below a limit.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count};
use super::numbers::{
    add, add_eight, add_eight_carrying, add_excess, add_square, below, increment, planes_for,
    raise, trimmed,
};
use super::table::{Features, Strip, Table};
use super::widest::count_parts;
use crate::guessing::kernels::{Measure, Visitor, ones};
use crate::guessing::lanes::{Kernel, LINE_WORDS, Lanes};
use crate::{Control, Stopped};

/// The answers of so many candidates stay in the first cache.
const BATCH: usize = 48;

/// What a scan computes.
#[derive(Clone, Copy)]
pub(super) struct Gauge<'a> {
    pub measure: Measure<'a>,
    /// A bit for each answer whose part's size counts towards an excess.
    pub counted: u64,
}

impl<'a> From<Measure<'a>> for Gauge<'a> {
    fn from(measure: Measure<'a>) -> Self {
        Self { measure, counted: !0 }
    }
}

impl Table {
    /// Visits, in order, each guess of this table whose measure on `candidates` is below the limit.
    pub(super) fn scan(
        &self,
        candidates: &[Features],
        Gauge { measure, counted }: Gauge<'_>,
        limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        self.dispatch.run(Scan { table: self, candidates, measure, counted, limit, control, visit })
    }
}

struct Scan<'a, 'v> {
    table: &'a Table,
    candidates: &'a [Features],
    measure: Measure<'a>,
    counted: u64,
    limit: u64,
    control: &'a Control,
    visit: Visitor<'v>,
}

impl Kernel for Scan<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(mut self) -> Self::Output {
        let n = self.candidates.len() as u64;
        let size_planes = planes_for(n).max(6);
        let total_planes = planes_for(match self.measure {
            Measure::Largest => (2 << size_planes) - 1,
            Measure::Squares => 2 * n * n + 1,
            Measure::Surplus => 2 * n + 1,
            Measure::EntropyEstimate => n * (size_planes as u64 + 1),
            Measure::Excess(thresholds) | Measure::ExcessEstimate(thresholds) => {
                n * (thresholds.len() as u64 + 1)
            }
        });
        let mut planes = vec![V::zero(); (answer_count(LENGTH) + 2) * size_planes + total_planes];
        let (total, planes) = planes.split_at_mut(total_planes);
        let (scratch, sizes) = planes.split_at_mut(2 * size_planes);
        self.counted &= (1 << answer_count(LENGTH)) - 1;
        let mut batch = vec![
            V::zero();
            self.candidates.len().min(BATCH).next_multiple_of(8)
                * Answers::<V, LENGTH>::ROW
        ];
        for strip in self.table.strips::<V>() {
            self.control.check()?;
            total.fill(V::zero());
            self.measure::<V, LENGTH>(strip, total, sizes, scratch, &mut batch);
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
        batch: &mut [V],
    ) {
        let seen = match self.measure {
            Measure::Surplus | Measure::Excess([]) | Measure::ExcessEstimate([]) => {
                Answers::<V, LENGTH>::seen(strip, self.candidates)
            }
            _ => count_sizes::<V, LENGTH>(strip, self.candidates, self.counted, sizes, batch),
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
            Measure::Excess(thresholds) | Measure::ExcessEstimate(thresholds) => {
                self.set_surplus::<V, LENGTH>(total, &seen);
                increment(total, miss);
                let planes = planes_for(self.candidates.len() as u64);
                for (_, size) in sizes.enumerate().filter(|it| self.counted >> it.0 & 1 == 1) {
                    for &threshold in thresholds {
                        add_excess(total, &size[..planes], threshold.into(), scratch);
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

/// Counts the candidates that give each of the `counted` answers, and returns for every answer the
/// lanes that get it at all.
#[inline(always)]
fn count_sizes<V: Lanes, const LENGTH: usize>(
    strip: Strip<'_>,
    candidates: &[Features],
    counted: u64,
    sizes: &mut [V],
    batch: &mut [V],
) -> [V; MAX_ANSWERS] {
    let planes = sizes.len() / answer_count(LENGTH);
    let mut seen = [V::zero(); MAX_ANSWERS];
    let row = Answers::<V, LENGTH>::ROW;
    for (index, codes) in candidates.chunks(BATCH).enumerate() {
        let batch = &mut batch[..codes.len().next_multiple_of(8) * row];
        for (row, code) in batch.chunks_exact_mut(row).zip(codes) {
            Answers::<V, LENGTH>::of(strip, code).store(row);
        }
        batch[codes.len() * row..].fill(V::zero());
        let eights = || batch.chunks_exact(8 * row);
        for (answer, size) in sizes.chunks_exact_mut(planes).enumerate() {
            if counted >> answer & 1 == 0 {
                let mut any = seen[answer];
                for eight in eights() {
                    for lanes in Answers::<V, LENGTH>::lanes_of_eight(eight, answer) {
                        any = any | lanes;
                    }
                }
                seen[answer] = any;
                continue;
            }
            if index == 0 {
                size.fill(V::zero());
            }
            let (low, high) = size.split_first_chunk_mut::<3>().expect("a size has six planes");
            let (mut sum, mut carries) = (*low, [V::zero(); 8]);
            for (carry, eight) in carries.iter_mut().zip(eights()) {
                *carry = add_eight_carrying(
                    &mut sum,
                    Answers::<V, LENGTH>::lanes_of_eight(eight, answer),
                );
            }
            *low = sum;
            add_eight(high, carries);
        }
    }
    for answer in ones(&[counted]) {
        for &plane in &sizes[answer * planes..][..planes] {
            seen[answer] = seen[answer] | plane;
        }
    }
    seen
}
