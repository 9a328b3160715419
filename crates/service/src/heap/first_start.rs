//! The start at which a game opens when the user has named none.

use std::iter;

use bestplay_engine::game::Game;
use bestplay_engine::heap::{Position, RuleError};
use bestplay_exam::Task;

use crate::{Context, Error};

/// How far above their least values the unknowns are tried.
const MAX_RISE: i64 = 1_000_000_000_000;
/// A start that is searched for lets each player make a move that does not end the game.
const SAFE_PLIES: u32 = 2;

/// The least values, if a move can be made there. In a shrinking game with no range none can, so
/// the unknowns rise together until the game is worth playing, or failing that can be played.
pub(super) fn first_start(task: &Task, context: &Context) -> Result<Vec<i64>, Error> {
    let starts = task.starts();
    let raised = |rise: i64| {
        let values = starts.unknowns().iter();
        Vec::from_iter(values.map(|it| it.min.saturating_add(rise).min(it.max.unwrap_or(i64::MAX))))
    };
    // A start at which a rule fails is passed over. If all do, the least one reports it.
    let lasts_from = |values: &[i64], plies| {
        starts.contains(values) == Ok(true)
            && starts.position(values).and_then(|it| lasts(task, &it, plies)) == Ok(true)
    };
    if lasts_from(&raised(0), 0) {
        return Ok(raised(0));
    }
    for plies in [SAFE_PLIES, 0] {
        let rises = iter::successors(Some(1), |rise| Some(rise + 1 + rise / 100));
        for values in rises.take_while(|&rise| rise <= MAX_RISE).map(raised) {
            context.control.check()?;
            if lasts_from(&values, plies) {
                return Ok(values);
            }
        }
    }
    Ok(raised(0))
}

/// Whether there is still a move to make after any this many.
fn lasts(task: &Task, position: &Position, plies: u32) -> Result<bool, RuleError> {
    let game = task.game();
    if game.ending(position)?.is_some() || !game.has_move(position)? {
        return Ok(false);
    }
    if plies > 0 {
        for step in game.steps(position)? {
            if !lasts(task, &step.to, plies - 1)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
