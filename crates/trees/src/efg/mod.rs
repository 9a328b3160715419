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
mod outcomes;
mod reader;
mod writer;

pub use reader::read;
pub use writer::Written;

/// Whether the text starts as Gambit's files do.
pub fn recognises(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some_and(|word| ["EFG", "NFG"].iter().any(|it| word.eq_ignore_ascii_case(it)))
        && words.next().is_none_or(|version| version.parse::<u8>().is_ok())
}

/// A backslash before the closing quote would escape it, so such a label is written with one more
/// space at its end, and read with one less.
fn needs_padding(label: &str) -> bool {
    label.trim_end_matches(' ').ends_with('\\')
}
