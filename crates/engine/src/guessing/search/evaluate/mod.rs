//! The cost of one guess. Its parts are tightened in stages, cheapest first, until their sum
//! reaches the limit or all are exact.

mod queue;
mod slack;
mod stages;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use self::queue::Queue;
use super::Run;
use super::bound::{self, Knowledge};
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
    queue: Queue,
    /// The parts that have left the queue.
    parts: Vec<Part>,
    scratch: K::Scratch,
    codes: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Part {
    answer: usize,
    size: u32,
    known: Knowledge,
    /// Set if the part has been looked up as it is.
    key: Option<Key>,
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
            queue: Queue::new(node.size(), most_parts, node.guesses_left.saturating_sub(1)),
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
        self.guess = guess;
        self.run.search.kernels.split(&self.node.set, guess, &mut self.split);
        // A guess that tells nothing would send the search round in a circle.
        if self.split.sizes().contains(&self.node.size()) {
            return Ok(None);
        }
        let mut total = self.node.size() + self.queue.fill(self.split.sizes(), self.split.win());
        self.parts.clear();
        while total < limit.load(Relaxed)
            && let Some(answer) = self.queue.pop()
        {
            self.parts.push(self.part(answer));
            self.tighten(self.parts.len() - 1, &mut total, Self::glance)?;
        }
        for stage in [Self::glance_again, Self::survey] {
            for index in 0..self.parts.len() {
                if total >= limit.load(Relaxed) {
                    return Ok(None);
                }
                self.tighten(index, &mut total, stage)?;
            }
        }
        self.search_parts(total, limit, share)
    }

    /// Takes an open part through one stage, and adds what it gains to `total`.
    #[inline]
    fn tighten(
        &mut self,
        index: usize,
        total: &mut u32,
        stage: impl FnOnce(&mut Self, &mut Part) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut part = self.parts[index];
        if !part.known.cost.is_exact() {
            *total -= part.known.cost.floor();
            stage(self, &mut part)?;
            *total += part.known.cost.floor();
            self.parts[index] = part;
        }
        Ok(())
    }

    fn part(&self, answer: usize) -> Part {
        let size = self.split.sizes()[answer];
        let cost = bound::by_size(size, self.most_parts, self.guesses_left());
        let known = Knowledge::new(cost, self.most_parts.min(size));
        Part { answer, size, known, key: None, surveyed: false }
    }

    fn guesses_left(&self) -> u32 {
        self.node.guesses_left - 1
    }
}
