//! `may win in N`: whether some play, however poor, ends in a given player's win.

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::game::{Game, Outcome};
use bestplay_engine::heap::{HeapGame, Position};
use rustc_hash::FxBuildHasher;

use crate::Error;
use crate::task::Halt;
use crate::when::Clause;
use crate::wording::say;

/// The positions that are remembered at once.
const MEMORY: usize = 200_000;
/// The most moves that are tried for one family of starts, beyond an allowance for each start.
const MAX_MOVES: u64 = 10_000_000;
const MOVES_PER_START: u64 = 64;
/// The most moves in all that are tried only to complete a list of solutions.
const BRIEF_MOVES: u64 = 2_000_000;

/// How much work a search is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// The answer depends on it.
    Full,
    /// The answer is known already.
    Brief,
}

pub(crate) struct Chances<'a> {
    game: &'a HeapGame,
    control: &'a Control,
    known: HashMap<(Position, u32), bool, FxBuildHasher>,
    moves_left: u64,
    moves_per_start: u64,
}

impl<'a> Chances<'a> {
    pub fn new(game: &'a HeapGame, control: &'a Control) -> Self {
        Self {
            game,
            control,
            known: HashMap::default(),
            moves_left: MAX_MOVES,
            moves_per_start: MOVES_PER_START,
        }
    }

    /// For trying so many starts. A brief search that cannot finish is refused before it begins.
    pub fn with_effort(self, effort: Effort, starts: u64) -> Result<Self, Halt> {
        match effort {
            Effort::Full => Ok(self),
            Effort::Brief if starts > BRIEF_MOVES => Err(Halt::Worded(too_many_moves())),
            Effort::Brief => Ok(Self { moves_left: BRIEF_MOVES, moves_per_start: 0, ..self }),
        }
    }

    /// Whether the play that a clause speaks of exists, leaving its `not` aside.
    pub fn exists(&mut self, start: &Position, clause: Clause) -> Result<bool, Halt> {
        self.moves_left += self.moves_per_start;
        self.ends(start, clause.plies().unwrap_or(0))
    }

    /// The positions of such a play, from the start on.
    pub fn example(
        &mut self,
        start: &Position,
        clause: Clause,
    ) -> Result<Option<Vec<Position>>, Halt> {
        if !self.exists(start, clause)? {
            return Ok(None);
        }
        let mut play = vec![*start];
        for plies in (0..clause.plies().unwrap_or(0)).rev() {
            let here = play[play.len() - 1];
            if self.game.ending(&here)?.is_some() {
                break;
            }
            let moves = self.moves(&here)?;
            let Some(next) = self.first_that_ends(moves, plies)? else { break };
            play.push(next);
        }
        Ok(Some(play))
    }

    /// Whether a play can end within `plies` in a win for the player who would make the last of
    /// them. The depth of the recursion is bounded where the clause is read.
    fn ends(&mut self, position: &Position, plies: u32) -> Result<bool, Halt> {
        let suits =
            |outcome: Outcome| outcome.plies().is_some_and(|it| it <= plies && it % 2 == plies % 2);
        if let Some(ending) = self.game.ending(position)? {
            return Ok(suits(ending.into()));
        }
        if plies == 0 {
            return Ok(!self.game.has_move(position)?);
        }
        if let Some(&known) = self.known.get(&(*position, plies)) {
            return Ok(known);
        }
        let moves = self.moves(position)?;
        let ends = if moves.is_empty() {
            suits(Outcome::Loss(0))
        } else {
            self.first_that_ends(moves, plies - 1)?.is_some()
        };
        if self.known.len() == MEMORY {
            self.known.clear();
        }
        self.known.insert((*position, plies), ends);
        Ok(ends)
    }

    fn first_that_ends(
        &mut self,
        moves: Vec<Position>,
        plies: u32,
    ) -> Result<Option<Position>, Halt> {
        for next in moves {
            if self.ends(&next, plies)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn moves(&mut self, position: &Position) -> Result<Vec<Position>, Halt> {
        self.control.check()?;
        let mut moves = Vec::new();
        self.game.moves(position, &mut moves)?;
        let left = self.moves_left.checked_sub(moves.len() as u64);
        self.moves_left = left.ok_or_else(|| Halt::Worded(too_many_moves()))?;
        Ok(moves)
    }
}

fn too_many_moves() -> Error {
    Error::too_large(|lang| {
        say!(
            lang,
            "`may win` needs more than {MAX_MOVES} moves to be tried; narrow the range, or ask \
             about fewer moves",
            "для `may win` нужно перебрать больше {MAX_MOVES} ходов; сузьте диапазон или \
             уменьшите число ходов в вопросе",
        )
    })
}
