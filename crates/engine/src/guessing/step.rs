//! A guess, its answer, and the two together. Their [`Game`](super::Game) reads and writes them.

use crate::codes::{CodeError, FeedbackError};

/// A guess or a secret: its place among the guesses of its game, which are in ascending order.
/// It means nothing in another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guess(pub(super) u32);

/// An answer, by the number that its game's [`AnswerRule`](super::AnswerRule) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer(pub(super) u16);

/// One turn: a guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// What was tried.
    pub guess: Guess,
    /// What it scored.
    pub answer: Answer,
}

/// Why a guess, an answer or a turn cannot be read, or is not legal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The text has neither `=` nor a space after the guess.
    #[error("a turn is a guess, '=' and its answer, such as {example}")]
    Syntax {
        /// A turn that is written properly.
        example: String,
    },
    /// The guess is no code of a game of digits.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// A character is outside an alphabet that starts at 1.
    #[error("{found:?} is not a symbol of this game, which uses 1 to {last}")]
    Symbol {
        /// The character given.
        found: char,
        /// The last symbol of the alphabet.
        last: char,
    },
    /// The word is too long or too short.
    #[error("a word has {expected} letters, not {found}")]
    WordLength {
        /// The game's length.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// The word is not among the list's guesses.
    #[error("{word:?} is not in the list {list}")]
    UnknownWord {
        /// The word given.
        word: String,
        /// The name of the list.
        list: String,
    },
    /// The bulls and cows cannot be read, or cannot occur.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    /// The answer of another rule cannot be read, or cannot occur. The rule says why.
    #[error("{0}")]
    Answer(String),
    /// In hard mode, the guess moves or drops a letter whose place is known.
    #[error("in hard mode, letter {} must stay {letter}", place + 1)]
    MustKeep {
        /// The place, from 0.
        place: usize,
        /// The letter that belongs there.
        letter: char,
    },
    /// In hard mode, the guess has too few copies of a letter that is known to occur.
    #[error("in hard mode, a guess must hold at least {copies} of the letter {letter}")]
    MustHold {
        /// The letter.
        letter: char,
        /// How often an earlier answer showed it.
        copies: usize,
    },
    /// The guess or the answer came from another game.
    #[error("it belongs to another game")]
    OtherGame,
}

impl Guess {
    /// Its place among [`Game::guesses`](super::Game::guesses), from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Answer {
    /// The number that the rule gives it.
    pub fn number(self) -> u16 {
        self.0
    }
}
