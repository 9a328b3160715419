//! CSV as spreadsheets save it: any usual separator, a title above the header, blank rows, stray
//! spaces, and numbers in the local notation.
//!
//! ```
//! use bestplay_text::sheet::Sheet;
//!
//! let sheet = Sheet::parse("Results\n\nMean; Game\n5,25;bulls\n", &["game", "mean"])?;
//! let row = sheet.rows().next().unwrap();
//! assert_eq!((row.line(), row.get("game")), (4, "bulls"));
//! assert_eq!(row.cell("mean").number()?, "5.25");
//! # Ok::<(), bestplay_text::sheet::SheetError>(())
//! ```

mod error;
mod header;
mod number;
mod records;
mod row;
mod title;

use std::iter;

pub use error::{Problem, SheetError};
pub use header::SEPARATORS;
pub use number::{DecimalMark, NumberError, is_currency, is_number, plain_number};
pub use row::{Cell, Row};

use header::same_name;
use records::{Record, Records};

/// The most columns that a sheet may have.
pub const MAX_COLUMNS: usize = 16_384;

/// Whether [`Sheet::parse`] would find a header, whatever faults the rows below it have.
pub fn has_header(text: &str, columns: &[&str]) -> bool {
    header::find(text, columns)
        .map_or_else(|error| matches!(error.problem, Problem::RepeatedColumn(_)), |_| true)
}

/// The rows of a text that may have no header, each with its line, and without blank ones.
pub fn split(text: &str, separator: char) -> Result<Vec<(usize, Vec<String>)>, SheetError> {
    let cells = |record: Record| (record.line, record.texts().map(str::to_owned).collect());
    Records::new(text, separator).map(|record| record.map(cells)).collect()
}

/// A table whose header has been found and whose rows are well formed.
#[derive(Debug)]
pub struct Sheet<'a> {
    text: &'a str,
    header: Record<'a>,
    body: Records<'a>,
    decimal_mark: Option<DecimalMark>,
}

impl<'a> Sheet<'a> {
    /// Reads [decoded](crate::decode()) text. The header is the first row that has all of `columns`,
    /// in any order and letter case. `"mover|ходит"` gives one column two names.
    /// A row of data above the header is an error.
    pub fn parse(text: &'a str, columns: &[&str]) -> Result<Self, SheetError> {
        let sheet = Self::new(text, header::find(text, columns)?)?;
        let stray = sheet.above().find(|record| title::reads_as_data(record, &sheet.header));
        match stray {
            Some(row) => Err(SheetError::at(text, row.fields[0].offset, Problem::DataAboveHeader)),
            None => Ok(sheet),
        }
    }

    /// Like [`parse`](Self::parse), for rows whose order means nothing: those above the header
    /// count too.
    pub fn parse_unordered(text: &'a str, columns: &[&str]) -> Result<Self, SheetError> {
        Self::new(text, header::find_anywhere(text, columns)?)
    }

    fn new(text: &'a str, (header, body): (Record<'a>, Records<'a>)) -> Result<Self, SheetError> {
        let mut sheet = Self { text, header, body, decimal_mark: None };
        let (mut point, mut comma) = (false, false);
        for record in sheet.records() {
            let record = record?;
            sheet.refuse_stray_cells(&record)?;
            for field in &record.fields {
                let mark = DecimalMark::shown_by(&field.text);
                point |= mark == Some(DecimalMark::Point);
                comma |= mark == Some(DecimalMark::Comma);
            }
        }
        sheet.decimal_mark = match (point, comma) {
            (true, false) => Some(DecimalMark::Point),
            (false, true) => Some(DecimalMark::Comma),
            _ => None,
        };
        Ok(sheet)
    }

    /// The row of column names.
    pub fn header(&self) -> Row<'_> {
        Row::new(self, self.header.clone())
    }

    /// The index of the column with this name, if there is one.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.fields.iter().position(|field| same_name(&field.text, name))
    }

    /// The rows of data, without blank rows and repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let records = self.records().map_while(Result::ok);
        records
            .filter(|record| !record.texts().eq(self.header.texts()))
            .map(|record| Row::new(self, record))
    }

    /// The rows above the header that do not look like data, for a reader that knows better.
    pub fn titles(&self) -> impl Iterator<Item = Row<'_>> {
        let titles = self.above().filter(|record| !title::reads_as_data(record, &self.header));
        titles.map(|record| Row::new(self, record))
    }

    fn above(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let (records, end) = (Records::new(self.text, self.body.separator), self.header.line);
        records.map_while(Result::ok).take_while(move |record| record.line < end)
    }

    fn records(&self) -> impl Iterator<Item = Result<Record<'a>, SheetError>> {
        let strays = self.above().filter(|record| title::reads_as_data(record, &self.header));
        strays.map(Ok).chain(self.body.clone())
    }

    /// A separator within a number, as in `1,000`, pushes a cell out of the named columns. Those
    /// before the first name are spared: data frames number their rows there.
    fn refuse_stray_cells(&self, record: &Record) -> Result<(), SheetError> {
        if let Some(extra) = record.fields.get(self.header.width..).and_then(<[_]>::last) {
            return Err(SheetError::at(self.text, extra.offset, Problem::TooManyCells));
        }
        let names = self.header.texts().chain(iter::repeat(""));
        let mut cells = names.zip(&record.fields).skip_while(|(name, _)| name.is_empty());
        match cells.find(|(name, cell)| name.is_empty() && is_number(&cell.text)) {
            Some((_, cell)) => Err(SheetError::at(self.text, cell.offset, Problem::UnnamedColumn)),
            None => Ok(()),
        }
    }
}
