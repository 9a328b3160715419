//! Users' text made safe for the formats that it is written into.

use std::borrow::Cow;

/// Text for an element or a quoted attribute of HTML or SVG.
pub fn html(text: &str) -> String {
    // XML cannot hold most control characters, even as references.
    let allowed = replace_controls(text, |c| c);
    html_escape::encode_quoted_attribute(&allowed).into_owned()
}

/// Text for one line of a terminal: no line breaks and no escape sequences.
pub fn line(text: &str) -> Cow<'_, str> {
    replace_controls(text, |_| ' ')
}

/// A piece of the input for an error message: one line, and cut short if it is long.
pub fn excerpt(text: &str) -> String {
    shorten(text, 40)
}

/// Like [`line()`], in at most `length` characters.
pub fn shorten(text: &str, length: usize) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start).skip(length.saturating_sub(1));
    match (starts.next(), starts.next()) {
        (Some(cut), Some(_)) => format!("{}…", line(&text[..cut])),
        _ => line(text).into_owned(),
    }
}

/// Text for a line or a table cell of Markdown.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in line(text).chars() {
        if "\\`*_[]<>|&#~$!".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// A Markdown table of plain texts. Its columns are aligned right, but for those that hold names.
pub fn markdown_table(
    header: &[&str],
    holds_names: impl Fn(usize) -> bool,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = (0..header.len()).map(|column| if holds_names(column) { ":--" } else { "--:" });
    let mut lines =
        vec![header.iter().map(|name| markdown(name)).collect(), rule.map(From::from).collect()];
    lines.extend(rows.into_iter().map(|row| row.iter().map(|cell| markdown(cell)).collect()));
    Vec::from_iter(lines.into_iter().map(line)).join("\n")
}

/// Text for a CSV cell, behind an apostrophe if a spreadsheet would run it as a formula. Quoting
/// is left to the CSV writer; [`from_csv_cell`] gives the text back.
pub fn csv_cell(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// The text that [`csv_cell`] was given.
pub fn from_csv_cell(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| looks_like_formula(text)).unwrap_or(cell)
}

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}

/// Passes tabs and line breaks through `spacing`, and marks other control characters as unknown.
fn replace_controls(text: &str, spacing: impl Fn(char) -> char) -> Cow<'_, str> {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    if !text.contains(is_control) {
        return text.into();
    }
    let replace = |c| match c {
        '\t' | '\n' | '\r' => spacing(c),
        _ if is_control(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}
