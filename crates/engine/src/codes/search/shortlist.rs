//! The guesses worth trying on a set, most promising first.

use rustc_hash::FxHashSet;

use super::Run;
use super::bound::capacities;
use super::memo::scramble;
use super::node::Node;
use crate::Stopped;
use crate::codes::entropy;
use crate::codes::kernel::{Measure, Split, Table};
use crate::codes::symmetry::Symmetry;

/// Smaller sets have too few guesses to try for symmetry to be worth finding.
const SYMMETRY_PAYS_FROM: usize = 24;

/// Ordered as guesses are tried: by entropy, then candidates first, then by code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    weight: u64,
    misses: bool,
    guess: u32,
}

impl Run<'_> {
    /// The guesses that may cost less than `limit`, one for each way to split the set. The order,
    /// and the choice among guesses that split it alike, depend on the set alone.
    pub(super) fn shortlist(
        self,
        node: &Node,
        most_parts: u32,
        limit: u32,
    ) -> Result<Vec<u32>, Stopped> {
        let mut ranker = Ranker::new(self, node);
        let mut ranked = Vec::new();
        let table = self.guess_table(node);
        if let Some(width) = self.width {
            let mut estimate = u64::MAX;
            table.scan(
                &node.features,
                Measure::EntropyEstimate,
                estimate,
                self.control,
                &mut |lane, _| {
                    let worst = ranked.get(width - 1).copied();
                    if let Some(new) = ranker.rank(lane, worst) {
                        ranked.insert(ranked.partition_point(|old| *old < new), new);
                        ranked.truncate(width);
                        if let Some(last) = ranked.get(width - 1) {
                            estimate = entropy::estimate_above(last.weight, node.members.len());
                        }
                    }
                    estimate
                },
            )?;
        } else {
            // The size bound of a guess is 2n - 1 plus this measure.
            let thresholds: Vec<_> = capacities(node.size() * 2 / 3, most_parts).skip(1).collect();
            let slack = u64::from(limit.saturating_sub(2 * node.size() - 1));
            table.scan(
                &node.features,
                Measure::Excess(&thresholds),
                slack,
                self.control,
                &mut |lane, _| {
                    ranked.extend(ranker.rank(lane, None));
                    slack
                },
            )?;
            ranked.sort_unstable();
        }
        Ok(ranked.into_iter().map(|ranked| ranked.guess).collect())
    }

    pub(super) fn guess_table<'a>(&'a self, node: &'a Node) -> &'a Table {
        if self.search.options.consistent_only { &node.table } else { &self.search.all_guesses }
    }
}

struct Ranker<'a> {
    run: Run<'a>,
    node: &'a Node,
    symmetry: Option<Symmetry>,
    split: Split,
    partitions: FxHashSet<u64>,
}

impl<'a> Ranker<'a> {
    fn new(run: Run<'a>, node: &'a Node) -> Self {
        let space = &run.search.space;
        let symmetry = (node.members.len() >= SYMMETRY_PAYS_FROM).then(|| {
            let codes: Vec<_> =
                node.members.iter().map(|&member| space.codes[member as usize]).collect();
            Symmetry::of(space.rules, &codes)
        });
        let symmetry = symmetry.filter(|symmetry| !symmetry.is_trivial());
        Self { run, node, symmetry, split: Split::default(), partitions: FxHashSet::default() }
    }

    /// Ranks the guess in this lane, unless it is useless, a repeat, or no better than `worst`.
    fn rank(&mut self, lane: usize, worst: Option<Ranked>) -> Option<Ranked> {
        let search = self.run.search;
        let guess =
            if search.options.consistent_only { self.node.members[lane] } else { lane as u32 };
        if self
            .symmetry
            .as_ref()
            .is_some_and(|it| !it.is_lowest(search.space.codes[guess as usize]))
        {
            return None;
        }
        self.node.table.split(&search.features[guess as usize], &mut self.split);
        let sizes = self.split.sizes();
        let ranked =
            Ranked { weight: entropy::weight(sizes), misses: sizes[self.split.win()] == 0, guess };
        let learns_nothing = ranked.misses && sizes.contains(&self.node.size());
        if learns_nothing || worst.is_some_and(|worst| ranked > worst) {
            return None;
        }
        self.partitions.insert(self.fingerprint()).then_some(ranked)
    }

    /// The same for two guesses that leave the same parts, under whatever answers.
    fn fingerprint(&self) -> u64 {
        let part =
            |answer| self.split.mask(answer).iter().fold(0, |hash, &word| scramble(hash ^ word));
        let answers = (0..self.split.sizes().len()).filter(|&answer| answer != self.split.win());
        answers.map(part).fold(0, u64::wrapping_add)
    }
}
