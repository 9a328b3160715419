//! Finding the words in a text: its heading, and which cells of its rows to take.

use std::collections::{BTreeMap, BTreeSet};

use bestplay_text::sheet::{self, SEPARATORS};

use crate::Error;

/// A line's number and its cells.
type Row = (usize, Vec<String>);

/// Each word with its line, and a note on the heading.
type Found = (Vec<(usize, String)>, Option<String>);

const COLUMN_NAMES: [&str; 10] = [
    "word",
    "words",
    "слово",
    "слова",
    "secret",
    "secrets",
    "answer",
    "answers",
    "solution",
    "guesses",
];
const TOTALS: [&str; 3] = ["total", "итого", "всего"];
const MAX_HEADING_ROWS: usize = 20;

/// What most rows are like.
struct Usual {
    cells: usize,
    letters: usize,
}

pub fn read(lines: &[&str]) -> Result<Found, Error> {
    let separator = separator(lines);
    let rows = rows(lines, separator)?;
    let words: BTreeSet<_> = rows.iter().flat_map(|row| &row.1).filter(|it| is_word(it)).collect();
    let usual = Usual {
        cells: commonest(rows.iter().map(|row| filled(row).count())),
        letters: commonest(words.iter().map(|word| word.chars().count())),
    };
    let is_header =
        |row: &Row| separator.is_some() && filled(row).count() > 1 && named_column(row).is_some();
    let mut above = 0;
    while above < MAX_HEADING_ROWS && usual.is_heading(&rows[above..]) {
        above += 1;
        if is_header(&rows[above - 1]) {
            break;
        }
    }
    let (heading, body) = rows.split_at(above);
    let header =
        heading.last().filter(|row| is_header(row) || usual.cells > 1 && filled(row).count() > 1);
    let is_total = |row: &&Row| filled(row).any(|it| TOTALS.contains(&&*it.to_lowercase()));
    let doubtful = body.first().filter(|row| heading.is_empty() && named_column(row).is_some());
    let doubtful = doubtful.or(body.last().filter(|_| usual.cells > 1).filter(is_total));
    let skipped = heading.last().filter(|row| above > 1 || !is_header(row));
    let notes = [
        skipped.map(|(line, _)| format!("the text up to line {line} is taken for a heading")),
        doubtful.map(|(line, _)| {
            format!("line {line} is read as a word; if it is none, put # before it")
        }),
    ];
    let note = notes.into_iter().flatten().reduce(|one, other| format!("{one}, and {other}"));
    let words = match usual.column(header, body)? {
        Some(at) => body
            .iter()
            .map(|(line, cells)| (*line, cells.get(at).cloned().unwrap_or_default()))
            .collect(),
        None => body.iter().flat_map(|row| filled(row).map(|word| (row.0, word.clone()))).collect(),
    };
    Ok((words, note))
}

/// The one that half the lines have. With none, cells are parted by spaces.
fn separator(lines: &[&str]) -> Option<char> {
    let having = |separator: &char| lines.iter().filter(|line| line.contains(*separator)).count();
    let written = lines.iter().filter(|line| !line.trim().is_empty()).count();
    SEPARATORS.into_iter().max_by_key(having).filter(|it| 2 * having(it) >= written)
}

fn rows(lines: &[&str], separator: Option<char>) -> Result<Vec<Row>, Error> {
    match separator {
        Some(separator) => sheet::split(&lines.join("\n"), separator).map_err(Error::bad_input),
        None => {
            let cells = |line: &str| {
                line.split_whitespace().map(|it| it.trim_matches('"').to_owned()).collect()
            };
            Ok((1..)
                .zip(lines.iter().copied().map(cells))
                .filter(|row| filled(row).count() > 0)
                .collect())
        }
    }
}

/// A comment is set off by a space, so that a column may be called `#`.
pub fn without_comment(line: &str) -> &str {
    let is_column = line.strip_prefix('#').is_some_and(|rest| rest.starts_with(SEPARATORS));
    if !is_column && ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark)) {
        return "";
    }
    line.split_once(" #").map_or(line, |(kept, _)| kept)
}

impl Usual {
    fn fits(&self, cell: &str) -> bool {
        is_word(cell) && cell.chars().count() == self.letters
    }

    /// Whether the first of these rows is a title or a header. A lone word of another length is
    /// neither, and gets its error.
    fn is_heading(&self, rows: &[Row]) -> bool {
        let [row, rest @ ..] = rows else { return false };
        let has_digits = |row: &Row| filled(row).any(|cell| cell.contains(char::is_numeric));
        let Some(next) = rest.first() else { return false };
        let lacks_numbers = self.cells > 1 && !has_digits(row) && rest.iter().all(has_digits);
        if !filled(row).all(|cell| self.fits(cell)) {
            let cells = filled(row).count();
            // In a table, a row with a cell more or fewer is data all the same.
            let is_title =
                cells != self.cells && (self.cells == 1 || !filled(row).any(|it| self.fits(it)));
            let is_named = named_column(row).is_some() && !(self.cells > 1 && has_digits(row));
            return is_title || is_named || lacks_numbers;
        }
        // `words` and `слово` are words too, unless they stand out from those below.
        let is_capital = |row: &Row| filled(row).any(|cell| cell.starts_with(char::is_uppercase));
        let breaks_order = row.1 > next.1 && rest.len() > 2 && rest.is_sorted_by_key(|row| &row.1);
        lacks_numbers
            || named_column(row).is_some() && (breaks_order || is_capital(row) && !is_capital(next))
    }

    /// The column of the words, or `None` if every cell is one.
    fn column(&self, header: Option<&Row>, body: &[Row]) -> Result<Option<usize>, Error> {
        let named = header.and_then(named_column);
        if named.is_some() || self.cells == 1 {
            return Ok(named);
        }
        let cells = || body.iter().flat_map(filled);
        if header.is_none() && 4 * cells().filter(|it| self.fits(it)).count() >= 3 * cells().count()
        {
            return Ok(None);
        }
        let mut columns = BTreeMap::<_, BTreeSet<_>>::new();
        for (column, cell) in body.iter().flat_map(|row| row.1.iter().enumerate()) {
            columns.entry(column).or_default().extend(self.fits(cell).then_some(cell));
        }
        let most = columns.values().map(BTreeSet::len).max().unwrap_or(0);
        columns.retain(|_, words| 2 * words.len() >= most);
        match Vec::from_iter(columns.into_keys())[..] {
            [column] => Ok(Some(column)),
            _ => Err(Error::bad_input(
                "several columns could hold the words; put the header `word` above one",
            )),
        }
    }
}

/// The cell that names a column of words.
fn named_column(row: &Row) -> Option<usize> {
    let place = |name: &&str| row.1.iter().position(|cell| cell.to_lowercase() == *name);
    COLUMN_NAMES.iter().find_map(place)
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.1.iter().filter(|cell| !cell.is_empty())
}

fn is_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_numeric() || c.is_whitespace())
}

/// Of equally common values, the smallest.
fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::<_, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(value, _)| value)
}
