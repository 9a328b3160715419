//! The outcomes of a family of starts, by whichever solver suits the rules.

use super::explore::Explored;
use super::table::{Layout, Table};
use super::{HeapError, Position, Starts};
use crate::game::{Game, Outcome};
use crate::{Control, Stopped};

/// A search near one start costs about as much as this many moves in the table.
const MOVES_PER_START: u64 = 2000;

/// The outcomes of some starts and of the positions that follow them. Made by [`solve`].
#[derive(Debug)]
pub struct HeapSolution {
    pub(super) starts: Starts,
    pub(super) store: Store,
}

#[derive(Debug)]
pub(super) enum Store {
    Table(Table),
    Explored(Box<Explored>),
}

/// Solves a game from all its starts, whose ranges must be closed.
///
/// With `plies`, only wins and losses that take at most so many plies are sure to be found, which
/// is quick in a game of any size. Without, everything is found unless the game goes on past a
/// [`Limit`](super::Limit): see [`HeapSolution::obstacle`].
pub fn solve(
    starts: &Starts,
    plies: Option<u32>,
    control: &Control,
) -> Result<HeapSolution, HeapError> {
    let count = starts.count()?;
    let search_cost = plies.map_or(u64::MAX, |plies| count * MOVES_PER_START.max(plies.into()));
    let explore = || Explored::new(starts, plies, control).map(|it| Store::Explored(Box::new(it)));
    let fill = |layout: Layout| {
        control.require_memory(layout.bytes())?;
        Ok::<_, Stopped>(Table::fill(&starts.game, layout, control)?.map(Store::Table))
    };
    let store = match Layout::plan(starts) {
        None => explore(),
        Some(layout) if layout.work() > search_cost => explore().or_else(|error| match error {
            HeapError::TooLarge(_) | HeapError::Stopped(Stopped::OverBudget { .. }) => {
                fill(layout)?.ok_or(error)
            }
            _ => Err(error),
        }),
        Some(layout) => match fill(layout) {
            Ok(table) => table.map_or_else(explore, Ok),
            // Where only the budget rules the table out, the memory that it needs is the useful
            // thing to say.
            Err(stopped @ Stopped::OverBudget { .. }) => explore().map_err(|error| match error {
                HeapError::TooLarge(_) => stopped.into(),
                _ => error,
            }),
            Err(stopped) => Err(stopped.into()),
        },
    };
    Ok(HeapSolution { starts: starts.clone(), store: store? })
}

impl HeapSolution {
    /// The starts that were solved.
    pub fn starts(&self) -> &Starts {
        &self.starts
    }

    /// The exact outcome for the player to move, or `None` where the search did not decide it.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        if let Ok(Some(ending)) = self.starts.game.ending(position) {
            return Some(ending.into());
        }
        match &self.store {
            Store::Table(table) => table.outcome(position),
            Store::Explored(explored) => explored.outcome(position),
        }
    }

    /// Whether every position that the starts lead to has its outcome.
    pub fn is_complete(&self) -> bool {
        match &self.store {
            Store::Table(_) => true,
            Store::Explored(explored) => explored.is_complete,
        }
    }

    /// The limit or overflow that ended a search that was meant to be complete.
    pub fn obstacle(&self) -> Option<&HeapError> {
        match &self.store {
            Store::Table(_) => None,
            Store::Explored(explored) => explored.obstacle.as_ref(),
        }
    }
}
