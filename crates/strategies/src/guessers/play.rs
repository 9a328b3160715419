//! One repeat of a guesser against every secret.

use bestplay_engine::Control;
use bestplay_engine::codes::{History, Plan, Rules, Turn};

use super::{GuessError, Guesser, Situation};
use crate::mix_seed;

/// Prepares the guesser and plays every secret exactly once, by walking the tree of histories.
/// The control advances by one for each secret found; it is not reset.
pub fn play_all(
    guesser: &dyn Guesser,
    rules: &Rules,
    seed: u32,
    repeat: u32,
    control: &Control,
) -> Result<Plan, GuessError> {
    let thinking = control.subtask();
    guesser.prepare(rules, &thinking)?;
    Plan::walk(&History::new(*rules), control, |history| {
        let seed = history_seed(seed, repeat, history.turns());
        guesser.guess(&Situation::new(history, seed, &thinking))
    })
}

/// The seed of one history in one repeat of a run.
///
/// It starts as [`mix_seed`]`(seed, repeat)`. Each turn is then mixed in as the hexadecimal
/// number made of its guess, its bulls and its cows: `1208=1b2c` is `0x120812`.
pub fn history_seed(seed: u32, repeat: u32, turns: &[Turn]) -> u32 {
    turns.iter().fold(mix_seed(seed, repeat), |seed, turn| {
        let digits = turn.guess.symbols().chain([turn.feedback.bulls(), turn.feedback.cows()]);
        mix_seed(seed, digits.fold(0, |number, digit| number << 4 | u32::from(digit)))
    })
}
