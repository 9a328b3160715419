//! What the replies of commands share: JSON for programs, plain text for people, and a verdict.

use std::fmt::Display;

use bestplay_text::escape;
use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;

use crate::Error;

/// The result of a command. It serialises to its JSON and displays as its text.
pub trait Reply: Serialize + Display {
    /// Whether all that it checked holds: a baseline, an answer key or a second method.
    fn holds(&self) -> bool {
        true
    }

    /// Why parts of the work are missing from it.
    fn errors(&self) -> &[Error] {
        &[]
    }

    /// Its drawing, if it has one that is small enough.
    fn svg(&self) -> Option<String> {
        None
    }
}

/// Lays out rows under a header, with the columns of numbers aligned right.
pub(crate) fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let numeric: Vec<_> = (0..header.len()).map(|column| is_numeric(&rows, column)).collect();
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
    for (column, numeric) in table.column_iter_mut().zip(numeric) {
        column.set_padding((0, 2));
        if numeric {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// The same table in Markdown.
pub(crate) fn markdown_table(
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    escape::markdown_table(header, |column| !is_numeric(&rows, column), rows.clone())
}

fn is_numeric(rows: &[Vec<String>], column: usize) -> bool {
    let is_number = |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || "+-.%".contains(c));
    rows.iter().all(|row| row.get(column).is_none_or(is_number))
}
