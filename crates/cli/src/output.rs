//! Everything that a command prints. `println!` panics on a closed pipe, so nothing else uses it.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;

use crate::failure::{ErrorCode, Failure};

/// Prints a result and a line end on standard output.
pub fn line(text: impl Display) -> Result<(), Failure> {
    print(|out| writeln!(out, "{text}"))
}

/// Prints a result as one JSON object.
pub fn json(value: &impl Serialize) -> Result<(), Failure> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a warning or a remark on standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Lays out rows under a header, with the columns of numbers aligned right.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let is_number = |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || "+-.%".contains(c));
    let numeric: Vec<_> = (0..header.len())
        .map(|column| rows.iter().all(|row| row.get(column).is_none_or(is_number)))
        .collect();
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

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader that has seen enough must not change the files written or the exit status.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(
            ErrorCode::Io,
            format_args!("cannot write to standard output: {error}"),
        )),
        _ => Ok(()),
    }
}
