//! What can be wrong with the text of a saved strategy.

use bestplay_engine::codes::{Code, Plan, RulesError, Turn, TurnError};

use super::{MAGIC, VERSION};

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
    Game(RulesError),
    #[error("turn {number}: {error}")]
    Turn { number: usize, error: TurnError },
    #[error("a secret may take at most {} guesses", Plan::MAX_GUESSES)]
    TooLong,
    #[error("a line must end with its one winning turn")]
    Unfinished,
    #[error("{turn} is scored wrongly for this line's secret, {secret}")]
    Misscored { turn: Turn, secret: Code },
    #[error("it guesses {guess} where line {earlier}, after the same turns, guesses otherwise")]
    Conflict { guess: Code, earlier: usize },
    #[error("no line finds the secret {secret}; is the file cut short?")]
    Missing { secret: Code },
}

impl SavedError {
    /// The line at fault, from 1, unless the fault is in the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl Cause {
    pub fn at(self, line: usize) -> SavedError {
        SavedError { line: Some(line), cause: self }
    }

    pub fn anywhere(self) -> SavedError {
        SavedError { line: None, cause: self }
    }
}
