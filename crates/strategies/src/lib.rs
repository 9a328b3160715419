//! Ways to play: [`guessers`] for code-guessing games and [`players`] for heap games and Chomp.

pub mod guessers;
pub mod players;
pub mod policies;

mod dice;

pub use dice::mix_seed;
