//! The guesses worth trying on a set. Every order here depends on the set alone.

use rustc_hash::FxHashSet;

use super::Run;
use super::bound::{IMPOSSIBLE, capacities};
use super::cut::Cut;
use super::node::Node;
use crate::Stopped;
use crate::guessing::digits::Symmetry;
use crate::guessing::entropy;
use crate::guessing::kernels::{Among, Kernels, Measure, Parts, Visitor};

/// Looking for symmetry costs about as much as refuting this many guesses.
const SYMMETRY_PAYS_FROM: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The guess costs at least this.
    pub floor: u32,
    pub guess: u32,
}

pub(super) struct Leaders {
    /// Lowest bound first.
    pub prospects: Vec<Prospect>,
    /// Every other guess costs at least this, which may be more than was asked.
    pub limit: u32,
}

pub(super) struct Shortlist<'a, K: Kernels> {
    run: Run<'a, K>,
    node: &'a Node<K>,
}

impl<'a, K: Kernels> Shortlist<'a, K> {
    pub fn new(run: Run<'a, K>, node: &'a Node<K>) -> Self {
        Self { run, node }
    }

    /// The usual winner, which is cheap to find.
    pub fn favourite(&self) -> Result<u32, Stopped> {
        self.run.search.kernels.favourite(&self.node.set, self.among(), self.run.control)
    }

    /// Every guess, up to symmetry, that may cost less than `limit`, in the order that breaks ties.
    pub fn below(&self, limit: u32, most_parts: u32) -> Result<Vec<Prospect>, Stopped> {
        let thresholds = self.thresholds(most_parts);
        Ok(self.list(Measure::Excess(&thresholds), limit, u64::MAX)?.prospects)
    }

    /// As [`below`](Self::below) but quicker, in an order of its own, and with the limit lowered
    /// until the guesses' bounds fall short of it by no more than `effort` together.
    pub fn leaders(&self, limit: u32, effort: u64, most_parts: u32) -> Result<Leaders, Stopped> {
        self.list(Measure::ExcessEstimate(&self.thresholds(most_parts)), limit, effort)
    }

    /// A threshold that few parts reach is left out, which only weakens the bound.
    fn thresholds(&self, most_parts: u32) -> Vec<u32> {
        capacities(self.node.size() / 2, most_parts).skip(1).collect()
    }

    fn list(&self, measure: Measure<'_>, limit: u32, effort: u64) -> Result<Leaders, Stopped> {
        // The size bound of a guess is `least` plus the measure.
        let least = 2 * self.node.size() - 1;
        let mut cut = Cut::new(limit.saturating_sub(least), effort);
        self.scan(measure, cut.level().into(), &mut |guess, excess| {
            cut.offer(excess as u32, guess as u32).into()
        })?;
        let limit = (least + cut.level()).min(IMPOSSIBLE);
        let prospect = |(excess, guess)| Prospect { floor: least + excess, guess };
        let mut prospects: Vec<_> = cut.into_guesses().map(prospect).collect();
        if prospects.len() >= SYMMETRY_PAYS_FROM
            && let Some(symmetry) = self.symmetry()
        {
            prospects.retain(|prospect| symmetry.is_lowest(prospect.guess));
        }
        prospects.sort_unstable_by_key(|it| u64::from(it.floor) << 32 | u64::from(it.guess));
        Ok(Leaders { prospects, limit })
    }

    /// The `width` guesses of highest entropy that split the set differently. Ties go to a
    /// candidate, then to the lowest code.
    pub fn best_by_entropy(&self, width: usize) -> Result<Vec<Prospect>, Stopped> {
        let symmetry = self.symmetry();
        let (mut split, mut partitions) = (K::Split::default(), FxHashSet::default());
        let (mut ranked, mut limit) = (Vec::new(), u64::MAX);
        self.scan(Measure::EntropyEstimate, limit, &mut |guess, _| {
            let guess = guess as u32;
            if symmetry.as_ref().is_some_and(|symmetry| !symmetry.is_lowest(guess)) {
                return limit;
            }
            self.run.search.kernels.split(&self.node.set, guess, &mut split);
            let new = (entropy::weight(split.sizes()), split.sizes()[split.win()] == 0, guess);
            if ranked.get(width - 1).is_none_or(|worst| new < *worst)
                && partitions.insert(split.fingerprint())
            {
                ranked.insert(ranked.partition_point(|old| *old < new), new);
                ranked.truncate(width);
                if let Some(&(weight, ..)) = ranked.get(width - 1) {
                    limit = entropy::estimate_above(weight, self.node.members().len());
                }
            }
            limit
        })?;
        Ok(ranked.into_iter().map(|(.., guess)| Prospect { floor: 0, guess }).collect())
    }

    fn among(&self) -> Among<'a> {
        self.run.search.among(self.node.allowed.as_ref())
    }

    fn scan(&self, measure: Measure<'_>, limit: u64, visit: Visitor<'_>) -> Result<(), Stopped> {
        let Run { search, control, .. } = self.run;
        search.kernels.scan(&self.node.set, self.among(), measure, limit, control, visit)
    }

    fn symmetry(&self) -> Option<Symmetry<'a>> {
        Symmetry::in_game(&self.run.search.game, self.node.members())
    }
}
