//! The text of a rule: read into a tree or up to its first mistake, and written back.

mod normal_form;
mod parser;
mod slips;
mod token;

pub(super) use parser::{Names, Parser};
pub(super) use token::Token;

/// A mistake in the text of a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
#[non_exhaustive]
pub struct ParseError {
    /// What is wrong.
    pub fault: Fault,
    /// The byte of the text at which it begins.
    pub offset: usize,
}

/// The kinds of mistake in a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The text has more characters than this.
    #[error("a rule may have at most {0} characters")]
    TooLong(usize),
    /// Brackets and signs nest deeper than this.
    #[error("a formula may nest at most {0} deep")]
    TooDeep(usize),
    /// A number does not fit in 64 bits.
    #[error("the number is too large; the largest is {}", i64::MAX)]
    NumberTooLarge,
    /// This text cannot stand here.
    #[error("`{0}` cannot stand here")]
    Unexpected(String),
    /// One of these words or signs should stand here.
    #[error("expected {0}")]
    Expected(&'static str),
    /// A number should stand here.
    #[error("expected a number or a formula")]
    ExpectedNumber,
    /// A condition should stand here.
    #[error("expected a condition, with a comparison such as >= or ==")]
    ExpectedCondition,
    /// The first is not among the names that the second lists.
    #[error("unknown name `{0}`; the names here are {1}")]
    UnknownName(String, &'static str),
    /// Moves such as `+1 *2` have no comma between them, and would be read as one formula.
    #[error("put a comma between two moves; in one formula, put a space after this sign")]
    MissingComma,
    /// A list of moves such as `*1,5` has a number where a move should be.
    #[error("this move has no sign; write +5 to add, or *3/2 for a fraction")]
    BareNumber,
    /// A formula divides by the number 0.
    #[error("division by zero")]
    DivisionByZero,
    /// No value of this name is within its bounds.
    #[error("the range of {0} is empty")]
    EmptyRange(char),
    /// This unknown has no range.
    #[error("the unknown {0} has no range; give one, such as 1 <= {0} <= 100")]
    NoRange(char),
    /// A start has more heaps than this.
    #[error("a game has at most {0} heaps")]
    TooManyHeaps(usize),
    /// There are more unknowns than this.
    #[error("a task has at most {0} unknowns")]
    TooManyUnknowns(usize),
    /// A game has no moves, or more than this.
    #[error("a game has from 1 to {0} moves")]
    MoveCount(usize),
    /// A move is made on the heap of this number, from 1, and the start has fewer.
    #[error("a move is made on heap {0}, which this start does not have")]
    NoSuchHeap(usize),
}

impl Fault {
    pub(super) fn at(self, offset: usize) -> ParseError {
        ParseError { fault: self, offset }
    }
}
