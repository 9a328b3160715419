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

pub use error::{Problem, SheetError};
pub use number::{DecimalMark, NumberError, is_currency, plain_number};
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
    pub fn parse(text: &'a str, columns: &[&str]) -> Result<Self, SheetError> {
        let (header, body) = header::find(text, columns)?;
        let mut sheet = Self { text, header, body, decimal_mark: None };
        let (mut point, mut comma) = (false, false);
        for record in sheet.body.clone() {
            let record = record?;
            if let Some(extra) = record.fields.get(sheet.header.width..).and_then(<[_]>::last) {
                return Err(SheetError::at(text, extra.offset, Problem::TooManyCells));
            }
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

    /// The rows below the header, without blank rows and repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let records = self.body.clone().map_while(Result::ok);
        records
            .filter(|record| !record.texts().eq(self.header.texts()))
            .map(|record| Row::new(self, record))
    }
}
