//! Lets a game that has a quicker method of its own fill in a [`Solution`].

use super::marks::{Mark, Marks};
use super::{Game, Outcome, Solution};
use crate::{Control, Stopped};

impl<G: Game> Solution<G> {
    /// A solution with no position in it yet, for a game with a dense index.
    pub(crate) fn blank(game: G, control: &Control) -> Result<Self, Stopped> {
        control.require_memory((game.dense_len() as u64).saturating_mul(4))?;
        Ok(Self { marks: Marks::new(game), positions: 0 })
    }

    /// Records an outcome, unless the player to move is known to have a better one.
    #[inline]
    pub(crate) fn improve(&mut self, position: &G::Position, outcome: Outcome) {
        let known = self.outcome(position);
        self.positions += usize::from(known.is_none());
        if known < Some(outcome) {
            self.marks.set(position, Mark::Solved(outcome));
        }
    }
}
