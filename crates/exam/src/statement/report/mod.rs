//! What the reader has to say about a statement, in both languages.

mod passed;
mod refusal;
mod warning;

use std::ops::Range;

use bestplay_text::escape;

pub use self::passed::{Passed, PassedOver};
pub use self::refusal::{Cause, Doubt, Part, Refusal};
pub use self::warning::{Assumption, Warning};

/// The longest quotation, in characters.
const QUOTE_LENGTH: usize = 600;

/// A stretch of the statement.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its bytes in the statement.
    pub span: Range<usize>,
    /// Its words, on one line and shortened if they are many.
    pub text: String,
}

impl Quote {
    pub(super) fn new(statement: &str, span: Range<usize>) -> Self {
        let (before, source) = (&statement[..span.start], statement[span.clone()].trim_end());
        let words: Vec<_> = source.split_whitespace().collect();
        let text = words.join(" ").replace('\u{ad}', "");
        Self {
            line: before.matches('\n').count().max(before.matches('\r').count()) + 1,
            span: span.start..span.start + source.len(),
            text: escape::line(&escape::shorten(&text, QUOTE_LENGTH)).to_string(),
        }
    }
}
