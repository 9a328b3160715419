//! Hard mode: what earlier answers demand of a guess, and the guesses that meet the demands.

use std::sync::OnceLock;

use super::kernels::ones;
use super::{Game, Guess, Letter, Step, StepError};

/// What an earlier turn asks of every later guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Demand {
    /// This letter stays at this place.
    Keep {
        /// The place, from 0.
        place: usize,
        /// The letter.
        letter: Letter,
    },
    /// This letter occurs at least so often.
    Hold {
        /// The letter.
        letter: Letter,
        /// From 1 to the length of a word.
        copies: usize,
    },
}

impl Demand {
    pub(super) fn is_met_by(self, word: &[Letter]) -> bool {
        match self {
            Self::Keep { place, letter } => word.get(place) == Some(&letter),
            Self::Hold { letter, copies } => {
                word.iter().filter(|&&other| other == letter).count() >= copies
            }
        }
    }

    pub(super) fn error(self, game: &Game) -> StepError {
        match self {
            Self::Keep { place, letter } => {
                StepError::MustKeep { place, letter: game.character(letter) }
            }
            Self::Hold { letter, copies } => {
                StepError::MustHold { letter: game.character(letter), copies }
            }
        }
    }
}

/// A set of guesses, one bit for each.
#[derive(Clone)]
pub(super) struct Allowed(Vec<u64>);

impl Allowed {
    pub fn all(game: &Game) -> Self {
        Self::those(game, |_| true)
    }

    fn those(game: &Game, wanted: impl Fn(Guess) -> bool) -> Self {
        let mut bits = vec![0; game.guess_count().div_ceil(64)];
        for guess in game.guesses().filter(|&guess| wanted(guess)) {
            bits[guess.index() / 64] |= 1 << (guess.index() % 64);
        }
        Self(bits)
    }

    pub fn bits(&self) -> &[u64] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        ones(&self.0).map(|guess| guess as u32)
    }
}

/// For each demand that has come up in a game, the guesses that meet it.
pub(super) struct Meeting(Vec<OnceLock<Allowed>>);

impl Meeting {
    pub fn new(letters: usize, length: usize) -> Self {
        Self(vec![OnceLock::new(); 2 * letters * length])
    }

    /// Those of `allowed` that may still be guessed after `step`.
    pub fn after(&self, game: &Game, mut allowed: Allowed, step: Step) -> Allowed {
        for demand in game.demands(step) {
            let (letter, slot) = match demand {
                Demand::Keep { place, letter } => (letter, place),
                Demand::Hold { letter, copies } => (letter, game.length() + copies - 1),
            };
            let meeting = self.0[2 * game.length() * usize::from(letter) + slot]
                .get_or_init(|| Allowed::those(game, |it| demand.is_met_by(&game.word(it))));
            allowed.0.iter_mut().zip(&meeting.0).for_each(|(bits, others)| *bits &= others);
        }
        allowed
    }
}
