//! Payoff trees: the inheritance story, or a tree of the user's own.

#[cfg(feature = "native")]
mod json;
#[cfg(feature = "native")]
mod solve;
mod view;

use bestplay_engine::tree::SolveError;
use bestplay_text::ErrorCode;
use bestplay_trees::{Problem, ReadError, limit_message};

#[cfg(feature = "native")]
pub use self::solve::{SolvedTree, TreeRequest};
pub use self::view::{TreeView, ViewRequest};
use crate::Error;

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let code = match error.problem {
            Problem::ImperfectInformation(..) => ErrorCode::ImperfectInformation,
            _ if error.is_too_large() => ErrorCode::TooLarge,
            _ => ErrorCode::BadInput,
        };
        Self::worded(code, |lang| error.message(lang))
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Stopped(stopped) => stopped.into(),
            SolveError::Limit(limit) => {
                Self::worded(ErrorCode::TooLarge, |lang| limit_message(limit, lang))
            }
            error => Self::internal(error),
        }
    }
}
