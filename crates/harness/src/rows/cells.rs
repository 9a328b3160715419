//! Single cells: reading them by column name, and writing names so that they stay text.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bestplay_engine::guessing::Game;
use bestplay_text::escape::{csv_cell, excerpt, from_csv_cell};
use bestplay_text::sheet::{self, Cell};

use super::verbatim;
use crate::Error;

/// The cells of one row that is being read.
pub(crate) struct Cells<'a> {
    row: sheet::Row<'a>,
    columns: &'a [(&'a str, Option<usize>)],
}

impl<'a> Cells<'a> {
    pub fn new(row: sheet::Row<'a>, columns: &'a [(&'a str, Option<usize>)]) -> Self {
        Self { row, columns }
    }

    pub fn line(&self) -> usize {
        self.row.line()
    }

    pub fn text(&self, column: &str) -> &str {
        verbatim::restore(self.cell(verbatim::COLUMN).text(), column, self.cell(column).text())
    }

    /// A cell that [`name_cell`] wrote. It may not be empty.
    pub fn name(&self, column: &str) -> Result<&str, Error> {
        let text = self.text(column);
        if text.is_empty() {
            return Err(self.expected(column, "a name"));
        }
        Ok(text
            .strip_prefix('\'')
            .filter(|&name| would_be_converted(name))
            .unwrap_or(from_csv_cell(text)))
    }

    /// The `secret` cell, with the leading zeros that a spreadsheet drops from a code.
    pub fn secret(&self, game: &str) -> Result<String, Error> {
        let length = game.parse::<Game>().map_or(0, |game| game.length());
        Ok(format!("{:0>length$}", self.name("secret")?.to_lowercase()))
    }

    pub fn fingerprint(&self) -> Option<String> {
        Some(self.text("list").to_lowercase()).filter(|list| !list.is_empty())
    }

    pub fn whole<T: TryFrom<u64>>(&self, column: &str) -> Result<T, Error> {
        self.cell(column).whole().map_err(Error::bad_input)
    }

    pub fn within(&self, column: &str, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let wanted = || match (range.start(), range.end()) {
            (least, most) if least == most => format!("the number {least}"),
            (least, most) => format!("a number from {least} to {most}"),
        };
        Some(self.whole(column)?)
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(column, wanted()))
    }

    pub fn decimal(&self, column: &str) -> Result<f64, Error> {
        let plain = self.cell(column).number().map_err(Error::bad_input)?;
        let number = plain.parse().ok().filter(|number| (0.0..=1e9).contains(number));
        number.ok_or_else(|| self.expected(column, "a decimal number from 0 to 1000000000"))
    }

    /// What `read` makes of the column, unless the cell is empty.
    pub fn optional<T>(
        &self,
        column: &str,
        read: impl FnOnce(&Self, &str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        (!self.text(column).is_empty()).then(|| read(self, column)).transpose()
    }

    /// A number, and how far rounding to its decimals can have moved it.
    pub fn rounded(&self, column: &str) -> Option<(f64, f64)> {
        let plain = self.cell(column).number().ok()?;
        let (mantissa, power) = plain.split_once('e').unwrap_or((&plain, "0"));
        let places = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(6));
        Some((plain.parse().ok()?, 10_f64.powf(power.parse::<f64>().ok()? - places as f64)))
    }

    /// An error about the row as a whole.
    pub fn fault(&self, cause: impl Display) -> Error {
        Error::bad_input(format_args!("line {}: {cause}", self.line()))
    }

    pub fn expected(&self, column: &str, wanted: impl Display) -> Error {
        let cell = self.cell(column);
        let place = cell.place();
        let found = match cell.text() {
            "" => "and is empty".to_owned(),
            text => format!("not `{}`", excerpt(text)),
        };
        Error::bad_input(format_args!("{place}: the column `{column}` needs {wanted}, {found}"))
    }

    fn cell(&self, column: &str) -> Cell<'_> {
        let index = self.columns.iter().find(|(name, _)| *name == column).and_then(|found| found.1);
        self.row.at(index.unwrap_or(usize::MAX))
    }
}

/// A name or a code, behind an apostrophe if a spreadsheet would take it for a formula, a date or
/// a power of ten.
pub(super) fn name_cell(name: &str) -> String {
    if would_be_converted(name) { format!("'{name}") } else { csv_cell(name).into_owned() }
}

fn would_be_converted(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let power = text.trim_start_matches('\'').split_once(['e', 'E']);
    looks_like_date(text) || power.is_some_and(|(base, power)| is_number(base) && is_number(power))
}

/// Digits joined by punctuation or month names: `19-21`, `2025.01.27`, `mar1`.
fn looks_like_date(text: &str) -> bool {
    const MONTHS: &str = "january february march april may june july august september october \
        november december январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь \
        декабрь";
    let is_month = |word: &str| {
        let word = word.to_lowercase();
        word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word))
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let mut words = text.split(|c| is_digit(c) || "-./:,' ".contains(c));
    text.contains(is_digit)
        && !text.chars().all(is_digit)
        && words.all(|word| word.is_empty() || is_month(word))
}
