//! The ways to learn more about one part, cheapest first.

use super::{Evaluator, Part};
use crate::Stopped;
use crate::guessing::Guess;
use crate::guessing::hard::Allowed;
use crate::guessing::kernels::{Among, Kernels, PartOf, Parts, TRY_MEMBERS_UP_TO, Widest};
use crate::guessing::search::Goal;
use crate::guessing::search::bound::{self, Cost, Knowledge};
use crate::guessing::search::memo::Key;
use crate::guessing::search::node::Node;
use crate::guessing::search::share::Share;

/// Up to this size, trying a part's members is more often enough than not.
const USUALLY_SETTLED_UP_TO: u32 = 7;

impl<K: Kernels> Evaluator<'_, K> {
    /// Asks the memo, and tries the part's own members as guesses; first, where they often suffice.
    pub(super) fn recall(&mut self, part: &mut Part) -> Result<(), Stopped> {
        let members_first = part.size <= USUALLY_SETTLED_UP_TO;
        if members_first && self.try_members(part)? {
            return Ok(());
        }
        let (members, allowed) = (self.members(part), self.allowed(part));
        part.key = self.run.search.key(members, part.size, allowed.as_ref(), self.guesses_left());
        if let Some(known) = self.run.for_size(part.size).recall_part(part.key, part.size) {
            part.known = Knowledge { cost: known.cost.at_least(part.known.cost.floor()), ..known };
            part.surveyed = true;
        } else if !members_first {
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

    /// Finds the most parts that any guess makes of the part.
    pub(super) fn survey(&mut self, part: &mut Part) -> Result<(), Stopped> {
        if part.surveyed {
            return Ok(());
        }
        let (run, shape) = (self.run.for_size(part.size), self.shape_key(part));
        if let Some(known) = shape.and_then(|shape| run.recall(shape)) {
            part.known = Knowledge { cost: known.cost.at_least(part.known.cost.floor()), ..known };
            run.remember_part(part.key, part.size, part.known);
            return Ok(());
        }
        let allowed = self.allowed(part);
        let Widest { parts: most_parts, by_member } =
            self.widest(part, self.run.search.among(allowed.as_ref()))?;
        let cost = if most_parts == part.size {
            Cost::Exactly(2 * part.size - u32::from(by_member))
        } else {
            // A guess that cannot win at once costs one more than the size bound allows for.
            let extra = u32::from(!by_member);
            let floor = bound::by_size(part.size, most_parts, self.guesses_left()).floor();
            part.known.cost.at_least(floor + extra)
        };
        part.known = Knowledge { cost, most_parts };
        run.remember_part(part.key, part.size, part.known);
        shape.inspect(|&shape| run.remember(shape, part.known));
        Ok(())
    }

    fn widest(&mut self, part: &Part, among: Among<'_>) -> Result<Widest, Stopped> {
        let (set, split, at_most) = (&self.node.set, &self.split, part.known.most_parts);
        let part = PartOf { set, split, part: part.answer, at_most };
        self.run.search.kernels.widest(part, among, &mut self.scratch, self.run.control)
    }

    /// The exact cost of a part if it is below `target`; otherwise perhaps only a bound.
    pub(super) fn deepen(
        &mut self,
        part: &Part,
        target: u32,
        share: Share<'_>,
    ) -> Result<Cost, Stopped> {
        let (run, shape) = (self.run.for_size(part.size), self.shape_key(part));
        let mut known = part.known;
        if let Some(alike) = shape.and_then(|shape| run.recall(shape)) {
            known.cost = alike.cost.at_least(known.cost.floor());
            if known.cost.is_exact() || known.cost.floor() >= target {
                run.remember_part(part.key, part.size, known);
                return Ok(known.cost);
            }
        }
        known.cost = run.descend(&self.node_of(part), known, target, share)?;
        run.remember_part(part.key, part.size, known);
        shape.inspect(|&shape| run.remember(shape, known));
        Ok(known.cost)
    }

    /// Only the optimum is the same for every image of a set: the other goals break ties by code.
    fn shape_key(&mut self, part: &Part) -> Option<Key> {
        let (members, guesses_left) = (self.node.members(), self.guesses_left());
        let members = self.split.lanes(part.answer).map(|lane| members[lane]);
        let is_exact = self.run.for_size(part.size).goal == Goal::Optimum;
        is_exact.then(|| self.run.search.shape_key(members, guesses_left, &mut self.codes))?
    }

    fn node_of(&self, part: &Part) -> Node<K> {
        let members = self.members(part).collect();
        Node::new(self.run.search, members, self.allowed(part), self.guesses_left())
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
