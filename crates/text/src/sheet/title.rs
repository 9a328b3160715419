//! Telling a title from a row of data that has strayed above the header.

use super::header::SEPARATORS;
use super::number::is_number;
use super::records::Record;

/// A title may hold a number, such as a year, but then it fills little of the table's width.
pub fn reads_as_data(record: &Record, header: &Record) -> bool {
    let (named, _) = count(header.texts());
    match count(record.texts()) {
        // It may be a row that was pasted from a file with another separator.
        (1, 0) => {
            let (filled, numbers) = count(record.texts().flat_map(|it| it.split(SEPARATORS)));
            numbers > 1 && filled >= named
        }
        (_, 0) => false,
        (filled, 1) => filled >= named.min(3) && 2 * filled > named,
        _ => true,
    }
}

/// How many cells hold something, and how many a number.
fn count<'a>(cells: impl Iterator<Item = &'a str>) -> (usize, usize) {
    let filled = cells.filter(|cell| !cell.is_empty());
    filled.fold((0, 0), |(all, numbers), cell| (all + 1, numbers + usize::from(is_number(cell))))
}
