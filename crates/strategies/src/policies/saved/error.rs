//! What can be wrong with the text of a saved strategy.

use bestplay_engine::guessing::{GameError, StepError, Tree};

use super::{LIST, MAGIC, VERSION};

/// Why a text is not a saved strategy. The message names the line, if one is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct SavedError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "no line such as '{MAGIC} {VERSION} bulls:4x10'; `bestplay codes optimal --save` writes these files"
    )]
    NoHeader,
    #[error("the header is '{MAGIC} {VERSION}' and one game, such as bulls:4x10")]
    Header,
    #[error("this bestplay reads format version {VERSION} only; upgrade it")]
    Version,
    #[error(transparent)]
    Game(GameError),
    #[error("the header of a game of words ends with {LIST}{expected}")]
    NoFingerprint { expected: String },
    #[error(
        "the list {list} has changed since this was saved: it was {saved} and is now {current}"
    )]
    ListChanged { list: String, saved: String, current: String },
    #[error("turn {number}: {error}")]
    Turn { number: usize, error: StepError },
    #[error("a secret may take at most {} guesses", Tree::MAX_GUESSES)]
    TooLong,
    #[error("a line must end with its one winning turn")]
    Unfinished,
    #[error("{turn} is scored wrongly for this line's secret, {secret}")]
    Misscored { turn: String, secret: String },
    #[error("{0} is not one of the secrets")]
    NoSecret(String),
    #[error("it guesses {guess} where line {earlier}, after the same turns, guesses otherwise")]
    Conflict { guess: String, earlier: usize },
    #[error("no line finds the secret {secret}; is the file cut short?")]
    Missing { secret: String },
}

impl SavedError {
    /// The line at fault, from 1, unless the fault is in the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl Cause {
    pub(super) fn at(self, line: usize) -> SavedError {
        SavedError { line: Some(line), cause: self }
    }

    pub(super) fn anywhere(self) -> SavedError {
        SavedError { line: None, cause: self }
    }
}
