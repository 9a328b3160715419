//! The one error of this crate: a kind for programs and a message for people.

use std::fmt::Display;
use std::path::Path;

use bestplay_engine::Stopped;
use bestplay_engine::game::SolveError;
#[cfg(feature = "native")]
use bestplay_text::file::FileError;

/// Why something could not be measured, read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting, a rule or a file is malformed.
    BadInput,
    /// The work or a file is past a stated limit.
    TooLarge,
    /// The work does not fit in the memory budget.
    OverBudget,
    /// The work was cancelled.
    Cancelled,
    /// A strategy or a bot failed.
    StrategyFailed,
    /// A file or a folder could not be used.
    Io,
}

impl Error {
    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub(crate) fn bad_input(message: impl Display) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    pub(crate) fn io(action: &str, path: &Path, cause: impl Display) -> Self {
        Self::new(ErrorKind::Io, format_args!("cannot {action} {}: {cause}", path.display()))
    }

    #[cfg(feature = "native")]
    pub(crate) fn file(error: FileError) -> Self {
        let kind = match error {
            FileError::Read { .. } | FileError::Write { .. } => ErrorKind::Io,
            FileError::TooLarge { .. } => ErrorKind::TooLarge,
            FileError::Decode { .. } => ErrorKind::BadInput,
        };
        Self::new(kind, error)
    }

    pub(crate) fn unsolved(error: SolveError<impl std::error::Error>) -> Self {
        match error {
            SolveError::Rule(error) => Self::bad_input(error),
            SolveError::Stopped(stopped) => stopped.into(),
            error => Self::new(ErrorKind::TooLarge, error),
        }
    }

    /// Names the file or the piece of work that the error is about.
    pub(crate) fn about(self, subject: impl Display) -> Self {
        Self::new(self.kind, format_args!("{subject}: {self}"))
    }

    /// Adds what to do about the error.
    pub(crate) fn advise(self, advice: &str) -> Self {
        Self::new(self.kind, format_args!("{self}; {advice}"))
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::OverBudget { .. } => Self::new(ErrorKind::OverBudget, stopped),
            _ => Self::new(ErrorKind::Cancelled, stopped),
        }
    }
}
