//! The breadth-first search, which numbers the positions and records the moves between them.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::graph::Graph;
use crate::Control;
use crate::game::Game;
use crate::heap::{HeapError, HeapGame, Limit, Position};

/// A position, its hash, and its share of the index.
const BYTES_PER_POSITION: usize = size_of::<Position>() + 20;

pub type Positions = IndexSet<Position, FxBuildHasher>;

#[derive(Default)]
pub struct Search {
    /// A position's number is its index. Those beyond the graph make up the next layer.
    pub positions: Positions,
    pub graph: Graph,
    /// Whether some play goes on beyond the last layer.
    pub is_cut: bool,
    moves_tried: u64,
}

impl Search {
    pub fn is_finished(&self) -> bool {
        self.graph.endings.len() == self.positions.len()
    }

    pub fn bytes(&self) -> u64 {
        (self.positions.capacity() * BYTES_PER_POSITION + self.graph.bytes()) as u64
    }

    pub fn number(&mut self, position: Position) -> Result<u32, HeapError> {
        let (number, _) = self.positions.insert_full(position);
        if number as u64 >= Limit::Positions.value() {
            return Err(HeapError::TooLarge(Limit::Positions));
        }
        Ok(number as u32)
    }

    /// Makes sure that the budget has room for so many more positions and moves.
    pub fn require_room(&self, more: usize, control: &Control) -> Result<(), HeapError> {
        let growth = |length: usize, capacity: usize| {
            if length + more > capacity { capacity.max(more) } else { 0 }
        };
        let positions = growth(self.positions.len(), self.positions.capacity());
        let moves = growth(self.graph.moves.len(), self.graph.moves.capacity());
        let needed = self.bytes() + (positions * BYTES_PER_POSITION + 4 * moves) as u64;
        Ok(control.check_memory(needed)?)
    }

    /// Searches the next layer. Of the last one we need only know where the game has ended.
    pub fn expand_layer(
        &mut self,
        game: &HeapGame,
        is_last: bool,
        control: &Control,
    ) -> Result<(), HeapError> {
        let mut next = Vec::new();
        for index in self.graph.endings.len()..self.positions.len() {
            control.check()?;
            let position = self.positions[index];
            let ending = game.ending(&position)?;
            if ending.is_none() {
                self.is_cut |= game.any_step(&position, &mut self.moves_tried, |step| {
                    next.push(if is_last { position } else { step.to });
                    is_last
                })?;
            }
            if self.moves_tried > Limit::MovesTried.value() {
                return Err(HeapError::TooLarge(Limit::MovesTried));
            }
            if (self.graph.moves.len() + next.len()) as u64 > Limit::Moves.value() {
                return Err(HeapError::TooLarge(Limit::Moves));
            }
            self.require_room(next.len(), control)?;
            for to in next.drain(..) {
                let number = self.number(to)?;
                self.graph.moves.push(number);
            }
            self.graph.endings.push(ending);
            self.graph.move_ends.push(self.graph.moves.len() as u32);
        }
        Ok(())
    }
}
