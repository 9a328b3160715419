//! Trying the guesses of one set against its best cost so far, on all threads if it is large.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use rayon::prelude::*;

use super::bound::Knowledge;
use super::evaluate::Evaluator;
use super::node::Node;
use super::share::Share;
use super::shortlist::{Prospect, Shortlist};
use super::{Goal, Run};
use crate::guessing::kernels::Kernels;
use crate::{Control, Stopped};

/// Smaller sets are solved before a second thread could start on them.
const PARALLEL_FROM: u32 = 80;
/// On a set this large, the bound by sizes tells little of which guess is best.
const FAVOURITE_FROM: u32 = 256;

/// The guesses of one set, competing to lower its best cost.
pub(super) struct Contest<'a, K: Kernels> {
    run: Run<'a, K>,
    node: &'a Node<K>,
    known: Knowledge,
    pub best: AtomicU32,
    /// Set when any strategy will do and one has been found.
    settled: AtomicBool,
    /// Where to show the best cost, if this set is the one that was asked about.
    root: Option<&'a Control>,
}

impl<'a, K: Kernels> Contest<'a, K> {
    pub fn new(
        run: Run<'a, K>,
        node: &'a Node<K>,
        known: Knowledge,
        limit: u32,
        root: Option<&'a Control>,
    ) -> Self {
        Self { run, node, known, best: limit.into(), settled: false.into(), root }
    }

    /// Tries every guess that may beat the best cost. If none does, the set costs at least the
    /// result, which is above the limit where no guess comes near that.
    pub fn hold_all(
        &self,
        shortlist: &Shortlist<'_, K>,
        mut share: Share<'_>,
    ) -> Result<u32, Stopped> {
        let (size, floor, most_parts) =
            (self.node.size(), self.known.cost.floor(), self.known.most_parts);
        let best = || self.best.load(Relaxed);
        if size >= FAVOURITE_FROM && best() - floor > size / 2 {
            self.hold(&[Prospect { floor: 0, guess: shortlist.favourite()? }], share.take(1, 3))?;
        }
        // With a loose limit nearly every guess would be listed, until a leader lowers it.
        let leaders = shortlist.leaders(best(), u64::from(2 * size).pow(2), most_parts)?;
        let thirds = if leaders.limit >= best() { 3 } else { 1 };
        self.hold(&leaders.prospects, share.take(thirds, 3))?;
        if best() > floor.max(leaders.limit) {
            let mut rest = shortlist.leaders(best(), u64::MAX, most_parts)?.prospects;
            rest.retain(|prospect| prospect.floor >= leaders.limit);
            self.hold(&rest, share)?;
        }
        Ok(leaders.limit)
    }

    /// Tries the prospects, which are in ascending order of their bounds.
    pub fn hold(&self, prospects: &[Prospect], share: Share<'_>) -> Result<(), Stopped> {
        if prospects.is_empty() {
            return Ok(());
        }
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
            if self.settled.load(Relaxed)
                || self.best.load(Relaxed) <= prospect.floor.max(self.known.cost.floor())
            {
                break;
            }
            if let Some(total) = evaluator.cost_below(prospect.guess, &self.best, share)? {
                let best = self.best.fetch_min(total, Relaxed).min(total);
                self.root.inspect(|control| control.report_best(best.into()));
                self.settled.store(self.run.goal == Goal::Any, Relaxed);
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
