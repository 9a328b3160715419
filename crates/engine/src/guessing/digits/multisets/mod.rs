//! The best guess of a large game, found one multiset of symbols at a time.
//!
//! How many symbols a guess shares with a candidate depends only on the guess's multiset, and
//! `mastermind:6x8` has 1716 multisets for its 262,144 codes. So one multiset sorts the candidates
//! into *groups* by shared symbols, for its whole *family* of guesses. Within a group only the
//! bulls differ, which are cheap to count.
//!
//! A group that shares t symbols falls into at most t + 1 parts, and even parts cost least. That
//! gives a family a *floor*, by which most are dropped unseen. The others are counted group by
//! group, 64 guesses at a time, until none of the 64 can beat the best guess even with the floor of
//! the groups to come. The few that last are scored exactly.

mod cost;
mod family;
mod narrow;
mod pool;
mod race;
mod row;
mod tally;
#[cfg(test)]
mod tests;
mod wide;

use std::sync::Mutex;

use rayon::prelude::*;

use self::cost::{Cost, Costs, Rank};
pub(super) use self::family::Catalogue;
use self::family::{Family, Multiset};
use self::narrow::{Narrow, Sieve};
use self::pool::{Group, Pool, Weigh};
use self::race::{Race, Scratch};
use self::row::{LANES, Runner, first_lanes};
use self::tally::MOST_COUNTED;
use self::wide::Wide;
use super::symmetry::skips_a_twin;
use super::{Space, Symmetry};
use crate::guessing::Score;
use crate::guessing::kernels::ones;
use crate::guessing::lanes::Dispatch;
use crate::{Control, Stopped, VectorPath};

/// Below this many candidates, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS_FROM: usize = 2500;

/// The choice of one guess.
pub(super) struct Contest<'a> {
    space: &'a Space,
    members: &'a [u32],
    pool: Pool,
    costs: &'static Costs,
    runner: Runner,
    control: &'a Control,
}

impl<'a> Contest<'a> {
    pub fn new(
        space: &'a Space,
        path: VectorPath,
        members: &'a [u32],
        score: Score,
        control: &'a Control,
    ) -> Self {
        let pool = Pool::new(space.rules, &space.codes, members);
        let length = space.rules.length();
        let runner = Runner { dispatch: Dispatch::new(path, length), length };
        Self { space, members, pool, costs: Costs::of(score), runner, control }
    }

    /// The candidates go first: they win ties, and the best of them sets a close limit.
    pub fn best_guess(&self, consistent: bool) -> Result<u32, Stopped> {
        let Self { space, members, .. } = *self;
        let others_count = !consistent && members.len() < space.codes.len();
        if members.len() <= MOST_COUNTED {
            let best = self.best_member(members);
            return Ok(if others_count { self.sift(best)? } else { best }.guess);
        }
        let symmetry = Symmetry::of(space, &space.codes_of(members));
        let best = self.best_member(&members[..1]);
        let families = Family::all(&space.codes, members.iter().copied());
        let best = self.by_floors(&families, None, symmetry.as_ref(), best)?;
        if !others_count {
            return Ok(best.guess);
        }
        let catalogue = space.catalogue();
        Ok(self.by_floors(&catalogue.families, Some(catalogue), symmetry.as_ref(), best)?.guess)
    }

