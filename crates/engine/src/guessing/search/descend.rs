//! Solving one set: choosing which guesses to try, and where the result is remembered.

use super::bound::{self, Cost, Knowledge};
use super::contest::Contest;
use super::evaluate::Evaluator;
use super::memo::Key;
use super::node::Node;
use super::share::Share;
use super::shortlist::{Prospect, Shortlist};
use super::{Goal, Run};
use crate::Stopped;
use crate::guessing::kernels::Kernels;

/// So many guesses tie on a set this small that solving it is quicker than ranking them.
const EXACT_UP_TO: u32 = 24;
/// Guesses whose bounds fall short by so much together take about as long to refute as to find.
const PROBE_EFFORT: u64 = 600;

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
        share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let shortlist = Shortlist::new(self, node);
        let contest = Contest::new(self, node, known, limit, share.root_control());
        let floor = match self.goal {
            Goal::Narrow(width) => {
                contest.hold(&shortlist.best_by_entropy(width)?, share)?;
                limit
            }
            Goal::Any => {
                contest.hold(&shortlist.below(limit, known.most_parts)?, share)?;
                limit
            }
            Goal::Optimum => contest.hold_all(&shortlist, share)?.max(limit),
        };
        let best = contest.best.into_inner();
        Ok(if best < limit { Cost::Exactly(best) } else { Cost::AtLeast(floor) })
    }

    /// As much of [`descend`](Self::descend) as takes about the time of its scan.
    pub(super) fn probe(
        self,
        node: &Node<K>,
        known: Knowledge,
        limit: u32,
    ) -> Result<Knowledge, Stopped> {
        if known.is_probed {
            return Ok(known);
        }
        let leaders = Shortlist::new(self, node).leaders(limit, PROBE_EFFORT, known.most_parts)?;
        let contest = Contest::new(self, node, known, leaders.limit, None);
        contest.hold(&leaders.prospects, Share::none())?;
        let cost = match contest.best.into_inner() {
            best if best < leaders.limit => Cost::Exactly(best),
            _ => known.cost.at_least(leaders.limit),
        };
        Ok(Knowledge { cost, is_probed: leaders.limit < limit, ..known })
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
        Ok(Knowledge::new(cost, most_parts))
    }
}
