//! The two kinds of formula that stand alone.

use std::fmt;
use std::str::FromStr;

use super::ParseError;
use super::expression::Expression;
use super::syntax::{Names, Parser};

/// A whole number that depends on the unknowns, such as `K + S`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula(pub(super) Expression);

/// A condition on the heaps and the unknowns, such as `sum >= 77`. One that begins with an
/// operator has `sum` before it.
///
/// It is displayed in a normal form, with one space around each operator.
///
/// ```
/// use bestplay_engine::heap::Condition;
///
/// assert_eq!(">=21".parse::<Condition>()?.to_string(), "sum >= 21");
/// assert_eq!("sum >= 2 +".parse::<Condition>().unwrap_err().offset, 10);
/// # Ok::<(), bestplay_engine::heap::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition(pub(super) Expression);

impl Formula {
    /// Its tree.
    pub fn expression(&self) -> &Expression {
        &self.0
    }
}

impl Condition {
    /// Its tree.
    pub fn expression(&self) -> &Expression {
        &self.0
    }
}

impl FromStr for Formula {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::run(text, Names::Unknowns, Parser::number).map(Self)
    }
}

impl FromStr for Condition {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::run(text, Names::Ending, |parser| {
            parser.imply("sum");
            parser.condition().map(Self)
        })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        // Read again, a leading minus would have `sum` put before it.
        if text.starts_with('-') { write!(f, "({text})") } else { f.write_str(&text) }
    }
}
