//! What can be wrong with a sheet, and where.

use super::{MAX_COLUMNS, NumberError};
use crate::Place;

/// A fault in a sheet. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct SheetError {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub problem: Problem,
}

impl SheetError {
    pub(super) fn at(text: &str, offset: usize, problem: Problem) -> Self {
        Self { place: Place::of(text, offset), problem }
    }
}

/// The kinds of fault in a sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Problem {
    #[error("no header row has all the columns needed; missing: {}", .0.join(", "))]
    MissingColumns(Vec<String>),
    #[error("the column `{0}` appears twice; remove one")]
    RepeatedColumn(String),
    #[error("this quote is never closed")]
    UnclosedQuote,
    #[error("the row has more cells than the header; quote any cell that contains the separator")]
    TooManyCells,
    #[error(
        "this number is in a column with no name; name the column, or quote any cell that contains the separator"
    )]
    UnnamedColumn,
    #[error("this row reads as data but is above the header; move it below, or delete it")]
    DataAboveHeader,
    #[error("the row has more than {MAX_COLUMNS} cells")]
    TooWide,
    #[error("{error} (in the column `{column}`)")]
    Number { column: String, error: NumberError },
}
