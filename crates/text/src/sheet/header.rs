//! Finding the header row, and with it the separator.

use std::cmp::Reverse;

use super::records::{Record, Records};
use super::{Problem, SheetError};

/// What may stand between cells.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// How many rows may come before the header, where the order of rows matters.
const MAX_TITLE_ROWS: usize = 100;

/// The header, and the rows after it.
pub fn find<'a>(text: &'a str, columns: &[&str]) -> Result<(Record<'a>, Records<'a>), SheetError> {
    let mut candidates = Vec::new();
    let mut unreadable = None;
    for separator in declared_separator(text).into_iter().chain(SEPARATORS) {
        let mut records = Records::new(text, separator);
        for _ in 0..=MAX_TITLE_ROWS {
            match records.next() {
                Some(Ok(record)) => candidates.push((record, records.clone())),
                Some(Err(error)) => unreadable = Some(error),
                None => break,
            }
        }
    }
    // A title may be a lone column name, so a row of several cells is preferred.
    let best = candidates.into_iter().min_by_key(|(record, _)| {
        let several_cells = record.fields.len() > 1;
        (missing(record, columns).len(), Reverse(several_cells), record.line, Reverse(record.width))
    });
    let (offset, absent) = match &best {
        Some((record, _)) => (record.fields[0].offset, missing(record, columns)),
        None => (0, columns.to_vec()),
    };
    match best {
        Some((header, body)) if absent.is_empty() => {
            refuse_repeats(text, &header, columns).map(|()| (header, body))
        }
        _ => Err(unreadable.unwrap_or_else(|| {
            let names = absent.iter().filter_map(|names| names.split('|').next());
            SheetError::at(text, offset, Problem::MissingColumns(names.map(Into::into).collect()))
        })),
    }
}

/// Like [`find`], where sorting may have left the header anywhere.
pub fn find_anywhere<'a>(
    text: &'a str,
    columns: &[&str],
) -> Result<(Record<'a>, Records<'a>), SheetError> {
    let search = |separator| {
        let mut records = Records::new(text, separator);
        let mut readable = records.by_ref().map_while(Result::ok);
        Some((readable.find(|record| missing(record, columns).is_empty())?, records))
    };
    find(text, columns).or_else(|error| {
        let (header, body) = SEPARATORS.into_iter().find_map(search).ok_or(error)?;
        refuse_repeats(text, &header, columns).map(|()| (header, body))
    })
}

/// Whether a header cell is one of `names`, whatever its case and the marks between its words.
pub fn same_name(cell: &str, names: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let kept = name.chars().filter(|&c| !c.is_whitespace() && c != '_' && c != '-');
        kept.flat_map(char::to_lowercase)
    }
    names.split('|').any(|name| cell == name || letters(cell).eq(letters(name)))
}

/// The separator that Excel's `sep=;` first line names.
fn declared_separator(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_matches('"');
    let (key, separator) = line.split_at_checked(4)?;
    separator.parse().ok().filter(|_| key.eq_ignore_ascii_case("sep="))
}

fn missing<'c>(record: &Record, columns: &[&'c str]) -> Vec<&'c str> {
    let absent = |name: &&str| !record.texts().any(|cell| same_name(cell, name));
    columns.iter().copied().filter(absent).collect()
}

fn refuse_repeats(text: &str, header: &Record, columns: &[&str]) -> Result<(), SheetError> {
    let second = |name| header.fields.iter().filter(|field| same_name(&field.text, name)).nth(1);
    match columns.iter().copied().find_map(second) {
        Some(field) => {
            let problem = Problem::RepeatedColumn(crate::escape::excerpt(&field.text));
            Err(SheetError::at(text, field.offset, problem))
        }
        None => Ok(()),
    }
}
