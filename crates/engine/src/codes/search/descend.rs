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
use super::shortlist::{Prospect, Shortlist};
use crate::{Control, Stopped};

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
        mut share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let shortlist = Shortlist::new(self, node);
        let contest =
            Contest { run: self, node, known, best: limit.into(), root: share.root_control() };
        let prospects = match self.width {
            Some(width) => shortlist.best_by_entropy(width)?,
            None => {
                // With a loose limit, nearly every guess would be listed.
                if limit - known.cost.floor() > 2 + node.size() / 16 {
                    let favourite = Prospect { floor: 0, guess: shortlist.favourite()? };
                    contest.hold(&[favourite], share.take(1, 3))?;
                }
                match contest.best.load(Relaxed) {
                    best if best <= known.cost.floor() => Vec::new(),
                    best => shortlist.below(best, known.most_parts)?,
                }
            }
        };
        contest.hold(&prospects, share)?;
        let best = contest.best.into_inner();
        let cost = if best < limit { Cost::Exactly(best) } else { Cost::AtLeast(limit) };
        self.remember(node.key, Knowledge { cost, ..known });
        Ok(cost)
    }

    /// The first guess, in an order that depends on the set alone, that costs exactly `total`.
    pub(super) fn guess_achieving(self, node: &Node, total: u32) -> Result<u32, Stopped> {
        if node.size() <= 2 {
            return Ok(node.members[0]);
        }
        let (shortlist, most_parts) =
            (Shortlist::new(self, node), self.first_look(node).most_parts);
        let mut evaluator = Evaluator::new(self, node, most_parts);
        let mut achieves = |guess| {
            evaluator
                .cost_below(guess, &(total + 1).into(), Share::none())
                .map(|cost| cost.is_some())
        };
        let prospects = match self.width {
            Some(width) => shortlist.best_by_entropy(width)?,
            None => match shortlist.favourite()? {
                favourite if achieves(favourite)? => return Ok(favourite),
                _ => shortlist.below(total + 1, most_parts)?,
            },
        };
        for Prospect { guess, .. } in prospects {
            if achieves(guess)? {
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
        let most_parts =
            Shortlist::new(self, node).table().most_parts(&node.features, None, u32::MAX);
        Knowledge { cost: bound::by_size(node.size(), most_parts, node.guesses_left), most_parts }
    }
}

/// The guesses of one set, competing to lower its best cost.
struct Contest<'a> {
    run: Run<'a>,
    node: &'a Node,
    known: Knowledge,
    best: AtomicU32,
    /// Where to show the best cost, if this set is the one that was asked about.
    root: Option<&'a Control>,
}

impl Contest<'_> {
    /// Tries the prospects, which are in ascending order of their bounds.
    fn hold(&self, prospects: &[Prospect], share: Share<'_>) -> Result<(), Stopped> {
        let mut queue = Queue { prospects: prospects.iter(), share };
        let threads = rayon::current_num_threads();
        if self.node.size() < PARALLEL_FROM || threads == 1 {
            return self.try_each(queue);
        }
        // The first guess goes alone, so that the others start with its cost as their limit.
        self.try_each(queue.by_ref().take(1))?;
        let queue = Mutex::new(queue);
        let shared = || std::iter::from_fn(|| queue.lock().ok()?.next());
        (0..threads).into_par_iter().try_for_each(|_| self.try_each(shared()))
    }

    fn try_each<'s>(
        &self,
        queue: impl Iterator<Item = (Prospect, Share<'s>)>,
    ) -> Result<(), Stopped> {
        let mut evaluator = Evaluator::new(self.run, self.node, self.known.most_parts);
        for (prospect, share) in queue {
            if self.best.load(Relaxed) <= prospect.floor.max(self.known.cost.floor()) {
                break;
            }
            if let Some(total) = evaluator.cost_below(prospect.guess, &self.best, share)? {
                let best = self.best.fetch_min(total, Relaxed).min(total);
                self.root.inspect(|control| control.report_best(best.into()));
            }
        }
        Ok(())
    }
}

/// Hands out prospects, each with its share of the progress.
struct Queue<'a> {
    prospects: std::slice::Iter<'a, Prospect>,
    share: Share<'a>,
}

impl<'a> Iterator for Queue<'a> {
    type Item = (Prospect, Share<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.prospects.len() as u64;
        // Early guesses are the closest rivals, and take longest to refute.
        Some((*self.prospects.next()?, self.share.take(2, left + 1)))
    }
}
