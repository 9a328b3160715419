//! A tree with what its file says about it, and the choice of a reader.

use std::fmt::Display;
use std::path::Path;

use bestplay_engine::tree::{Limit, Tree};

use crate::error::{Fault, Problem, ReadError};
use crate::{efg, outline, table};

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// A way of writing a tree down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Gambit's `.efg`.
    Efg,
    /// An indented outline.
    Outline,
    /// A take-or-pass table in CSV.
    Table,
}

impl Format {
    /// The format that a file's extension suggests.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "efg" => Some(Self::Efg),
            "csv" | "tsv" => Some(Self::Table),
            _ => None,
        }
    }

    fn detect(text: &str, suggested: Option<Self>) -> Option<Self> {
        let recognises = |format: &Self| match format {
            Self::Efg => efg::recognises(text),
            Self::Outline => outline::recognises(text),
            Self::Table => table::recognises(text),
        };
        let formats = suggested.into_iter().chain([Self::Efg, Self::Outline, Self::Table]);
        formats.clone().find(recognises).or(suggested)
    }
}

/// Which words suit a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Telling {
    Tree,
    TakeOrPass,
    Inheritance,
}

/// A payoff tree as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) tree: Tree,
    pub(crate) telling: Telling,
    pub(crate) title: String,
    pub(crate) comment: String,
    pub(crate) ignored_columns: Vec<String>,
}

impl Game {
    pub(crate) fn new(tree: Tree, telling: Telling, title: impl Into<String>) -> Self {
        let title = title.into();
        Self { tree, telling, title, comment: String::new(), ignored_columns: Vec::new() }
    }

    /// Reads [decoded](bestplay_text::decode) text in whichever format it is. If none is
    /// recognised, the error is that of the `suggested` one.
    pub fn read(text: &str, suggested: Option<Format>) -> Result<Self, ReadError> {
        let place = |fault: Fault| fault.placed_in(text);
        // The readers keep offsets in 32 bits.
        if u32::try_from(text.len()).is_err() {
            return Err(place(Fault::at(0, Limit::Bytes)));
        }
        match Format::detect(text, suggested) {
            Some(Format::Efg) => efg::read(text).map_err(place),
            Some(Format::Outline) => outline::read(text).map_err(place),
            Some(Format::Table) => table::read(text),
            None => Err(place(Fault::at(0, Problem::UnknownFormat))),
        }
    }

    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The columns of a table that were not taken for players.
    pub fn ignored_columns(&self) -> &[String] {
        &self.ignored_columns
    }

    /// The game as a Gambit `.efg` file.
    pub fn efg(&self) -> impl Display {
        efg::Written(self)
    }
}

/// The index of the name that is `wanted`, preferably in the same letter case.
pub(crate) fn find_name(names: &[impl AsRef<str>], wanted: &str) -> Option<usize> {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
    }
    let names = || names.iter().map(AsRef::as_ref);
    (names().position(|name| name == wanted))
        .or_else(|| names().position(|name| folded(name).eq(folded(wanted))))
}

/// Whether `word` is one of the lower-case `words`, in any letter case.
pub(crate) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}
