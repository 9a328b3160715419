//! Retrograde analysis of the positions that a depth-first search cannot settle: those on a
//! cycle, and those that lead to one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Outcome;
use crate::{Control, Stopped};

struct Deferred<P> {
    position: P,
    /// The best of the moves whose worth is known.
    best: Outcome,
    /// The moves whose worth is not known yet.
    waiting: u32,
    settled: bool,
}

pub(super) struct Cycles<P> {
    positions: Vec<Deferred<P>>,
    /// The moves between deferred positions, as `(to, from)`.
    moves: Vec<(u32, u32)>,
}

impl<P> Cycles<P> {
    pub fn new() -> Self {
        Self { positions: Vec::new(), moves: Vec::new() }
    }

    /// Defers a position and gives it a number.
    pub fn defer(&mut self, position: P) -> u32 {
        let best = Outcome::Loss(0);
        self.positions.push(Deferred { position, best, waiting: 0, settled: false });
        (self.positions.len() - 1) as u32
    }

    pub fn add_move(&mut self, from: u32, to: u32) {
        self.positions[from as usize].waiting += 1;
        self.moves.push((to, from));
    }

    /// Records the best of a position's moves to positions that were not deferred.
    pub fn set_best(&mut self, number: u32, best: Outcome) {
        self.positions[number as usize].best = best;
    }

    pub fn bytes(&self) -> usize {
        self.positions.capacity() * size_of::<Deferred<P>>() + self.moves.capacity() * 8
    }

    /// Settles positions in order of length, so that the first win found for one is its fastest.
    /// Whatever is never settled is a draw.
    pub fn settle(
        mut self,
        control: &Control,
    ) -> Result<impl Iterator<Item = (P, Outcome)>, Stopped> {
        self.moves.sort_unstable();
        let mut queue = BinaryHeap::new();
        for (number, deferred) in (0..).zip(&self.positions) {
            if let Outcome::Win(plies) = deferred.best {
                queue.push(Reverse((plies, number)));
            }
        }
        while let Some(Reverse((_, number))) = queue.pop() {
            control.check()?;
            let deferred = &mut self.positions[number as usize];
            if std::mem::replace(&mut deferred.settled, true) {
                continue;
            }
            let worth = deferred.best.before();
            let first = self.moves.partition_point(|&(to, _)| to < number);
            for &(_, from) in self.moves[first..].iter().take_while(|&&(to, _)| to == number) {
                let earlier = &mut self.positions[from as usize];
                let improves = worth > earlier.best;
                earlier.best = earlier.best.max(worth);
                earlier.waiting -= 1;
                match earlier.best {
                    Outcome::Win(plies) if improves => queue.push(Reverse((plies, from))),
                    Outcome::Loss(plies) if earlier.waiting == 0 => {
                        queue.push(Reverse((plies, from)));
                    }
                    _ => {}
                }
            }
        }
        Ok(self.positions.into_iter().map(|deferred| {
            (deferred.position, if deferred.settled { deferred.best } else { Outcome::Draw })
        }))
    }
}
