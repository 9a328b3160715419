//! Any heap game, even one that never runs out of positions: search breadth first, as far as is
//! needed or affordable, and hand the graph to the general solver.
//!
//! A position at the edge of the search gets a move to itself, so it looks like a draw. An outcome
//! is exact if its play ends before it could reach that edge.

use std::convert::Infallible;

use rustc_hash::FxHashMap;

use super::{Arithmetic, HeapError, HeapGame, Limit, Position, RuleError, Starts};
use crate::Control;
use crate::game::{self, Ending, Game, Outcome, Solution, SolveError};

/// The positions by number, in order of their distance from the starts.
#[derive(Debug, Default)]
struct Graph {
    endings: Vec<Option<Ending>>,
    /// Where each position's moves end in `moves`.
    move_ends: Vec<u32>,
    moves: Vec<u32>,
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

#[derive(Debug)]
pub(super) struct Explored {
    numbers: FxHashMap<Position, u32>,
    /// How many positions lie within 0, 1, 2... plies of the starts. All have been searched.
    layer_ends: Vec<u32>,
    solution: Solution<Graph>,
    pub is_complete: bool,
    /// What kept a search without a depth from being complete.
    pub obstacle: Option<HeapError>,
}

impl Explored {
    pub fn new(starts: &Starts, plies: Option<u32>, control: &Control) -> Result<Self, HeapError> {
        refuse_too_many_starts(starts, control)?;
        let mut search = Search::default();
        starts.for_each(starts.unknowns.len(), |values| {
            control.check()?;
            if starts.contains(values)? {
                search.number(starts.position(values)?, control)?;
            }
            Ok::<_, HeapError>(())
        })?;
        let (mut layer_ends, mut obstacle) = (Vec::new(), None);
        while !search.next_layer.is_empty() {
            let remaining = plies.map(|plies| plies - layer_ends.len() as u32);
            match search.expand_layer(&starts.game, remaining == Some(0), control) {
                Ok(()) => layer_ends.push(search.graph.endings.len() as u32),
                Err(error) if plies.is_none() && layer_ends.len() > 1 && is_size(&error) => {
                    obstacle = Some(error);
                    break;
                }
                Err(error) => return Err(error),
            }
            if remaining == Some(0) {
                break;
            }
        }
        let Search { numbers, graph, is_cut, .. } = search;
        let held =
            (numbers.capacity() * size_of::<(Position, u32)>() + graph.moves.len() * 4) as u64;
        let rest = control.subtask().with_memory(control.memory().saturating_sub(held));
        let searched = graph.endings.len() as u32;
        let solution = game::solve(graph, 0..searched, &rest).map_err(|error| match error {
            SolveError::Stopped(stopped) => stopped.into(),
            _ => HeapError::TooLarge(Limit::Positions),
        })?;
        let is_complete = !is_cut && obstacle.is_none();
        Ok(Self { numbers, layer_ends, solution, is_complete, obstacle })
    }

    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let number = *self.numbers.get(position)?;
        let outcome = self.solution.outcome(&number)?;
        let layers_left =
            self.layer_ends.len() - self.layer_ends.partition_point(|&it| it <= number);
        let is_near = outcome.plies().is_some_and(|plies| (plies as usize) < layers_left);
        (self.is_complete || is_near).then_some(outcome)
    }
}

/// Counting the starts is far quicker than storing them until the limit is met.
fn refuse_too_many_starts(starts: &Starts, control: &Control) -> Result<(), HeapError> {
    let mut room = Limit::Positions.value();
    if starts.count()? <= room {
        return Ok(());
    }
    let too_large = || HeapError::TooLarge(Limit::Positions);
    if starts.filters.is_empty() {
        return Err(too_large());
    }
    starts.for_each(starts.unknowns.len(), |values| {
        control.check()?;
        room = room.checked_sub(starts.contains(values)?.into()).ok_or_else(too_large)?;
        Ok(())
    })
}

/// Whether the error says only that the game goes too far.
fn is_size(error: &HeapError) -> bool {
    use RuleError::{Bust, End, Move};
    match error {
        HeapError::Rule(Move(.., cause) | End(_, cause) | Bust(_, cause)) => {
            *cause == Arithmetic::Overflow
        }
        HeapError::Rule(RuleError::TooManyMoves(_)) | HeapError::TooLarge(_) => true,
        _ => false,
    }
}

#[derive(Default)]
struct Search {
    numbers: FxHashMap<Position, u32>,
    graph: Graph,
    next_layer: Vec<Position>,
    is_cut: bool,
}

impl Search {
    fn number(&mut self, position: Position, control: &Control) -> Result<u32, HeapError> {
        let count = self.numbers.len();
        if count as u64 > Limit::Positions.value() {
            return Err(HeapError::TooLarge(Limit::Positions));
        }
        if count == self.numbers.capacity() {
            // The map is about to double, and holds both tables meanwhile.
            let bytes = 4 * count * size_of::<(Position, u32)>() + 4 * self.graph.moves.capacity();
            control.require_memory(bytes as u64)?;
        }
        Ok(*self.numbers.entry(position).or_insert_with(|| {
            self.next_layer.push(position);
            count as u32
        }))
    }

    /// Searches the next layer. Of the last one we need only know where the game has ended.
    fn expand_layer(
        &mut self,
        game: &HeapGame,
        is_last: bool,
        control: &Control,
    ) -> Result<(), HeapError> {
        let mut next = Vec::new();
        for position in std::mem::take(&mut self.next_layer) {
            control.check()?;
            let ending = game.ending(&position)?;
            if ending.is_none() && !is_last {
                game.for_each_step(&position, |step| next.push(step.to))?;
            } else if ending.is_none() && game.has_move(&position)? {
                self.is_cut = true;
                next.push(position);
            }
            if (self.graph.moves.len() + next.len()) as u64 > Limit::Moves.value() {
                return Err(HeapError::TooLarge(Limit::Moves));
            }
            for to in next.drain(..) {
                let number = self.number(to, control)?;
                self.graph.moves.push(number);
            }
            self.graph.endings.push(ending);
            self.graph.move_ends.push(self.graph.moves.len() as u32);
        }
        Ok(())
    }
}
