//! The rows of a sheet, and their cells as text or numbers.

use super::records::Record;
use super::{DecimalMark, NumberError, Problem, Sheet, SheetError, number, plain_number};
use crate::Place;
use crate::escape::excerpt;

/// One row of a sheet.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    sheet: &'a Sheet<'a>,
    record: Record<'a>,
}

/// One cell of a row. A cell that the row lacks is empty.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    sheet: &'a Sheet<'a>,
    column: &'a str,
    text: &'a str,
    offset: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(sheet: &'a Sheet<'a>, record: Record<'a>) -> Self {
        Self { sheet, record }
    }

    /// The line on which the row starts, from 1.
    pub fn line(&self) -> usize {
        self.record.line
    }

    /// The text in the named column; empty if the sheet has no such column.
    pub fn get(&self, column: &str) -> &str {
        self.sheet.column(column).map_or("", |index| self.at(index).text)
    }

    /// The cell in the named column.
    pub fn cell<'r>(&'r self, column: &'r str) -> Cell<'r> {
        Cell { column, ..self.at(self.sheet.column(column).unwrap_or(usize::MAX)) }
    }

    /// The cell in the column with this index.
    pub fn at(&self, index: usize) -> Cell<'_> {
        let field = self.record.fields.get(index);
        Cell {
            sheet: self.sheet,
            column: self.sheet.header.fields.get(index).map_or("", |name| &name.text),
            text: field.map_or("", |field| &field.text),
            offset: field.map_or(self.record.end, |field| field.offset),
        }
    }

    /// The cells up to the last one that holds something.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        (0..self.record.fields.len()).map(|index| self.at(index))
    }
}

impl<'a> Cell<'a> {
    /// The text, without quotes and surrounding spaces.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Where the cell is. This scans the text, so it is for errors.
    pub fn place(&self) -> Place {
        Place::of(self.sheet.text, self.offset)
    }

    /// The number in [plain notation](plain_number), with the decimal mark that the sheet's other
    /// numbers show.
    pub fn number(&self) -> Result<String, SheetError> {
        self.plain().map_err(|error| self.error(error))
    }

    /// The cell as a count, such as `26 274`, `26,274`, `5.00` or `4E+00`.
    pub fn whole<T: TryFrom<u64>>(&self) -> Result<T, SheetError> {
        let count = match self.plain() {
            // Of the two readings of `26,274`, only one is whole.
            Err(NumberError::Ambiguous { whole, .. }) if !whole.ends_with("000") => {
                whole.parse().ok()
            }
            Err(error) => return Err(self.error(error)),
            Ok(plain) => number::count(&plain),
        };
        count
            .and_then(|count| count.try_into().ok())
            .ok_or_else(|| self.error(NumberError::NotACount(excerpt(self.text))))
    }

    fn plain(&self) -> Result<String, NumberError> {
        // Between commas, `1.234` is how every program writes a decimal.
        let is_plain_csv = self.sheet.body.separator == ',' && !self.text.contains(',');
        let mark = self.sheet.decimal_mark.or(is_plain_csv.then_some(DecimalMark::Point));
        plain_number(self.text, mark)
    }

    fn error(&self, error: NumberError) -> SheetError {
        let problem = Problem::Number { column: excerpt(self.column), error };
        SheetError { place: self.place(), problem }
    }
}
