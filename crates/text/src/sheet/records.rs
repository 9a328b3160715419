//! Splitting text into rows and cells. The csv crate would read an unclosed quote as one long
//! cell and a quote after a space as text, and it cannot say where a cell is.

use std::borrow::Cow;

use super::{MAX_COLUMNS, Problem, SheetError};

/// The trimmed text of a cell, and the byte at which it starts.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub text: Cow<'a, str>,
    pub offset: usize,
}

/// A row that is not blank.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    /// The cells up to the last one that holds something.
    pub fields: Vec<Field<'a>>,
    /// The number of cells, empty ones included.
    pub width: usize,
    pub line: usize,
    /// The byte at which the row ends.
    pub end: usize,
}

impl Record<'_> {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| &*field.text)
    }
}

/// The rows of a text that are still to be read. An error ends them.
#[derive(Clone, Debug)]
pub struct Records<'a> {
    text: &'a str,
    pub separator: char,
    offset: usize,
    line: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: char) -> Self {
        Self { text, separator, offset: 0, line: 1 }
    }

    fn record(&mut self) -> Result<Record<'a>, SheetError> {
        let line = self.line;
        let mut fields = Vec::new();
        loop {
            if fields.len() == MAX_COLUMNS {
                return Err(SheetError::at(self.text, self.offset, Problem::TooWide));
            }
            fields.push(self.field()?);
            if !self.text[self.offset..].starts_with(self.separator) {
                break;
            }
            self.offset += self.separator.len_utf8();
        }
        let (width, end) = (fields.len(), self.offset);
        while fields.pop_if(|field| field.text.is_empty()).is_some() {}
        self.offset += 1;
        self.line += 1;
        Ok(Record { fields, width, line, end })
    }

    fn field(&mut self) -> Result<Field<'a>, SheetError> {
        let ends_cell = |c| c == self.separator || c == '\n';
        let rest = self.text[self.offset..].trim_start_matches(|c| is_blank(c) && !ends_cell(c));
        let offset = self.text.len() - rest.len();
        let quoted = match rest.strip_prefix('"').map(closing_quote) {
            Some(Some(length)) => length + 2,
            Some(None) => return Err(SheetError::at(self.text, offset, Problem::UnclosedQuote)),
            None => 0,
        };
        let length = rest[quoted..].find(ends_cell).map_or(rest.len(), |tail| quoted + tail);
        let raw = rest[..length].trim_end_matches(is_blank);
        let text = if quoted > 0 && raw.len() == quoted {
            raw[1..quoted - 1].trim_matches(is_blank).replace("\"\"", "\"").into()
        } else if raw.contains('\n') {
            // The quote that seemed to close this cell opens one on a later line.
            return Err(SheetError::at(self.text, offset, Problem::UnclosedQuote));
        } else {
            raw.into()
        };
        self.line += rest[..quoted].matches('\n').count();
        self.offset = offset + length;
        Ok(Field { text, offset })
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Record<'a>, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.offset < self.text.len() {
            match self.record() {
                Ok(record) if record.fields.is_empty() => {}
                Ok(record) => return Some(Ok(record)),
                Err(error) => {
                    self.offset = self.text.len();
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The offset of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