    /// Races the families of a small set. Ties are common, so the lowest guesses go first, and
    /// the later ones must be strictly better.
    fn sift(&self, mut best: Rank) -> Result<Rank, Stopped> {
        if best.exact_cost == 0 {
            return Ok(best);
        }
        let Space { rules, codes, .. } = self.space;
        let (mut candidates, mut present) = (Vec::with_capacity(self.members.len()), 0);
        for multiset in self.members.iter().map(|&member| Multiset::of(codes[member as usize])) {
            candidates.push(multiset.features(*rules));
            present |= multiset.used;
        }
        // The symbols that no candidate has are twins. Where they may repeat, one of them will do.
        let absent = !present & !u16::from(!rules.allows_leading_zero());
        let needless = if rules.allows_repeats() { absent & absent.wrapping_sub(1) } else { 0 };

        let catalogue = self.space.catalogue();
        let mut gauge = Narrow::new(self.costs, self.runner, candidates.len());
        let (dispatch, mut scratch) = (self.runner.dispatch, Scratch::new());
        for (first, families) in (0..).step_by(LANES).zip(catalogue.families.chunks(LANES)) {
            self.control.check()?;
            let limit = self.costs.bar(&best, true).limit(families[0].lowest);
            if limit < 0 {
                break;
            }
            gauge.fit(limit);
            let (gauge, index) = (&gauge, catalogue.index(first));
            let hopeful = dispatch.work(Sieve { gauge, index, candidates: &candidates, limit });
            for lane in ones(&[hopeful & first_lanes(families.len())]) {
                let (family, blocks) = (&families[lane], catalogue.blocks(first + lane));
                let used = family.multiset.used;
                if used & needless == 0 && !skips_a_twin(used, absent) {
                    let (contest, best, scratch) = (self, &mut best, &mut scratch);
                    let race = Race { contest, gauge, family, blocks, misses: true, best, scratch };
                    dispatch.work(race)?;
                }
            }
        }
        Ok(best)
    }

    /// Races the families of a large set, lowest floor first: those of the catalogue, or else
    /// families of candidates. Ranks never tie, so the threads' timing does not change the result.
    fn by_floors(
        &self,
        families: &[Family],
        catalogue: Option<&Catalogue>,
        symmetry: Option<&Symmetry<'_>>,
        best: Rank,
    ) -> Result<Rank, Stopped> {
        let (codes, misses) = (&self.space.codes, catalogue.is_some());
        let (mut order, mut groups) = (Vec::new(), Vec::new());
        for (number, Family { multiset, .. }) in families.iter().enumerate() {
            if symmetry.is_none_or(|symmetry| symmetry.may_be_lowest(multiset.used)) {
                self.control.check()?;
                let sizes = self.runner.run(Group(&self.pool, multiset, &mut groups));
                order.push((self.costs.floor(&sizes, self.runner.length), number));
            }
        }
        order.retain(|&(floor, _)| floor <= self.costs.bar(&best, misses).limit(0));
        order.sort_unstable();

        let shared_best = Mutex::new(best);
        let gauge = &Wide { score: self.costs.score, runner: self.runner };
        let lock = || shared_best.lock().expect("ranks are compared without panicking");
        let symmetry = symmetry.filter(|_| self.members.len() >= SYMMETRY_PAYS_FROM);
        let race = |(scratch, columns): &mut (Scratch, Vec<_>), (floor, number): (Cost, usize)| {
            let (mut best, whole) = (*lock(), &families[number]);
            if floor > self.costs.bar(&best, misses).limit(whole.lowest) {
                return Ok(());
            }
            let thinned = symmetry.map(|symmetry| whole.only(|guess| symmetry.is_lowest(guess)));
            let family = thinned.as_ref().unwrap_or(whole);
            let blocks = match catalogue {
                Some(catalogue) if thinned.is_none() => catalogue.blocks(number),
                _ => {
                    family.lay_out(codes, columns, 0);
                    columns
                }
            };
            let race =
                Race { contest: self, gauge, family, blocks, misses, best: &mut best, scratch };
            self.runner.dispatch.work(race)?;
            let mut shared_best = lock();
            *shared_best = best.min(*shared_best);
            Ok(())
        };
        order.into_iter().par_bridge().try_for_each_init(|| (Scratch::new(), Vec::new()), race)?;
        Ok(*lock())
    }

    /// The best of some candidates, scored one by one.
    fn best_member(&self, members: &[u32]) -> Rank {
        let mut best = Rank { exact_cost: u128::MAX, misses: false, guess: 0 };
        for &member in members {
            let multiset = Multiset::of(self.space.codes[member as usize]);
            best = best.min(self.rank(member, &multiset, false));
            if best.exact_cost == 0 {
                break;
            }
        }
        best
    }

    fn rank(&self, guess: u32, multiset: &Multiset, misses: bool) -> Rank {
        let weigh = Weigh(&self.pool, self.space.codes[guess as usize], multiset, self.costs);
        Rank { exact_cost: self.runner.run(weigh), misses, guess }
    }
}
