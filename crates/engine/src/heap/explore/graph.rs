//! The searched part of a game, as the general solver sees it.

use std::convert::Infallible;

use crate::game::{Ending, Game};

/// The positions by number, in order of their distance from the starts.
#[derive(Debug, Default)]
pub struct Graph {
    pub endings: Vec<Option<Ending>>,
    /// Where each position's moves end in `moves`.
    pub move_ends: Vec<u32>,
    pub moves: Vec<u32>,
}

impl Graph {
    pub fn bytes(&self) -> usize {
        self.endings.capacity() + 4 * (self.move_ends.capacity() + self.moves.capacity())
    }
}

impl Game for Graph {
    type Position = u32;
    type Error = Infallible;

    fn ending(&self, &number: &u32) -> Result<Option<Ending>, Infallible> {
        Ok(self.endings.get(number as usize).copied().flatten())
    }

    fn moves(&self, &number: &u32, next: &mut Vec<u32>) -> Result<(), Infallible> {
        let index = number as usize;
        match self.move_ends.get(index) {
            Some(&end) => {
                let first = index.checked_sub(1).map_or(0, |previous| self.move_ends[previous]);
                next.extend(&self.moves[first as usize..end as usize]);
            }
            None => next.push(number),
        }
        Ok(())
    }

    fn dense_len(&self) -> usize {
        self.endings.len()
    }

    fn dense_index(&self, &number: &u32) -> Option<usize> {
        Some(number as usize)
    }
}
