//! The `verbatim` column: a second copy of each cell that a spreadsheet would rewrite as a number.
//!
//! In a Russian locale the moves `220 222` are saved as `220222`, and everywhere the name `007` as
//! `7`. An apostrophe would change what programs read, so the copy stands beside the cell, as
//! `game=007|winning_moves=220 222`.

use bestplay_text::sheet::is_number;

pub const COLUMN: &str = "verbatim";

/// The columns of free text. Secrets are left out, since their zeros can be put back.
const GUARDED: [&str; 3] = ["game", "strategy", "winning_moves"];

/// The most digits that a spreadsheet shows without a power of ten.
const MAX_PLAIN_DIGITS: usize = 11;

/// The copy for a row with these columns and cells. Most rows need none.
pub fn write(columns: &[&str], cells: &[String]) -> String {
    let guarded = columns.iter().zip(cells).filter(|(column, _)| GUARDED.contains(column));
    let fragile = guarded.filter(|(_, cell)| is_value(cell) && !is_plain_count(cell));
    Vec::from_iter(fragile.map(|(column, cell)| format!("{column}={cell}"))).join("|")
}

/// The text that `cell` had when it was written, unless somebody has put another value there.
pub fn restore<'a>(copy: &'a str, column: &str, cell: &'a str) -> &'a str {
    let original = copy.split('|').find_map(|it| it.strip_prefix(column)?.strip_prefix('='));
    let is_rounded = || cell.contains("E+") || cell.contains("e+");
    let is_same =
        |original: &&str| is_value(cell) && (digits(cell) == digits(original) || is_rounded());
    original.filter(is_same).unwrap_or(cell)
}

/// Whether a spreadsheet takes the text for something other than text.
fn is_value(text: &str) -> bool {
    let is_truth = || matches!(&*text.to_lowercase(), "true" | "false" | "истина" | "ложь");
    (is_number(text.trim_end_matches('%')) && !text.contains('/')) || is_truth()
}

fn is_plain_count(text: &str) -> bool {
    text.len() <= MAX_PLAIN_DIGITS && text.parse().is_ok_and(|count: u64| count.to_string() == text)
}

/// What reformatting leaves of a number: its first 14 digits, without zeros at either end.
fn digits(text: &str) -> String {
    let digits = text.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0');
    digits.take(14).collect::<String>().trim_end_matches('0').to_owned()
}
