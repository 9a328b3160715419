//! The kernels for any rule on any list of words or codes.
//!
//! A [`Batch`] asks the rule itself, for one guess and many secrets, and so needs no memory to
//! speak of. A search mostly asks which guesses make many parts; once it has asked enough, a
//! [`Table`] of all answers is built for that, if it fits. The results are the same without one.

mod batch;
mod score;
mod sift;
mod table;

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use rayon::prelude::*;

use self::batch::{Batch, Split, Tally};
pub(super) use self::score::{best_guess, counter};
use self::sift::{Count, Sift};
use self::table::{STRIP, Table};
use super::kernels::{Among, Kernels, Measure, PartOf, Parts, TRY_MEMBERS_UP_TO, Visitor, Widest};
use super::lanes::Dispatch;
use super::{Game, entropy};
use crate::{Control, Stopped, VectorPath};

pub(super) struct Listed {
    game: Game,
    dispatch: Dispatch,
    table: OnceLock<Table>,
    /// Whether a table fits, and no thread has begun it.
    may_build: AtomicBool,
    /// The pairs of a guess and a secret that a table would have spared.
    pairs: AtomicU64,
}

#[derive(Default)]
pub(super) struct Scratch {
    batch: Batch,
    tally: Tally,
}

/// The table is about so many times as fast as the rule, and loses when it has fewer lanes to fill.
const TABLE_GAIN: usize = 16;
/// About so many pairs of a guess and a secret are worth a task of their own.
const PAIRS_PER_TASK: usize = 1 << 16;

impl Listed {
    /// Kernels that may take up to `spare` bytes, and the bytes that they leave.
    pub fn new(game: &Game, spare: u64) -> (Self, u64) {
        let left = spare.checked_sub(Table::bytes(game)).filter(|&left| left >= spare / 8);
        let kernels = Self {
            game: game.clone(),
            dispatch: Dispatch::new(VectorPath::current(), game.length()),
            table: OnceLock::new(),
            may_build: left.is_some().into(),
            pairs: 0.into(),
        };
        (kernels, left.unwrap_or(spare))
    }

    fn guesses<'a>(&self, set: &'a Batch, among: Among<'a>) -> Box<dyn Iterator<Item = u32> + 'a> {
        match among {
            Among::All => Box::new(0..self.game.guess_count() as u32),
            Among::Members => Box::new(set.as_ref().iter().copied()),
            Among::Allowed(allowed) => Box::new(allowed.iter()),
        }
    }

    /// The table, if it is worth using on these guesses. Nobody waits for it to be built.
    fn table(
        &self,
        set: &Batch,
        among: Among<'_>,
        control: &Control,
    ) -> Result<Option<&Table>, Stopped> {
        let guesses = match among {
            Among::All => self.game.guess_count(),
            Among::Members => set.as_ref().len(),
            Among::Allowed(allowed) => allowed.len(),
        };
        if guesses * TABLE_GAIN < self.game.guess_count() {
            return Ok(None);
        }
        let pairs = guesses as u64 * u64::from(set.len() + 16);
        if self.may_build.load(Relaxed)
            && self.pairs.fetch_add(pairs, Relaxed) + pairs > Table::bytes(&self.game) / 2
            && self.may_build.swap(false, Relaxed)
        {
            let table = Table::new(&self.game, control);
            let table = table.inspect_err(|_| self.may_build.store(true, Relaxed))?;
            self.table.get_or_init(|| table);
        }
        Ok(self.table.get())
    }

    /// Visits, in any order, each guess that makes at least `least` parts, with their number. The
    /// visitor returns the least that is wanted from then on.
    fn sift(
        &self,
        set: &Batch,
        among: Among<'_>,
        mut least: u32,
        tally: &mut Tally,
        control: &Control,
        mut visit: impl FnMut(u32, u32) -> u32,
    ) -> Result<(), Stopped> {
        let first_least = least;
        let mut settle = |guess, count| {
            let parts = match count {
                Count::Exactly(parts) => parts,
                Count::Unknown => tally.count(&self.game, set, guess).sizes.len() as u32,
            };
            if parts >= least {
                least = visit(guess, parts);
            }
            least
        };
        if first_least > set.len() {
            return Ok(());
        }
        let Some(table) = self.table(set, among, control)? else {
            for guess in self.guesses(set, among) {
                control.check()?;
                if settle(guess, Count::Unknown) > set.len() {
                    break;
                }
            }
            return Ok(());
        };
        let lanes = (!matches!(among, Among::All)).then(|| {
            let mut strips = vec![0; table.lanes.len().div_ceil(STRIP)];
            for lane in self.guesses(set, among).map(|guess| table.lane_of[guess as usize]) {
                strips[lane as usize / STRIP] |= 1 << (lane as usize % STRIP);
            }
            strips
        });
        let (members, among) = (set.as_ref(), lanes.as_deref());
        self.dispatch.work(Sift {
            table,
            members,
            among,
            least: first_least,
            control,
            visit: &mut settle,
        })
    }

