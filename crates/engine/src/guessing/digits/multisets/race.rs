//! The guesses of one family against the best so far, 64 at a time.

use super::Contest;
use super::cost::{Cost, Rank, most_parts};
use super::family::Family;
use super::pool::{Group, GroupLanes, GroupSizes};
use super::row::{BLANK, Column, LANES, PLACES, Picks, first_lanes, sheet};
use super::tally::{Counts, Tally};
use crate::Stopped;
use crate::guessing::Score;
use crate::guessing::kernels::ones;
use crate::guessing::lanes::{Bytes, Lanes, Work};

/// From so many candidates, one block takes long enough to be worth a check for cancellation.
const CHECK_FROM: usize = 1 << 12;

/// A way to keep a lower bound on the cost of each of 64 guesses.
pub(super) trait Gauge {
    type Sum<B: Bytes>;

    fn zero<B: Bytes>() -> Self::Sum<B>;

    /// Adds the parts that the guesses make of a group of any size. `counts` is scratch.
    fn add<B: Bytes>(&self, sum: &mut Self::Sum<B>, group: Tally<'_>, counts: &mut Counts);

    /// The lanes that may cost no more than `limit`.
    fn within<B: Bytes>(&self, sum: &Self::Sum<B>, limit: Cost) -> u64;
}

/// Buffers that serve many families.
pub(super) struct Scratch {
    groups: Vec<GroupLanes>,
    picks: Vec<Picks>,
    counts: Counts,
}

impl Scratch {
    pub fn new() -> Self {
        Self { groups: Vec::new(), picks: Vec::new(), counts: [BLANK; _] }
    }
}

/// One group of candidates, made ready to be counted.
#[derive(Clone, Copy, Default)]
struct Stage {
    shared: usize,
    /// Its place in [`Scratch::picks`].
    start: usize,
    end: usize,
    /// The least that the groups not yet counted will add.
    to_come: Cost,
}

/// Lowers `best` to the best guess of a family, if that is better.
pub(super) struct Race<'a, G> {
    pub contest: &'a Contest<'a>,
    pub gauge: &'a G,
    pub family: &'a Family,
    pub blocks: &'a [Column],
    /// Whether to rank the guesses as ones that cannot be the secret.
    pub misses: bool,
    pub best: &'a mut Rank,
    pub scratch: &'a mut Scratch,
}

impl<G: Gauge> Work for Race<'_, G> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(self) -> Self::Output {
        let Self { contest, gauge, family, blocks, misses, best, scratch } = self;
        let (Contest { pool, costs, runner, .. }, multiset) = (contest, &family.multiset);
        let sizes = runner.run(Group(pool, multiset, &mut scratch.groups));
        let floor = costs.floor(&sizes, runner.length);
        let mut waiting = priorities(costs.score, &sizes);
        let (mut stages, mut ready) = ([Stage::default(); PLACES + 1], 0);
        stages[0].to_come = if costs.adds_up() { floor } else { 0 };

        let mut bar = costs.bar(best, misses);
        if floor > bar.limit(family.lowest) {
            return Ok(());
        }
        for (number, (guesses, &low)) in family.guesses.chunks(LANES).zip(&family.lows).enumerate()
        {
            let limit = bar.limit(low);
            if floor > limit {
                continue;
            }
            if pool.len() >= CHECK_FROM {
                contest.control.check()?;
            }
            let block = sheet(&blocks[number * family.stride..]);
            let (mut sum, mut running, mut done) = (G::zero::<B>(), first_lanes(guesses.len()), 0);
            while running != 0 {
                if done == ready {
                    let Some(shared) = take_next(&mut waiting) else { break };
                    let group = (shared, sizes[shared]);
                    stages[ready + 1] = stages[ready].next::<B>(contest, family, group, scratch);
                    ready += 1;
                }
                done += 1;
                let Stage { shared, start, end, to_come } = stages[done];
                let group =
                    Tally { sheet: block, candidates: &scratch.picks[start..end], most: shared };
                gauge.add(&mut sum, group, &mut scratch.counts);
                running &= gauge.within(&sum, limit - to_come);
            }
            for lane in ones(&[running]) {
                let limit = bar.limit(guesses[lane]) - stages[done].to_come;
                if gauge.within(&sum, limit) >> lane & 1 == 1 {
                    *best = contest.rank(guesses[lane], multiset, misses).min(*best);
                    bar = costs.bar(best, misses);
                }
            }
        }
        Ok(())
    }
}

impl Stage {
    /// The stage after this one, for a group of this size that shares so many symbols.
    #[inline(always)]
    fn next<B: Bytes>(
        self,
        Contest { pool, costs, runner, .. }: &Contest<'_>,
        family: &Family,
        (shared, size): (usize, u32),
        Scratch { groups, picks, .. }: &mut Scratch,
    ) -> Self {
        let (start, end) = (self.end, self.end + size as usize);
        if picks.len() < end + LANES / PLACES {
            picks.resize(end + LANES / PLACES, [0; _]);
        }
        pool.pick::<B>(family, groups, shared, &mut picks[start..]);
        let least =
            if costs.adds_up() { costs.even(size, most_parts(shared, runner.length)) } else { 0 };
        Self { shared, start, end, to_come: self.to_come - least }
    }
}

/// How soon each group is counted, with its shared symbols in the low four bits; 0 for one whose
/// cost is known already. The largest group tells most about a guess, but any guess makes all the
/// parts of a large group, and only the rare answers tell which makes the most.
#[inline(always)]
fn priorities(score: Score, sizes: &GroupSizes) -> [u32; PLACES] {
    let mut priorities = [0; PLACES];
    for (shared, priority) in (1..).zip(&mut priorities) {
        let size = sizes[shared as usize];
        let worth = if score == Score::MostParts { size.min(shared + 1) } else { size };
        *priority = if size > 1 { worth << 4 | shared } else { 0 };
    }
    priorities
}

#[inline(always)]
fn take_next(priorities: &mut [u32; PLACES]) -> Option<usize> {
    let shared = priorities.iter().fold(0, |most, &it| most.max(it)) as usize & 0xf;
    priorities[shared.checked_sub(1)?] = 0;
    Some(shared)
}
