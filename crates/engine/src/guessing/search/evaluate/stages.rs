//! The ways to learn more about one part, cheapest first.

use super::{Evaluator, Part};
use crate::Stopped;
use crate::guessing::Guess;
use crate::guessing::hard::Allowed;
use crate::guessing::kernels::{Among, Kernels, PartOf, Parts, TRY_MEMBERS_UP_TO, Widest};
use crate::guessing::search::bound::{self, Cost, Knowledge};
use crate::guessing::search::memo::Key;
use crate::guessing::search::node::Node;
use crate::guessing::search::share::Share;
use crate::guessing::search::{Goal, Run};

/// Up to this size, trying a part's members is more often enough than not.
const USUALLY_SETTLED_UP_TO: u32 = 7;

impl<'a, K: Kernels> Evaluator<'a, K> {
    /// The quickest look that is likely to raise the part's bound.
    #[inline]
    pub(super) fn glance(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.size >= K::GLANCES_BELOW {
            return self.recall(part);
        }
        if self.is_crowded(part) {
            self.apply_ceiling(part);
            return Ok(());
        }
        self.seek_separator(part)
    }

    /// The look that [`glance`](Self::glance) passed over, where it may still tell.
    pub(super) fn glance_again(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.size < K::GLANCES_BELOW {
            if self.is_crowded(part) {
                self.seek_separator(part)?;
            } else if 4 * part.size >= 3 * self.most_parts {
                self.apply_ceiling(part);
            }
        }
        Ok(())
    }

    /// Whether the part has nearly as many members as there can be parts, or more.
    fn is_crowded(&self, part: &Part) -> bool {
        8 * part.size >= 7 * self.most_parts
    }

    fn seek_separator(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.size <= part.known.most_parts {
            let Run { search, control, .. } = self.run;
            let (of, scratch) = self.for_kernels(part);
            part.known.cost = match search.kernels.member_separates(of, scratch, control)? {
                true => Cost::Exactly(2 * part.size - 1),
                false => part.known.cost.at_least(2 * part.size),
            };
        }
        Ok(())
    }

    fn apply_ceiling(&mut self, part: &mut Part) {
        let kernels = &self.run.search.kernels;
        let (of, scratch) = self.for_kernels(part);
        let most_parts = kernels.ceiling(of, scratch);
        let floor = bound::by_size(part.size, most_parts, self.guesses_left()).floor();
        part.known = Knowledge::new(part.known.cost.at_least(floor), most_parts);
    }

    /// Asks the memo, and tries the part's own members as guesses; first, where they often suffice.
    fn recall(&mut self, part: &mut Part) -> Result<(), Stopped> {
        let members_first = part.size <= USUALLY_SETTLED_UP_TO;
        if members_first && self.try_members(part)? {
            return Ok(());
        }
        let key = *part.key.insert(self.own_key(part));
        part.surveyed = self.learn(part, key);
        if !part.surveyed && !members_first {
            self.try_members(part)?;
        }
        Ok(())
    }

    /// Whether the part's own members settle its cost.
    fn try_members(&mut self, part: &mut Part) -> Result<bool, Stopped> {
        if part.size <= part.known.most_parts.min(TRY_MEMBERS_UP_TO) {
            let parts = self.widest(part, Among::Members)?.parts;
            part.known.cost = bound::by_members(part.size, parts, self.guesses_left());
        }
        Ok(part.known.cost.is_exact())
    }

    /// Bounds the part by the most parts that any guess makes of it.
    pub(super) fn survey(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.surveyed {
            return Ok(());
        }
        let shape = part.key.and_then(|_| self.shape_key(part));
        if shape.is_some_and(|shape| self.learn(part, shape)) {
            self.remember(part, None);
            return Ok(());
        }
        let (allowed, guesses_left) = (self.allowed(part), self.guesses_left());
        let Widest { parts, by_member } =
            self.widest(part, self.run.search.among(allowed.as_ref()))?;
        let cost = match part.size - parts {
            0 => Cost::Exactly(2 * part.size - u32::from(by_member)),
            1 if by_member => bound::by_members(part.size, parts, guesses_left),
            // A guess that cannot win at once costs one more than the size bound allows for.
            _ => Cost::AtLeast(
                bound::by_size(part.size, parts, guesses_left).floor() + u32::from(!by_member),
            ),
        };
        part.known = Knowledge::new(cost.at_least(part.known.cost.floor()), parts);
        self.remember(part, shape);
        Ok(())
    }

