//! Costs in bytes, for a set that is small enough to be counted in them.

use super::cost::{Cost, Costs, most_parts};
use super::race::Gauge;
use super::row::{BLANK, PLACES, Picks, Row, Runner, Sheet};
use super::tally::{Counts, MOST_COUNTED, Tally};
use crate::guessing::lanes::{Bytes, Lanes, Work};

/// A look-up table covers this many steps of a size.
const STEPS: usize = 15;

/// A cost as a function of a size: piece k has what the steps from size 15k add to it.
type Curve = [[u8; STEPS + 1]; MOST_COUNTED / STEPS];

/// Costs that are halved, and rounded down, until the limit fits a byte.
pub(super) struct Narrow {
    costs: &'static Costs,
    runner: Runner,
    candidates: usize,
    halvings: Option<u32>,
    /// The least cost of a size, when it is cut into 1, 2, ... parts.
    curves: [Curve; PLACES],
    /// The pieces of each curve that matter: the sizes beyond them are over the limit already.
    pieces: [usize; PLACES],
}

impl Narrow {
    pub fn new(costs: &'static Costs, runner: Runner, candidates: usize) -> Self {
        Self { costs, runner, candidates, halvings: None, curves: [[[0; _]; _]; _], pieces: [0; _] }
    }

    /// Chooses the scale for limits up to this one.
    pub fn fit(&mut self, limit: Cost) {
        // 255 must stay above the limit, since sums stop there.
        let halvings = ((limit + 1).max(1).ilog2() + 1).saturating_sub(u8::BITS);
        let halvings = halvings + u32::from(limit >> halvings == u8::MAX.into());
        if self.halvings.replace(halvings) == Some(halvings) {
            return;
        }
        let curves = (1..=self.runner.length).zip(&mut self.curves);
        for ((parts, curve), pieces) in curves.zip(&mut self.pieces) {
            let cost = |size: usize| (self.costs.even(size as u32, parts) >> halvings).min(255);
            let firsts = (0..self.candidates).step_by(STEPS);
            *pieces = 0;
            for (first, piece) in firsts.take_while(|&it| cost(it) <= limit >> halvings).zip(curve)
            {
                *pieces += 1;
                let base = cost(first);
                *piece = std::array::from_fn(|step| (cost(first + step) - base) as u8);
            }
        }
    }

    /// Adds the least cost of sizes up to `most`, each cut into so many parts.
    #[inline(always)]
    fn add_even<B: Bytes>(&self, sum: &mut Row<B>, mut sizes: Row<B>, most: usize, parts: usize) {
        let mut cost = Row::splat(0);
        for piece in &self.curves[parts - 1][..most.div_ceil(STEPS).min(self.pieces[parts - 1])] {
            let steps = sizes.min(Row::splat(STEPS as u8));
            (cost, sizes) = (cost.plus(steps.look_up(piece)), sizes.minus(steps));
        }
        *sum = if self.costs.adds_up() { sum.plus(cost) } else { sum.max(cost) };
    }
}

impl Gauge for Narrow {
    type Sum<B: Bytes> = Row<B>;

    #[inline(always)]
    fn zero<B: Bytes>() -> Row<B> {
        Row::splat(0)
    }

    #[inline(always)]
    fn add<B: Bytes>(&self, sum: &mut Row<B>, group: Tally<'_>, counts: &mut Counts) {
        self.runner.run((group, &mut *counts));
        if self.costs.adds_up() {
            for sizes in &counts[..=group.most] {
                self.add_even(sum, Row::read(sizes), group.candidates.len(), 1);
            }
        } else {
            let mut largest = Row::splat(0);
            for sizes in &counts[..=group.most] {
                largest = largest.max(Row::read(sizes));
            }
            self.add_even(sum, largest, group.candidates.len(), 1);
        }
    }

    #[inline(always)]
    fn within<B: Bytes>(&self, sum: &Row<B>, limit: Cost) -> u64 {
        !sum.at_least(((limit >> self.halvings.unwrap_or(0)).max(-1) + 1) as u8)
    }
}

/// Finds those of 64 families whose floor is within a limit.
pub(super) struct Sieve<'a> {
    pub gauge: &'a Narrow,
    pub index: &'a Sheet,
    /// The features of each candidate's multiset.
    pub candidates: &'a [Picks],
    pub limit: Cost,
}

impl Work for Sieve<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(self) -> u64 {
        let Self { gauge, index, candidates, limit } = self;
        let (mut floors, mut groups) = (Row::<B>::splat(0), [BLANK; _]);
        let length = gauge.runner.length;
        gauge.runner.run((Tally { sheet: index, candidates, most: length }, &mut groups));
        for (shared, sizes) in groups[..=length].iter().enumerate() {
            let parts = most_parts(shared, length);
            gauge.add_even(&mut floors, Row::read(sizes), candidates.len(), parts);
        }
        gauge.within(&floors, limit)
    }
}
