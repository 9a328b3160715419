//! A solved game.

use std::fmt;

use super::marks::{Mark, Marks};
use super::{Game, Outcome};

/// The outcome of every position that play can reach from some starts. Made by
/// [`solve`](super::solve).
pub struct Solution<G: Game> {
    pub(super) marks: Marks<G>,
    pub(super) positions: usize,
}

impl<G: Game> Solution<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.marks.game
    }

    /// How many positions were solved, the finished ones included.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The outcome for the player to move, or `None` if the starts do not lead here.
    pub fn outcome(&self, position: &G::Position) -> Option<Outcome> {
        solved(self.marks.get(position))
    }

    /// The outcome of each solved position, in no particular order.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.marks.iter().filter_map(solved)
    }

    /// The moves to solved positions, in the game's order, each with what it is worth to the
    /// player who makes it. A finished position has none.
    pub fn rated_moves(
        &self,
        position: &G::Position,
    ) -> Result<Vec<(G::Position, Outcome)>, G::Error> {
        let mut moves = Vec::new();
        if self.game().ending(position)?.is_none() {
            self.game().moves(position, &mut moves)?;
        }
        let rated = |next| self.outcome(&next).map(|outcome| (next, outcome.before()));
        Ok(moves.into_iter().filter_map(rated).collect())
    }

    /// The moves after which the player who made them can force a win, however slowly.
    pub fn winning_moves(&self, position: &G::Position) -> Result<Vec<G::Position>, G::Error> {
        let moves = self.rated_moves(position)?.into_iter();
        Ok(moves.filter_map(|(next, worth)| worth.is_win().then_some(next)).collect())
    }
}

impl<G: Game> fmt::Debug for Solution<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("positions", &self.positions).finish_non_exhaustive()
    }
}

fn solved(mark: Mark) -> Option<Outcome> {
    match mark {
        Mark::Solved(outcome) => Some(outcome),
        _ => None,
    }
}
