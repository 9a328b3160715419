//! Solving one set: choosing which guesses to try, and where the result is remembered.

use std::sync::atomic::Ordering::Relaxed;

use super::bound::{self, Cost, Knowledge};
use super::contest::Contest;
use super::evaluate::Evaluator;
use super::memo::{Key, Memo};
use super::node::Node;
use super::share::Share;
use super::shortlist::{Prospect, Shortlist};
use super::{Goal, Run, Search};
use crate::Stopped;
use crate::guessing::kernels::Kernels;

/// So many guesses tie on a set this small that solving it is quicker than ranking them.
const EXACT_UP_TO: u32 = 24;
/// The size below which a part counts as small, for the memo.
const RECENT_BELOW: u32 = 32;

impl<K: Kernels> Run<'_, K> {
    /// The exact cost of a set if it is below `limit`; otherwise perhaps only a bound.
    pub(super) fn solve(
        self,
        node: &Node<K>,
        limit: u32,
        share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let known = self.recall(node.key).map_or_else(|| self.first_look(node), Ok)?;
        if known.cost.is_exact() || known.cost.floor() >= limit {
            return Ok(known.cost);
        }
        let cost = self.descend(node, known, limit, share)?;
        self.remember(node.key, Knowledge { cost, ..known });
        Ok(cost)
    }

    /// Searches a set whose cost is known to be at least `known.cost`, which is below `limit`.
    pub(super) fn descend(
        self,
        node: &Node<K>,
        known: Knowledge,
        limit: u32,
        mut share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let shortlist = Shortlist::new(self, node);
        let contest = Contest {
            run: self,
            node,
            known,
            best: limit.into(),
            settled: false.into(),
            root: share.root_control(),
        };
        // Where no guess comes near the limit, more is proven than was asked.
        let mut floor = limit;
        let prospects = match self.goal {
            Goal::Narrow(width) => shortlist.best_by_entropy(width)?,
            Goal::Any => shortlist.below(limit, known.most_parts)?.0,
            Goal::Optimum => {
                // With a loose limit, nearly every guess would be listed.
                if limit - known.cost.floor() > 2 + node.size() / 16 {
                    let favourite = Prospect { floor: 0, guess: shortlist.favourite()? };
                    contest.hold(&[favourite], share.take(1, 3))?;
                }
                match contest.best.load(Relaxed) {
                    best if best <= known.cost.floor() => Vec::new(),
                    best => {
                        let (prospects, least) = shortlist.below(best, known.most_parts)?;
                        floor = floor.max(least);
                        prospects
                    }
                }
            }
        };
        contest.hold(&prospects, share)?;
        let best = contest.best.into_inner();
        Ok(if best < limit { Cost::Exactly(best) } else { Cost::AtLeast(floor) })
    }

    /// The first guess, in an order that depends on the set alone, that costs exactly `total`.
    pub(super) fn guess_achieving(self, node: &Node<K>, total: u32) -> Result<u32, Stopped> {
        if node.size() <= 2 {
            return Ok(node.members()[0]);
        }
        let (shortlist, most_parts) =
            (Shortlist::new(self, node), self.first_look(node)?.most_parts);
        let mut evaluator = Evaluator::new(self, node, most_parts);
        let mut achieves = |guess| {
            evaluator
                .cost_below(guess, &(total + 1).into(), Share::none())
                .map(|cost| cost.is_some())
        };
        let prospects = match self.goal {
            Goal::Narrow(width) => shortlist.best_by_entropy(width)?,
            _ => match shortlist.favourite()? {
                favourite if achieves(favourite)? => return Ok(favourite),
                _ => shortlist.below(total + 1, most_parts)?.0,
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

    pub(super) fn recall_part(self, key: Key, size: u32) -> Option<Knowledge> {
        self.memo_for(size).get(self.own(key))
    }

    pub(super) fn remember_part(self, key: Key, size: u32, knowledge: Knowledge) {
        self.memo_for(size).put(self.own(key), knowledge);
    }

    /// Small parts recur among the guesses of one set and then seldom. Where their shapes are
    /// remembered anyway, they go to a memo that stays in cache.
    fn memo_for(&self, size: u32) -> &Memo {
        let Search { shapes, recent, memo, .. } = self.search;
        if size < RECENT_BELOW && shapes.is_some() && self.goal == Goal::Optimum {
            recent
        } else {
            memo
        }
    }

    /// This run as it applies to a set of this size.
    pub(super) fn for_size(self, size: u32) -> Self {
        match self.goal {
            Goal::Narrow(_) if size <= EXACT_UP_TO => Self { goal: Goal::Optimum, ..self },
            _ => self,
        }
    }

    fn own(self, key: Key) -> Key {
        match self.goal {
            Goal::Optimum => key,
            Goal::Any => key + Key::of_width(0),
            Goal::Narrow(width) => key + Key::of_width(width.try_into().unwrap_or(u32::MAX)),
        }
    }

    pub(super) fn first_look(self, node: &Node<K>) -> Result<Knowledge, Stopped> {
        let among = self.search.among(node.allowed.as_ref());
        let most_parts = self.search.kernels.most_parts(&node.set, among, self.control)?;
        let cost = bound::by_size(node.size(), most_parts, node.guesses_left);
        Ok(Knowledge { cost, most_parts })
    }
}
