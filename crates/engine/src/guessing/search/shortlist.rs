//! The guesses worth trying on a set. Every order here depends on the set alone.

use rustc_hash::FxHashSet;

use super::Run;
use super::bound::capacities;
use super::node::Node;
use crate::Stopped;
use crate::guessing::digits::Symmetry;
use crate::guessing::entropy;
use crate::guessing::kernels::{Among, Kernels, Measure, Parts, Visitor};

/// Looking for symmetry costs about as much as refuting this many guesses.
const SYMMETRY_PAYS_FROM: usize = 16;

/// How far past its limit a scan still looks for the least bound, which comes nearly free.
const LOOK_PAST: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prospect {
    /// The guess costs at least this.
    pub floor: u32,
    pub guess: u32,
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

    /// Every guess, up to symmetry, that may cost less than `limit`, lowest bound first, and the
    /// least that any guess can cost.
    pub fn below(&self, limit: u32, most_parts: u32) -> Result<(Vec<Prospect>, u32), Stopped> {
        // The size bound of a guess is `least` plus the measure. A threshold that few parts
        // reach is left out, which only weakens the bound.
        let least = 2 * self.node.size() - 1;
        let thresholds: Vec<_> = capacities(self.node.size() / 2, most_parts).skip(1).collect();
        let slack = u64::from(limit.saturating_sub(least));
        let mut prospects = Vec::new();
        let mut lowest = slack + LOOK_PAST;
        self.scan(Measure::Excess(&thresholds), lowest, &mut |guess, excess| {
            if excess < slack {
                prospects.push(Prospect { floor: least + excess as u32, guess: guess as u32 });
            }
            lowest = lowest.min(excess);
            lowest.max(slack)
        })?;
        if prospects.len() >= SYMMETRY_PAYS_FROM
            && let Some(symmetry) = self.symmetry()
        {
            prospects.retain(|prospect| symmetry.is_lowest(prospect.guess));
        }
        prospects.sort_unstable();
        Ok((prospects, least + lowest as u32))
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
