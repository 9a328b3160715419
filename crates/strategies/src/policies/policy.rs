//! The trait that every guessing strategy implements.

use std::ops::Deref;

use bestplay_engine::Control;
use bestplay_engine::codes::History;
use bestplay_engine::guessing::{Game, Guess, Position};

use super::play_from;
use crate::guessers::{GuessError, Guesser, Situation};

/// A way to choose the next guess.
///
/// The guess must depend only on the question's position and seed: positions are visited in no
/// fixed order and from many threads, so a cache may save time but never change a guess.
pub trait Policy: Send + Sync {
    /// The name under which results are recorded, with any options written out.
    fn name(&self) -> String;

    /// The next guess, which must be legal in the question's position.
    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError>;

    /// Whether guesses depend on the seed. If not, one repeat says everything.
    fn uses_seed(&self) -> bool {
        false
    }

    /// Does the long work for a game ahead of its first guess, and refuses a game that the policy
    /// cannot play. Guessing works without it.
    fn prepare(&self, _game: &Game, _control: &Control) -> Result<(), GuessError> {
        Ok(())
    }

    /// The guesses spent on a position's candidates when `guess` is made now and the policy plays
    /// on. It is worth overriding only where that is known without playing.
    fn total_after(
        &self,
        position: &Position,
        guess: Guess,
        seed: u32,
        control: &Control,
    ) -> Result<u64, GuessError> {
        Ok(play_from(self, position, Some(guess), seed, 0, control)?.total_guesses())
    }
}

/// All that a policy may know.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Question<'a> {
    /// The game, the turns so far and the candidates.
    pub position: &'a Position,
    /// The only source of randomness; see [`position_seed`](super::position_seed).
    pub seed: u32,
    /// Cancellation, progress and memory for a guess that takes long.
    pub control: &'a Control,
}

impl<'a> Question<'a> {
    /// The question that asks for one guess.
    pub fn new(position: &'a Position, seed: u32, control: &'a Control) -> Self {
        Self { position, seed, control }
    }
}

/// A reference to a [`Guesser`], or a box of one, as a [`Policy`]. It refuses the games that
/// [`Rules`](bestplay_engine::codes::Rules) cannot name.
#[derive(Clone, Copy, Debug)]
pub struct AsPolicy<G>(pub G);

impl<G: Deref<Target: Guesser> + Send + Sync> Policy for AsPolicy<G> {
    fn name(&self) -> String {
        self.0.name()
    }

    fn guess(&self, &Question { position, seed, control }: &Question) -> Result<Guess, GuessError> {
        let history = History::of(position).ok_or_else(|| cannot_play(position.game()))?;
        Ok(history.admit(self.0.guess(&Situation::new(&history, seed, control))?)?)
    }

    fn uses_seed(&self) -> bool {
        self.0.uses_seed()
    }

    fn prepare(&self, game: &Game, control: &Control) -> Result<(), GuessError> {
        self.0.prepare(&game.rules().ok_or_else(|| cannot_play(game))?, control)
    }
}

fn cannot_play(game: &Game) -> GuessError {
    GuessError::failed(format!("a Guesser cannot play {game}; implement Policy for that"))
}
