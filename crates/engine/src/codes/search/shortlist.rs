//! The guesses worth trying on a set. Every order here depends on the set alone.

use rustc_hash::FxHashSet;

use super::Run;
use super::bound::capacities;
use super::memo::scramble;
use super::node::Node;
use crate::Stopped;
use crate::codes::entropy;
use crate::codes::kernel::{Measure, Split, Table, Visitor};
use crate::codes::symmetry::Symmetry;

/// Looking for symmetry costs about as much as refuting this many guesses.
const SYMMETRY_PAYS_FROM: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prospect {
    /// The guess costs at least this.
    pub floor: u32,
    pub guess: u32,
}

pub(super) struct Shortlist<'a> {
    run: Run<'a>,
    node: &'a Node,
}

impl<'a> Shortlist<'a> {
    pub fn new(run: Run<'a>, node: &'a Node) -> Self {
        Self { run, node }
    }

    /// The guess with the smallest expected part: the usual winner, and cheap to find.
    pub fn favourite(&self) -> Result<u32, Stopped> {
        let mut favourite = 0;
        self.scan(Measure::Squares, u64::MAX, &mut |lane, value| {
            favourite = self.guess(lane);
            value
        })?;
        Ok(favourite)
    }

    /// Every guess, up to symmetry, that may cost less than `limit`, lowest bound first.
    pub fn below(&self, limit: u32, most_parts: u32) -> Result<Vec<Prospect>, Stopped> {
        // The size bound of a guess is `least` plus the measure. A threshold that few parts
        // reach is left out, which only weakens the bound.
        let least = 2 * self.node.size() - 1;
        let thresholds: Vec<_> = capacities(self.node.size() / 2, most_parts).skip(1).collect();
        let slack = u64::from(limit.saturating_sub(least));
        let mut prospects = Vec::new();
        self.scan(Measure::Excess(&thresholds), slack, &mut |lane, excess| {
            prospects.push(Prospect { floor: least + excess as u32, guess: self.guess(lane) });
            slack
        })?;
        if prospects.len() >= SYMMETRY_PAYS_FROM
            && let Some(symmetry) = self.symmetry()
        {
            prospects.retain(|prospect| self.is_lowest(&symmetry, prospect.guess));
        }
        prospects.sort_unstable();
        Ok(prospects)
    }

    /// The `width` guesses of highest entropy that split the set differently. Ties go to a
    /// candidate, then to the lowest code.
    pub fn best_by_entropy(&self, width: usize) -> Result<Vec<Prospect>, Stopped> {
        let symmetry = self.symmetry();
        let (mut split, mut partitions) = (Split::default(), FxHashSet::default());
        let (mut ranked, mut limit) = (Vec::new(), u64::MAX);
        self.scan(Measure::EntropyEstimate, limit, &mut |lane, _| {
            let guess = self.guess(lane);
            if symmetry.as_ref().is_some_and(|symmetry| !self.is_lowest(symmetry, guess)) {
                return limit;
            }
            self.node.table.split(&self.run.search.features[guess as usize], &mut split);
            let new = (entropy::weight(split.sizes()), split.sizes()[split.win()] == 0, guess);
            if ranked.get(width - 1).is_none_or(|worst| new < *worst)
                && partitions.insert(fingerprint(&split))
            {
                ranked.insert(ranked.partition_point(|old| *old < new), new);
                ranked.truncate(width);
                if let Some(&(weight, ..)) = ranked.get(width - 1) {
                    limit = entropy::estimate_above(weight, self.node.members.len());
                }
            }
            limit
        })?;
        Ok(ranked.into_iter().map(|(.., guess)| Prospect { floor: 0, guess }).collect())
    }

    /// The table of the guesses that the options allow.
    pub fn table(&self) -> &'a Table {
        let search = self.run.search;
        if search.options.consistent_only { &self.node.table } else { &search.all_guesses }
    }

    fn guess(&self, lane: usize) -> u32 {
        if self.run.search.options.consistent_only { self.node.members[lane] } else { lane as u32 }
    }

    fn scan(&self, measure: Measure<'_>, limit: u64, visit: Visitor<'_>) -> Result<(), Stopped> {
        self.table().scan(&self.node.features, measure, limit, self.run.control, visit)
    }

    fn symmetry(&self) -> Option<Symmetry> {
        let (space, members) = (&self.run.search.space, &self.node.members);
        let codes: Vec<_> = members.iter().map(|&member| space.codes[member as usize]).collect();
        Some(Symmetry::of(space.rules, &codes)).filter(|symmetry| !symmetry.is_trivial())
    }

    fn is_lowest(&self, symmetry: &Symmetry, guess: u32) -> bool {
        symmetry.is_lowest(self.run.search.space.codes[guess as usize])
    }
}

/// The same for two guesses that leave the same parts, under whatever answers.
fn fingerprint(split: &Split) -> u64 {
    let part = |answer| split.mask(answer).iter().fold(0, |hash, &word| scramble(hash ^ word));
    let answers = (0..split.sizes().len()).filter(|&answer| answer != split.win());
    answers.map(part).fold(0, u64::wrapping_add)
}
