//! The cost of one guess. Its parts are tightened in stages, cheapest first, until their sum
//! reaches the limit or all are exact.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::Run;
use super::bound::{self, Cost, IMPOSSIBLE, Knowledge};
use super::memo::Key;
use super::node::{Node, set_key};
use super::share::Share;
use crate::Stopped;
use crate::codes::kernel::{Features, Split};

/// Evaluates guesses on one set, reusing its buffers.
pub(super) struct Evaluator<'a> {
    run: Run<'a>,
    node: &'a Node,
    most_parts: u32,
    split: Split,
    parts: Vec<Part>,
    features: Vec<Features>,
}

#[derive(Clone, Copy)]
struct Part {
    answer: usize,
    size: u32,
    known: Knowledge,
    /// Set when the part is first looked up.
    key: Key,
    /// Whether `known` already holds all that one pass over the guesses can tell.
    surveyed: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(run: Run<'a>, node: &'a Node, most_parts: u32) -> Self {
        Self {
            run,
            node,
            most_parts,
            split: Split::default(),
            parts: Vec::new(),
            features: Vec::new(),
        }
    }

    /// The cost of the guess, if it is below `limit`, which other threads may lower meanwhile.
    pub fn cost_below(
        &mut self,
        guess: u32,
        limit: &AtomicU32,
        share: Share<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let mut total = self.node.size() + self.list_parts(guess);
        // A guess that tells nothing would send the search round in a circle.
        if self.parts.first().is_some_and(|part| part.size == self.node.size()) {
            return Ok(None);
        }
        for stage in [Self::recall, Self::survey] {
            for index in 0..self.parts.len() {
                if total >= limit.load(Relaxed) {
                    return Ok(None);
                }
                let mut part = self.parts[index];
                if !part.known.cost.is_exact() {
                    total -= part.known.cost.floor();
                    stage(self, &mut part)?;
                    total += part.known.cost.floor();
                    self.parts[index] = part;
                }
            }
        }
        self.search_parts(total, limit, share)
    }

    /// Proving a part a little above its bound is far cheaper than solving it, so each round
    /// asks every open part for its share of the slack, and none for all of it.
    fn search_parts(
        &mut self,
        mut total: u32,
        limit: &AtomicU32,
        mut share: Share<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let weight = |part: &Part| u64::from(part.size);
        // With no cost to beat, only the cap can refute a guess, most likely in its largest part.
        let unbeaten = limit.load(Relaxed) == IMPOSSIBLE;
        if !unbeaten {
            // What the small parts fail to prove passes on to the large ones, which have more room.
            self.parts.reverse();
        }
        while total < limit.load(Relaxed) {
            self.parts.retain(|part| !part.known.cost.is_exact());
            if self.parts.is_empty() {
                return Ok(Some(total));
            }
            let mut weight_left: u64 = self.parts.iter().map(weight).sum();
            let mut round = share.take(3, 4);
            for index in 0..self.parts.len() {
                let slack = limit.load(Relaxed).saturating_sub(total);
                let part = self.parts[index];
                let quota = (u64::from(slack) * weight(&part) + weight_left / 2) / weight_left;
                let share = round.take(weight(&part), weight_left);
                weight_left -= weight(&part);
                if quota > 0 {
                    let floor = part.known.cost.floor();
                    let target = if unbeaten { IMPOSSIBLE } else { floor + quota as u32 };
                    let cost = self.run.descend(&self.node_of(&part), part.known, target, share)?;
                    total = total - floor + cost.floor();
                    self.parts[index].known.cost = cost;
                }
            }
        }
        Ok(None)
    }

    /// Lists the parts that are still open, largest first, and returns the bound for all.
    fn list_parts(&mut self, guess: u32) -> u32 {
        self.node.table.split(&self.run.search.features[guess as usize], &mut self.split);
        self.parts.clear();
        let mut total = 0;
        for (answer, &size) in self.split.sizes().iter().enumerate() {
            if size == 0 || answer == self.split.win() {
                continue;
            }
            let cost = bound::by_size(size, self.most_parts, self.guesses_left());
            total += cost.floor();
            if !cost.is_exact() {
                let known = Knowledge { cost, most_parts: self.most_parts.min(size) };
                self.parts.push(Part { answer, size, known, key: Key::default(), surveyed: false });
            }
        }
        self.parts.sort_unstable_by_key(|part| std::cmp::Reverse(part.size));
        total
    }

    /// Tries the part's own members as guesses, and asks the memo.
    fn recall(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.size <= part.known.most_parts {
            let parts = self.most_parts_by_members(part)?;
            part.known.cost = bound::by_members(part.size, parts, self.guesses_left());
            if part.known.cost.is_exact() {
                return Ok(());
            }
        }
        part.key = set_key(self.run.search, self.members(part), part.size, self.guesses_left());
        if let Some(known) = self.run.recall(part.key) {
            part.known = Knowledge { cost: known.cost.at_least(part.known.cost.floor()), ..known };
            part.surveyed = true;
        }
        Ok(())
    }

    /// Finds the most parts that any guess makes of the part.
    fn survey(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.surveyed {
            return Ok(());
        }
        let Run { search, control, .. } = self.run;
        let (at_most, by_members) = (part.known.most_parts, self.most_parts_by_members(part)?);
        let most_parts = match search.options.consistent_only || by_members == at_most {
            true => by_members,
            false => search.all_guesses.most_parts(&self.features, None, at_most, control)?,
        };
        let cost = if most_parts == part.size {
            // No member separates the part, but another code does.
            Cost::Exactly(2 * part.size)
        } else {
            // A guess that cannot win at once costs one more than the size bound allows for.
            let extra = u32::from(by_members < most_parts);
            let floor = bound::by_size(part.size, most_parts, self.guesses_left()).floor();
            part.known.cost.at_least(floor + extra)
        };
        part.known = Knowledge { cost, most_parts };
        self.run.remember(part.key, part.known);
        Ok(())
    }

    /// Also leaves the part's features in `self.features`.
    fn most_parts_by_members(&mut self, part: &Part) -> Result<u32, Stopped> {
        self.features.clear();
        self.features.extend(self.split.lanes(part.answer).map(|lane| self.node.features[lane]));
        self.node.table.most_parts(
            &self.features,
            Some(self.split.mask(part.answer)),
            part.known.most_parts,
            self.run.control,
        )
    }

    fn node_of(&self, part: &Part) -> Node {
        Node::new(self.run.search, self.members(part).collect(), self.guesses_left())
    }

    fn members(&self, part: &Part) -> impl Iterator<Item = u32> {
        self.split.lanes(part.answer).map(|lane| self.node.members[lane])
    }

    fn guesses_left(&self) -> u32 {
        self.node.guesses_left - 1
    }
}
