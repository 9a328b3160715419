//! The ways of writing a tree down, and the choice of a reader.

use std::fmt::Display;
use std::path::Path;

use bestplay_engine::tree::Limit;

use crate::error::{Fault, Problem, ReadError};
use crate::game::Game;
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

impl Game {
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

    /// The game as a Gambit `.efg` file.
    pub fn efg(&self) -> impl Display {
        efg::Written(self)
    }
}
