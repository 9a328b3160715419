//! Rules that answer a guess, and the table of those that a game's name can ask for.

mod bulls_and_cows;
mod wordle;

use std::panic::RefUnwindSafe;
use std::sync::Arc;

pub(super) use self::bulls_and_cows::BullsAndCows;
pub(super) use self::wordle::Wordle;
use super::words::Word;
use super::{Demand, StepError};

/// Declares each rule's file and lists the rule.
macro_rules! suffixes {
    ($($file:ident::$rule:ident,)+) => {
        $(mod $file;)+
        /// The rules that take the place of bulls and cows when their name ends a game's.
        pub(super) fn suffixes() -> Vec<Arc<dyn AnswerRule>> {
            vec![$(Arc::new($file::$rule)),+]
        }
    };
}

suffixes! {
    bulls_only::BullsOnly,
}

/// A letter or a symbol, by its place in its game's alphabet.
pub type Letter = u16;

/// How many secrets [`AnswerRule::answer_block`] takes at once.
pub const BLOCK: usize = 16;

/// The most answers that a rule may number.
pub(super) const MAX_ANSWERS: usize = (1 << 13) - 1;

/// How a secret answers a guess. Answers are numbers from 0.
///
/// A secret that is guessed must always give the same answer, which no other guess may get.
/// [`Game::parse_with_rule`](super::Game::parse_with_rule) checks that, and has an example.
pub trait AnswerRule: Send + Sync + RefUnwindSafe {
    /// The suffix that names the rule in a game: lower-case letters, digits and hyphens.
    fn name(&self) -> &str;

    /// One more than the highest answer for words of this length; at most 8191.
    fn answers(&self, length: usize) -> usize;

    /// The answer to `guess` when the secret is `secret`. They have the same length.
    fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16;

    /// An answer as text, without spaces.
    fn write(&self, answer: u16, length: usize) -> String;

    /// Reads an answer: by default, just what [`write`](Self::write) gives, in either case.
    fn read(&self, text: &str, length: usize) -> Result<u16, StepError> {
        let mut answers = 0..self.answers(length) as u16;
        let text = text.trim().to_lowercase();
        answers.find(|&answer| self.write(answer, length).to_lowercase() == text).ok_or_else(|| {
            StepError::Answer(format!("an answer is written like {}", self.write(0, length)))
        })
    }

    /// Refuses a number that no guess can get.
    fn check(&self, _answer: u16, _length: usize) -> Result<(), StepError> {
        Ok(())
    }

    /// What a turn demands of every later guess in hard mode; `None` if the rule has no hard
    /// mode. Every secret that fits the turn must meet the demands.
    fn demands(&self, _guess: &[Letter], _answer: u16) -> Option<Vec<Demand>> {
        None
    }

    /// Whether answers stay the same when guess and secret have their places reordered and their
    /// symbols renamed alike. A search among digits can then skip most guesses.
    fn is_symmetric(&self) -> bool {
        false
    }

    /// [`answer`](Self::answer) for many secrets, given as one row of letters for each place.
    /// Loops over whole rows compile to vector instructions.
    fn answer_block(&self, guess: &[Letter], secrets: &[[Letter; BLOCK]]) -> [u16; BLOCK] {
        let secret = |lane: usize| secrets.iter().map(|row| row[lane]).collect::<Word>();
        std::array::from_fn(|lane| self.answer(guess, &secret(lane)))
    }
}
