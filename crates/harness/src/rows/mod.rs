//! The rows of the result files, and how any of them is written to CSV and read back.

mod cells;
mod codes;
mod games;
mod names;
mod possible;
mod samples;
mod verbatim;

use std::collections::HashMap;
use std::hash::Hash;

use bestplay_text::sheet::Sheet;

use crate::Error;

pub(crate) use cells::Cells;
pub use codes::{CodeRow, HistogramRow, SecretRow, TimingRow};
pub use games::{ChompRow, HeapRow, MatchRow, Winner};
pub(crate) use names::{game_name, natural_order, player_order, strategy_name, strategy_order};
pub use samples::{Outcome, SampleGameRow, SampleRow};

/// One line of a result file.
pub(crate) trait Row: Sized {
    /// The header.
    const COLUMNS: &[&str];
    /// The columns that a file may lack.
    const OPTIONAL: &[&str] = &[];
    /// The column that is written only if some row has something in it, as `verbatim` is.
    const SPARSE: Option<&str> = None;

    /// What no two rows share. Its order is that of the file, whatever order they were measured in.
    fn key(&self) -> impl Ord + Hash + use<Self>;

    fn write(&self) -> Vec<String>;

    fn read(cells: &Cells) -> Result<Self, Error>;
}

pub(crate) fn to_csv<R: Row>(rows: &[R]) -> String {
    const IN_MEMORY: &str = "rows of one length can be written to memory";
    let cells = |row: &R| {
        let mut cells = row.write();
        cells.push(verbatim::write(R::COLUMNS, &cells));
        cells
    };
    let header = [R::COLUMNS, &[verbatim::COLUMN]].concat();
    let is_written = |&column: &usize| {
        let is_sparse = header[column] == verbatim::COLUMN || Some(header[column]) == R::SPARSE;
        !is_sparse || rows.iter().any(|row| !cells(row)[column].is_empty())
    };
    let columns: Vec<_> = (0..header.len()).filter(is_written).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.iter().map(|&column| header[column])).expect(IN_MEMORY);
    for cells in rows.iter().map(cells) {
        writer.write_record(columns.iter().map(|&column| &cells[column])).expect(IN_MEMORY);
    }
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("every cell is text")
}

#[cfg(feature = "native")]
pub(crate) fn to_records<R: Row + serde::Serialize>(rows: &[R]) -> Vec<serde_json::Value> {
    let record = |row| {
        let fields = serde_json::to_value(row).expect("a row is plain data");
        R::COLUMNS.iter().map(|&column| (column, fields[column].clone())).collect()
    };
    rows.iter().map(record).collect()
}

/// The rows of a file in its own order. Two rows with one key are an error.
pub(crate) fn from_csv<R: Row>(text: &str) -> Result<Vec<R>, Error> {
    let mut lines = HashMap::new();
    from_csv_where(text, |row: &R, cells| lines.insert(row.key(), cells.line()))
}

/// Like [`from_csv`], where `repeats` gives the line of the earlier row that a row repeats.
pub(crate) fn from_csv_where<R: Row>(
    text: &str,
    mut repeats: impl FnMut(&R, &Cells) -> Option<usize>,
) -> Result<Vec<R>, Error> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let mut required = R::COLUMNS.to_vec();
    required.retain(|column| !R::OPTIONAL.contains(column));
    let sheet = Sheet::parse_unordered(text, &required).map_err(Error::bad_input)?;
    let names = R::COLUMNS.iter().chain([&verbatim::COLUMN]);
    let columns: Vec<_> = names.map(|&name| (name, sheet.column(name))).collect();
    let read = |cells: Cells| {
        let row = R::read(&cells)?;
        match repeats(&row, &cells) {
            None => Ok(row),
            Some(earlier) => Err(cells.fault(format_args!(
                "this row measures the same thing as line {earlier}; remove one"
            ))),
        }
    };
    let cells = |row| Cells::new(row, &columns);
    // A row with few numbers in it, such as a draw's, can look like a title.
    let strays = sheet.titles().map(cells).filter(|cells| R::read(cells).is_ok());
    strays.chain(sheet.rows().map(cells)).map(read).collect()
}

/// Rounds as the files do, so that a chart is the same before and after its rows are saved.
pub(crate) fn six_decimals(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}
