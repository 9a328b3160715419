//! The rows of the result files, and how any of them is written to CSV and read back.

mod cells;
mod codes;
mod games;
mod names;

use std::collections::HashMap;
use std::hash::Hash;

use bestplay_text::sheet::Sheet;

use self::cells::Cells;
use crate::Error;

pub use codes::{CodeRow, HistogramRow, SecretRow, TimingRow};
pub use games::{ChompRow, HeapRow, MatchRow, Winner};
pub(crate) use names::{natural_order, player_order, strategy_name, strategy_order};

/// One line of a result file.
pub(crate) trait Row: Sized {
    /// The header.
    const COLUMNS: &[&str];
    /// The columns that a file may lack.
    const OPTIONAL: &[&str] = &[];

    /// What no two rows share. Its order is that of the file, whatever order they were measured in.
    fn key(&self) -> impl Ord + Hash + use<Self>;

    fn write(&self) -> Vec<String>;

    fn read(cells: &Cells) -> Result<Self, Error>;
}

pub(crate) fn to_csv<R: Row>(rows: &[R]) -> String {
    const IN_MEMORY: &str = "rows of one length can be written to memory";
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(R::COLUMNS).expect(IN_MEMORY);
    for row in rows {
        writer.write_record(row.write()).expect(IN_MEMORY);
    }
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("every cell is text")
}

/// The rows of a file in its own order. Two rows with one key are an error.
pub(crate) fn from_csv<R: Row>(text: &str) -> Result<Vec<R>, Error> {
    let mut lines = HashMap::new();
    from_csv_where(text, |row: &R, line| lines.insert(row.key(), line))
}

/// Like [`from_csv`], where `repeats` gives the line of the earlier row that a row repeats.
pub(crate) fn from_csv_where<R: Row>(
    text: &str,
    mut repeats: impl FnMut(&R, usize) -> Option<usize>,
) -> Result<Vec<R>, Error> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let mut required = R::COLUMNS.to_vec();
    required.retain(|column| !R::OPTIONAL.contains(column));
    let sheet = Sheet::parse(text, &required).map_err(Error::bad_input)?;
    let columns: Vec<_> = R::COLUMNS.iter().map(|&name| (name, sheet.column(name))).collect();
    let read = |source| {
        let cells = Cells::new(source, &columns);
        let row = R::read(&cells)?;
        match repeats(&row, cells.line()) {
            None => Ok(row),
            Some(earlier) => Err(Error::bad_input(format_args!(
                "line {}: this row measures the same thing as line {earlier}; remove one",
                cells.line()
            ))),
        }
    };
    sheet.rows().map(read).collect()
}

/// Rounds as the files do, so that a chart is the same before and after its rows are saved.
pub(crate) fn six_decimals(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}
