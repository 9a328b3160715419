//! The answer to a guess, and a turn: the guess with its answer.

use std::fmt;
use std::ops::RangeInclusive;

use super::notation::split_turn;
use super::{Code, CodeError, Rules};

/// Bulls (right symbol, right place) and cows (right symbol, wrong place), written `1b2c`.
/// `1A2B`, `1б2к`, `1 bull 2 cows`, `1 бык 2 коровы` and `1,2` are read too, in either letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    bulls: u8,
    cows: u8,
}

/// A guess and its answer, written `1208=1b2c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    /// The code that was tried.
    pub guess: Code,
    /// What it scored.
    pub feedback: Feedback,
}

/// Why an answer cannot be read, or cannot occur in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The text is not an answer.
    #[error("an answer is written 1b2c, 1A2B or 1,2")]
    Syntax,
    /// There are more bulls and cows than places.
    #[error("bulls and cows cannot add up to more than {most}")]
    TooMany {
        /// The length of a code.
        most: usize,
    },
    /// The alphabet is so small that any two codes share more symbols.
    #[error(
        "any two codes of this game share symbols, so bulls and cows add up to at least {least}"
    )]
    TooFew {
        /// The fewest symbols that two codes share.
        least: usize,
    },
    /// All places but one are bulls, and the last is a cow.
    #[error(
        "this answer cannot occur: when all the other places are bulls, a cow has nowhere to move"
    )]
    LoneCow,
    /// A lone `b` is bulls in one notation and cows in another.
    #[error(
        "{count}b is bulls in {count}b0c but cows in 0A{count}B; write one of these, with both counts"
    )]
    LoneB {
        /// The number before the letter.
        count: u8,
    },
}

/// Why a turn cannot be read, or cannot occur in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The text has neither `=` nor a space after the guess.
    #[error("a turn is a guess, '=' and its answer, such as 1208=1b2c")]
    Syntax,
    /// The guess is not legal.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The answer is not possible.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
}

impl Feedback {
    /// An answer; [`Rules::check_feedback`] says whether it can occur.
    pub fn new(bulls: u8, cows: u8) -> Self {
        Self { bulls, cows }
    }

    /// The symbols in their right places.
    pub fn bulls(self) -> u8 {
        self.bulls
    }

    /// The right symbols in wrong places.
    pub fn cows(self) -> u8 {
        self.cows
    }

    /// Refuses an answer that cannot occur when two codes share from a few to all of their symbols.
    pub(crate) fn check(self, shared: RangeInclusive<usize>) -> Result<(), FeedbackError> {
        let (least, most) = shared.into_inner();
        match usize::from(self.bulls) + usize::from(self.cows) {
            shared if shared > most => Err(FeedbackError::TooMany { most }),
            shared if shared < least => Err(FeedbackError::TooFew { least }),
            shared if shared == most && self.cows == 1 => Err(FeedbackError::LoneCow),
            _ => Ok(()),
        }
    }
}

impl Turn {
    /// The turn in which `guess` is tried against `secret`.
    pub fn scored(guess: Code, secret: Code) -> Self {
        Self { guess, feedback: guess.against(secret) }
    }

    /// Whether the guess was the secret.
    pub fn wins(self) -> bool {
        usize::from(self.feedback.bulls) == self.guess.length()
    }

    /// Whether `secret` would have given this answer.
    pub fn allows(self, secret: Code) -> bool {
        self.guess.against(secret) == self.feedback
    }
}

impl Rules {
    /// Reads a turn of this game.
    pub fn parse_turn(self, text: &str) -> Result<Turn, TurnError> {
        let (guess, feedback) = split_turn(text).ok_or(TurnError::Syntax)?;
        let turn = Turn { guess: self.parse_code(guess)?, feedback: feedback.parse()? };
        self.check_feedback(turn.feedback)?;
        Ok(turn)
    }

    /// Refuses an answer that counting alone rules out in this game.
    pub fn check_feedback(self, feedback: Feedback) -> Result<(), FeedbackError> {
        let most = self.length();
        let least =
            if self.allows_repeats() { 0 } else { (2 * most).saturating_sub(self.symbols()) };
        feedback.check(least..=most)
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}b{}c", self.bulls, self.cows)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.feedback)
    }
}
