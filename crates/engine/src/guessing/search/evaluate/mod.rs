//! The cost of one guess. Its parts are tightened in stages, cheapest first, until their sum
//! reaches the limit or all are exact.

mod stages;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::Run;
use super::bound::{self, IMPOSSIBLE, Knowledge};
use super::memo::Key;
use super::node::Node;
use super::share::Share;
use crate::Stopped;
use crate::guessing::kernels::{Kernels, Parts};

/// Evaluates guesses on one set, reusing its buffers.
pub(super) struct Evaluator<'a, K: Kernels> {
    run: Run<'a, K>,
    node: &'a Node<K>,
    most_parts: u32,
    /// The guess that is being evaluated.
    guess: u32,
    split: K::Split,
    parts: Vec<Part>,
    scratch: K::Scratch,
    codes: Vec<u32>,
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

impl<'a, K: Kernels> Evaluator<'a, K> {
    pub fn new(run: Run<'a, K>, node: &'a Node<K>, most_parts: u32) -> Self {
        Self {
            run,
            node,
            most_parts,
            guess: 0,
            split: Default::default(),
            parts: Vec::new(),
            scratch: Default::default(),
            codes: Vec::new(),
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
        if self.parts.iter().any(|part| part.size == self.node.size()) {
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
        self.parts.sort_unstable_by_key(|part| std::cmp::Reverse(part.size));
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
                    let cost = self.deepen(&part, target, share)?;
                    total = total - floor + cost.floor();
                    self.parts[index].known.cost = cost;
                }
            }
        }
        Ok(None)
    }

    /// Lists the parts that are still open, most telling first, and returns the bound for all.
    fn list_parts(&mut self, guess: u32) -> u32 {
        self.guess = guess;
        self.run.search.kernels.split(&self.node.set, guess, &mut self.split);
        self.parts.clear();
        let mut total = 0;
        for (answer, &size) in self.split.sizes().iter().enumerate() {
            if size == 0 || answer == self.split.win() {
                continue;
            }
            let cost = bound::by_size(size, self.most_parts, self.guesses_left());
            total = (total + cost.floor()).min(IMPOSSIBLE);
            if !cost.is_exact() {
                let known = Knowledge { cost, most_parts: self.most_parts.min(size) };
                self.parts.push(Part { answer, size, known, key: Key::default(), surveyed: false });
            }
        }
        // For the cost of looking, the size bound rises most on a part that is a little smaller
        // than the number of parts there can be.
        let ideal = self.most_parts * 3 / 4;
        let distance = |size: u32| size.checked_sub(ideal).unwrap_or_else(|| 2 * (ideal - size));
        self.parts.sort_unstable_by_key(|part| distance(part.size));
        total
    }

    fn guesses_left(&self) -> u32 {
        self.node.guesses_left - 1
    }
}
