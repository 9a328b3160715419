//! What can be wrong with a tree's file, and where.

mod wording;

use std::fmt;

use bestplay_engine::tree::{BuildError, Limit, ParseNumberError};
use bestplay_text::sheet::{self, NumberError, SheetError};
use bestplay_text::{Lang, Place};

pub use wording::limit_message;

/// A fault in a tree's file. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub problem: Problem,
}

/// The kinds of fault. Pieces of the input in them are already cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the `wording` module describes each variant")]
pub enum Problem {
    UnknownFormat,
    Build(BuildError),
    Number(String, ParseNumberError),
    LocalNumber(NumberError),
    UnknownPlayer(String),
    RepeatedPlayer(String),

    // In `.efg` files.
    StrategicForm,
    /// What was expected, in English and Russian, and what was found instead of it, if anything.
    Expected(&'static [&'static str; 2], Option<String>),
    UnclosedQuote,
    Undescribed,
    Redescribed,
    /// The player, the set's number and its label, and the line of its first node.
    ImperfectInformation(String, u32, String, usize),

    // In outlines.
    TooManyPlayers,
    Indentation,
    MoveAbovePlayers,
    NoColon,
    NoProbability,

    // In tables.
    Sheet(sheet::Problem),
    NoRounds,
    NoMover,
    Totals,
}

impl ReadError {
    /// The place and the cause, in a language.
    pub fn message(&self, lang: Lang) -> String {
        let Place { line, column } = self.place;
        let [line_word, column_word] = lang.pick(["line", "column"], ["строка", "столбец"]);
        format!("{line_word} {line}, {column_word} {column}: {}", self.problem.message(lang))
    }

    /// Whether the file is well formed as far as it was read, but past a limit.
    pub fn is_too_large(&self) -> bool {
        matches!(self.problem, Problem::Build(BuildError::Limit(_)) | Problem::TooManyPlayers)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for ReadError {}

impl From<SheetError> for ReadError {
    fn from(SheetError { place, problem }: SheetError) -> Self {
        Self { place, problem: Problem::Sheet(problem) }
    }
}

impl From<BuildError> for Problem {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<Limit> for Problem {
    fn from(limit: Limit) -> Self {
        Self::Build(limit.into())
    }
}

/// A problem at a byte offset, which is cheaper to carry than a line and a column.
#[derive(Debug)]
pub(crate) struct Fault {
    offset: usize,
    problem: Box<Problem>,
}

impl Fault {
    pub fn at(offset: usize, problem: impl Into<Problem>) -> Self {
        Self { offset, problem: Box::new(problem.into()) }
    }

    pub fn placed_in(self, text: &str) -> ReadError {
        ReadError { place: Place::of(text, self.offset), problem: *self.problem }
    }
}
