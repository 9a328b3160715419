//! Gambit's `.efg` format, read and written.
//!
//! ```text
//! file    = "EFG" "2" ("R"|"D") TEXT "{" TEXT* "}" [TEXT] node
//! node    = "p" TEXT player set [TEXT "{" TEXT+ "}"] outcome node...
//!         | "c" TEXT set [TEXT "{" (TEXT NUMBER)+ "}"] outcome node...
//!         | "t" TEXT outcome
//! outcome = INTEGER [TEXT "{" (NUMBER [","])... "}"]
//! ```

mod lexer;
mod numbering;
mod outcomes;
mod reader;
mod writer;

use std::borrow::Cow;

pub use reader::read;
pub use writer::Written;

/// Whether the text starts as Gambit's files do.
pub fn recognises(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some_and(|word| ["EFG", "NFG"].iter().any(|it| word.eq_ignore_ascii_case(it)))
        && words.next().is_none_or(|version| version.parse::<u8>().is_ok())
}

/// A label as Gambit requires it: single spaces between its words, and no other spacing.
fn tidy(label: Cow<'_, str>) -> Cow<'_, str> {
    let is_spacing = |c: char| c.is_whitespace() || c.is_control();
    let is_word = |word: &str| !word.is_empty() && !word.contains(is_spacing);
    if label.bytes().all(|byte| byte.is_ascii_graphic()) || label.split(' ').all(is_word) {
        return label;
    }
    Vec::from_iter(label.split(is_spacing).filter(|word| !word.is_empty())).join(" ").into()
}
