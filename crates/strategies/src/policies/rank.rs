//! Each distinct next guess, by the total when a strategy plays on from it.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Guess, Position};

use super::{GuessError, Policy};

/// The total after each of the position's [distinct guesses](Position::distinct_guesses), the
/// least first and then the lowest guess. The control counts the guesses tried.
pub fn rank_guesses(
    policy: &dyn Policy,
    position: &Position,
    seed: u32,
    control: &Control,
) -> Result<Vec<(u64, Guess)>, GuessError> {
    rank(policy, position, position.distinct_guesses(control)?, seed, control)
}

pub(super) fn rank(
    policy: &dyn Policy,
    position: &Position,
    guesses: Vec<Guess>,
    seed: u32,
    control: &Control,
) -> Result<Vec<(u64, Guess)>, GuessError> {
    control.begin(guesses.len() as u64);
    let mut ranked = Vec::with_capacity(guesses.len());
    let mut least = u64::MAX;
    for guess in guesses {
        let total = policy.total_after(position, guess, seed, &control.subtask())?;
        ranked.push((total, guess));
        least = least.min(total);
        control.report_best(least);
        control.advance(1);
    }
    ranked.sort_unstable();
    Ok(ranked)
}
