//! Solving one set: trying its guesses against the best cost so far.

use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::Run;
use super::bound::{self, Cost, Knowledge};
use super::evaluate::Evaluator;
use super::memo::Key;
use super::node::Node;
use super::share::Share;
use crate::Stopped;

/// Smaller sets are solved before a second thread could start on them.
const PARALLEL_FROM: u32 = 80;

impl Run<'_> {
    /// The exact cost of a set if it is below `limit`; otherwise perhaps only a bound.
    pub(super) fn solve(self, node: &Node, limit: u32, share: Share<'_>) -> Result<Cost, Stopped> {
        let known = self.recall(node.key).unwrap_or_else(|| self.first_look(node));
        if known.cost.is_exact() || known.cost.floor() >= limit {
            return Ok(known.cost);
        }
        self.descend(node, known, limit, share)
    }

    /// Searches a set whose cost is known to be at least `known.cost`, which is below `limit`.
    pub(super) fn descend(
        self,
        node: &Node,
        known: Knowledge,
        limit: u32,
        share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let guesses = self.shortlist(node, known.most_parts, limit)?;
        let best = AtomicU32::new(limit);
        let root_control = share.root_control();
        let queue = Mutex::new((guesses.iter(), share));
        let next = || {
            let (guesses, share) = &mut *queue.lock().ok()?;
            let guess = *guesses.next()?;
            // Early guesses meet a loose limit and take longest.
            Some((guess, share.take(1, (guesses.len() as u64).isqrt() + 1)))
        };
        let work = |count: usize| {
            let mut evaluator = Evaluator::new(self, node, known.most_parts);
            for (guess, share) in std::iter::from_fn(next).take(count) {
                if best.load(Relaxed) <= known.cost.floor() {
                    break;
                }
                if let Some(total) = evaluator.cost_below(guess, &best, share)? {
                    let total = best.fetch_min(total, Relaxed).min(total);
                    root_control.inspect(|control| control.report_best(total.into()));
                }
            }
            Ok(())
        };
        if node.size() >= PARALLEL_FROM && rayon::current_num_threads() > 1 {
            // The first guess goes alone, so that the others start with its cost as their limit.
            work(1)?;
            (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| work(usize::MAX))?;
        } else {
            work(usize::MAX)?;
        }
        let best = best.load(Relaxed);
        let cost = if best < limit { Cost::Exactly(best) } else { Cost::AtLeast(limit) };
        self.remember(node.key, Knowledge { cost, ..known });
        Ok(cost)
    }

    /// The first guess, in an order that depends on the set alone, that costs exactly `total`.
    pub(super) fn guess_achieving(self, node: &Node, total: u32) -> Result<u32, Stopped> {
        if node.size() <= 2 {
            return Ok(node.members[0]);
        }
        let most_parts = self.first_look(node).most_parts;
        let mut evaluator = Evaluator::new(self, node, most_parts);
        for guess in self.shortlist(node, most_parts, total + 1)? {
            if evaluator.cost_below(guess, &AtomicU32::new(total + 1), Share::none())?.is_some() {
                return Ok(guess);
            }
        }
        unreachable!("an exact cost is the cost of a guess on the shortlist")
    }

    pub(super) fn recall(self, key: Key) -> Option<Knowledge> {
        self.search.memo.get(self.own(key))
    }

    pub(super) fn remember(self, key: Key, knowledge: Knowledge) {
        self.search.memo.put(self.own(key), knowledge);
    }

    /// The scout shares the exact search's memo but not its costs.
    fn own(self, key: Key) -> Key {
        let is_scout = self.width.is_some() && self.search.options.width.is_none();
        key.under(u64::from(is_scout) << 24)
    }

    fn first_look(self, node: &Node) -> Knowledge {
        let most_parts = self.guess_table(node).most_parts(&node.features, None, u32::MAX);
        Knowledge { cost: bound::by_size(node.size(), most_parts, node.guesses_left), most_parts }
    }
}
