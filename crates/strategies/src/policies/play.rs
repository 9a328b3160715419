//! One repeat of a policy against every secret.

use bestplay_engine::Control;
use bestplay_engine::codes::Turn;
use bestplay_engine::guessing::{Game, Guess, Position, Tree};

use super::{GuessError, Policy, Question};
use crate::mix_seed;

/// A node of the tree, and the candidates of the positions that wait to be played.
const BYTES_PER_SECRET: u64 = 72;

/// Prepares the policy and plays every secret exactly once, by walking the tree of positions.
/// The control advances by one for each secret found; it is not reset.
pub fn play_tree(
    policy: &dyn Policy,
    game: &Game,
    seed: u32,
    repeat: u32,
    control: &Control,
) -> Result<Tree, GuessError> {
    policy.prepare(game, &control.subtask())?;
    play_from(policy, &Position::start(game, control)?, None, seed, repeat, control)
}

/// As [`play_tree`], for the candidates of any position and without preparing. With `first`, that
/// guess is made now and the policy plays on from it.
pub fn play_from(
    policy: &(impl Policy + ?Sized),
    start: &Position,
    first: Option<Guess>,
    seed: u32,
    repeat: u32,
    control: &Control,
) -> Result<Tree, GuessError> {
    control.require_memory(start.candidates().len() as u64 * BYTES_PER_SECRET)?;
    let thinking = control.subtask();
    Tree::walk(start, control, |position| match first {
        Some(guess) if position.steps().len() == start.steps().len() => Ok(guess),
        _ => {
            policy.guess(&Question::new(position, position_seed(seed, repeat, position), &thinking))
        }
    })
}

/// The seed of one position in one repeat of a run.
///
/// For bulls and cows on digits it is [`history_seed`](crate::guessers::history_seed). In other
/// games it starts as [`mix_seed`]`(seed, repeat)`, and each turn mixes in its guess's index and
/// then its answer's number.
pub fn position_seed(seed: u32, repeat: u32, position: &Position) -> u32 {
    let game = position.game();
    position.steps().iter().fold(mix_seed(seed, repeat), |seed, step| {
        match game.code(step.guess).zip(game.feedback(step.answer)) {
            Some((guess, feedback)) => mix_turn(seed, &Turn { guess, feedback }),
            None => {
                mix_seed(mix_seed(seed, step.guess.index() as u32), step.answer.number().into())
            }
        }
    })
}

pub(crate) fn mix_turn(seed: u32, turn: &Turn) -> u32 {
    let digits = turn.guess.symbols().chain([turn.feedback.bulls(), turn.feedback.cows()]);
    let number = digits.fold(0, |number, digit| number << 4 | u64::from(digit));
    let seed = if turn.guess.length() > 6 { mix_seed(seed, (number >> 32) as u32) } else { seed };
    mix_seed(seed, number as u32)
}
