//! Ways to play: [`policies`] for any guessing game, [`guessers`] as their typed face for Bulls and
//! Cows and Mastermind, and [`players`] for heap games and Chomp.

pub mod guessers;
pub mod players;
pub mod policies;

mod dice;

pub use dice::mix_seed;