    /// Raises the part's bound as far as comes cheaply. More than `wanted` is not worth any effort.
    pub(super) fn probe(&mut self, part: &mut Part, wanted: u32) -> Result<(), Stopped> {
        let target = part.known.cost.floor() + wanted;
        self.search(part, target, |run, node, known| run.probe(node, known, target))
    }

    /// Finds the exact cost of the part if it is below `target`; otherwise perhaps only a bound.
    pub(super) fn deepen(
        &mut self,
        part: &mut Part,
        target: u32,
        share: Share<'_>,
    ) -> Result<(), Stopped> {
        self.search(part, target, |run, node, known| {
            Ok(Knowledge { cost: run.descend(node, known, target, share)?, ..known })
        })
    }

    /// Searches the part as a set of its own, unless the memo shows that it reaches `target`.
    fn search(
        &mut self,
        part: &mut Part,
        target: u32,
        search: impl FnOnce(Run<'a, K>, &Node<K>, Knowledge) -> Result<Knowledge, Stopped>,
    ) -> Result<(), Stopped> {
        let key = self.shape_key(part).or(part.key).unwrap_or_else(|| self.own_key(part));
        self.learn(part, key);
        if !part.known.cost.is_exact() && part.known.cost.floor() < target {
            let members = self.members(part).collect();
            let node = Node::new(self.run.search, members, self.allowed(part), self.guesses_left());
            part.known = search(self.run.for_size(part.size), &node, part.known)?;
        }
        self.remember(part, Some(key).filter(|&key| Some(key) != part.key));
        Ok(())
    }

    /// Takes in what the memo has under this key, if anything.
    fn learn(&self, part: &mut Part, key: Key) -> bool {
        let known = self.run.for_size(part.size).recall(key).inspect(|known| {
            part.known = Knowledge { cost: known.cost.at_least(part.known.cost.floor()), ..*known };
        });
        known.is_some()
    }

    fn remember(&self, part: &Part, also_under: Option<Key>) {
        for key in part.key.into_iter().chain(also_under) {
            self.run.for_size(part.size).remember(key, part.known);
        }
    }

    fn widest(&mut self, part: &Part, among: Among<'_>) -> Result<Widest, Stopped> {
        let Run { search, control, .. } = self.run;
        let (of, scratch) = self.for_kernels(part);
        search.kernels.widest(of, among, scratch, control)
    }

    fn for_kernels(&mut self, part: &Part) -> (PartOf<'_, K>, &mut K::Scratch) {
        let (set, split, at_most) = (&self.node.set, &self.split, part.known.most_parts);
        (PartOf { set, split, part: part.answer, at_most }, &mut self.scratch)
    }

    fn own_key(&self, part: &Part) -> Key {
        let (members, allowed) = (self.members(part), self.allowed(part));
        self.run.search.key(members, part.size, allowed.as_ref(), self.guesses_left())
    }

    /// Only the optimum is the same for every image of a set: the other goals break ties by code.
    fn shape_key(&mut self, part: &Part) -> Option<Key> {
        let (members, guesses_left) = (self.node.members(), self.guesses_left());
        let members = self.split.lanes(part.answer).map(|lane| members[lane]);
        let is_exact = self.run.for_size(part.size).goal == Goal::Optimum;
        is_exact.then(|| self.run.search.shape_key(members, guesses_left, &mut self.codes))?
    }

    fn members(&self, part: &Part) -> impl Iterator<Item = u32> {
        let members = self.node.members();
        self.split.lanes(part.answer).map(|lane| members[lane])
    }

    /// The guesses that hard mode allows on the part.
    fn allowed(&self, part: &Part) -> Option<Allowed> {
        let (game, allowed) = (&self.run.search.game, self.node.allowed.clone()?);
        let step = game.step(Guess(self.guess), Guess(self.members(part).next()?));
        Some(game.allowed_after(allowed, step))
    }
}
