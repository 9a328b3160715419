//! Any heap game, even one that never runs out of positions: search breadth first, as far as is
//! needed or affordable, and hand the graph to the general solver.
//!
//! A position at the edge of the search gets a move to itself, so it looks like a draw. An outcome
//! is exact if its play ends before it could reach that edge.

mod graph;
mod search;

use super::{Arithmetic, HeapError, Limit, Position, RuleError, Starts};
use crate::game::{self, Outcome, Solution, SolveError};
use crate::{Control, Stopped};
use graph::Graph;
use search::{Positions, Search};

#[derive(Debug)]
pub(super) struct Explored {
    positions: Positions,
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
                search.require_room(1, control)?;
                search.number(starts.position(values)?)?;
            }
            Ok::<_, HeapError>(())
        })?;
        let (mut layer_ends, mut obstacle) = (Vec::new(), None);
        while !search.is_finished() {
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
        let held = search.bytes();
        let Search { positions, graph, is_cut, .. } = search;
        let rest = control.subtask().with_memory(control.memory().saturating_sub(held));
        let searched = graph.endings.len() as u32;
        let solution = game::solve(graph, 0..searched, &rest).map_err(|error| match error {
            SolveError::Stopped(Stopped::OverBudget { .. }) => {
                Stopped::outgrown(control.memory()).into()
            }
            SolveError::Stopped(stopped) => stopped.into(),
            _ => HeapError::TooLarge(Limit::Positions),
        })?;
        let is_complete = !is_cut && obstacle.is_none();
        Ok(Self { positions, layer_ends, solution, is_complete, obstacle })
    }

    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let number = self.positions.get_index_of(position)? as u32;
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
