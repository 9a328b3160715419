//! One repeat of a guesser against every secret.

use bestplay_engine::Control;
use bestplay_engine::codes::{Plan, Rules, Turn};
use bestplay_engine::guessing::Game;

use super::{GuessError, Guesser};
use crate::mix_seed;
use crate::policies::play::mix_turn;
use crate::policies::{AsPolicy, play_tree};

/// Prepares the guesser and plays every secret exactly once, by walking the tree of histories.
/// The control advances by one for each secret found; it is not reset.
pub fn play_all(
    guesser: &dyn Guesser,
    rules: &Rules,
    seed: u32,
    repeat: u32,
    control: &Control,
) -> Result<Plan, GuessError> {
    let game = Game::from(*rules);
    let tree = play_tree(&AsPolicy(guesser), &game, seed, repeat, control)?;
    Ok(Plan::of(&game, &tree).expect("the game has Rules"))
}

/// The seed of one history in one repeat of a run.
///
/// It starts as [`mix_seed`]`(seed, repeat)`. Each turn is then mixed in as the hexadecimal
/// number made of its guess, its bulls and its cows: `1208=1b2c` is `0x120812`.
/// Where a code is longer than six symbols, the bits above the lowest 32 are mixed in first.
pub fn history_seed(seed: u32, repeat: u32, turns: &[Turn]) -> u32 {
    turns.iter().fold(mix_seed(seed, repeat), mix_turn)
}