    fn widest_of(
        &self,
        set: &Batch,
        among: Among<'_>,
        at_most: u32,
        tally: &mut Tally,
        control: &Control,
    ) -> Result<Widest, Stopped> {
        let mut best = Widest { parts: 0, by_member: true };
        let above = |parts| if parts >= at_most { u32::MAX } else { parts + 1 };
        // Once the members have been tried, a guess that only ties tells nothing new.
        let members_first = set.len() <= TRY_MEMBERS_UP_TO || matches!(among, Among::Members);
        if members_first {
            self.sift(set, Among::Members, 1, tally, control, |_, parts| {
                best.parts = parts;
                above(parts)
            })?;
        }
        if !matches!(among, Among::Members) {
            self.sift(set, among, above(best.parts), tally, control, |guess, parts| {
                best = Widest { parts, by_member: !members_first && set.holds(guess) };
                if members_first || best.by_member { above(parts) } else { parts }
            })?;
        }
        Ok(best)
    }
}

impl Kernels for Listed {
    type Set = Batch;
    type Split = Split;
    type Scratch = Scratch;

    fn set(&self, members: Vec<u32>) -> Batch {
        Batch::new(&self.game, members)
    }

    fn split(&self, set: &Batch, guess: u32, split: &mut Split) {
        split.fill(&self.game, set, guess);
    }

    fn scan(
        &self,
        set: &Batch,
        among: Among<'_>,
        measure: Measure<'_>,
        mut limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        if let Measure::Excess(_) | Measure::ExcessEstimate(_) = measure {
            let mut tally = Tally::default();
            let least = |limit| (u64::from(set.len()) + 1).saturating_sub(limit) as u32;
            return self.sift(set, among, least(limit), &mut tally, control, |guess, parts| {
                let excess = u64::from(set.len() - parts) + u64::from(!set.holds(guess));
                if excess < limit {
                    limit = visit(guess as usize, excess);
                }
                least(limit)
            });
        }
        let value = |tally: &mut Tally, &guess: &u32| {
            control.check()?;
            let counted = tally.count(&self.game, set, guess);
            Ok(match measure {
                Measure::EntropyEstimate => entropy::whole(entropy::weight(counted.sizes)),
                _ => counted.measure(measure, set.len()),
            })
        };
        let guesses: Vec<_> = self.guesses(set, among).collect();
        let tasks = guesses.par_iter().with_min_len(PAIRS_PER_TASK / set.as_ref().len() + 1);
        let values: Vec<_> = tasks.map_init(Tally::default, value).collect::<Result<_, _>>()?;
        for (guess, value) in guesses.into_iter().zip(values) {
            if value < limit {
                limit = visit(guess as usize, value);
            }
        }
        Ok(())
    }

    /// The guess that makes the most parts; ties go to a member, then to the lowest.
    fn favourite(&self, set: &Batch, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        let (mut best, tally) = ((0, false, Reverse(0)), &mut Tally::default());
        for (among, by_member) in [(Among::Members, true), (among, false)] {
            self.sift(set, among, best.0 + u32::from(best.1), tally, control, |guess, parts| {
                best = best.max((parts, by_member, Reverse(guess)));
                best.0
            })?;
        }
        Ok(best.2.0)
    }

    fn most_parts(&self, set: &Batch, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        Ok(self.widest_of(set, among, set.len(), &mut Tally::default(), control)?.parts)
    }

    fn widest(
        &self,
        PartOf { set, split, part, at_most }: PartOf<'_, Self>,
        among: Among<'_>,
        Scratch { batch, tally }: &mut Scratch,
        control: &Control,
    ) -> Result<Widest, Stopped> {
        batch.refill(&self.game, split.lanes(part).map(|lane| set.as_ref()[lane]));
        self.widest_of(batch, among, at_most, tally, control)
    }
}

#[cfg(test)]
mod tests;
