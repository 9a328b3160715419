//! The words, numbers, quoted labels and braces of an `.efg` file.

use std::borrow::Cow;

use bestplay_engine::tree::{Limit, Number};
use bestplay_text::escape::excerpt;

use super::tidy;
use crate::error::{Fault, Problem};

/// What the reader wanted, in English and Russian.
pub type Wanted = &'static [&'static str; 2];

const LABEL: Wanted = &["a label in quotes", "название в кавычках"];
const NUMBER: Wanted = &["a number", "число"];
const OPEN: Wanted = &["`{`", "скобка «{»"];
const CLOSE: Wanted = &["`}`", "скобка «}»"];

/// What an item of a list takes while it is being read.
const ITEM_BYTES: usize = 32;

/// A position in the text, always at the start of a token or at the end.
pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    list_start: usize,
    /// The memory that the items of the open list take so far.
    list_bytes: usize,
    /// The first label of the present node that looks as if it had lost its closing quote.
    suspect: Option<usize>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lexer = Self { text, offset: 0, list_start: 0, list_bytes: 0, suspect: None };
        lexer.advance(0);
        lexer
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn is_done(&self) -> bool {
        self.offset == self.text.len()
    }

    pub fn sees(&self, mark: u8) -> bool {
        self.text.as_bytes().get(self.offset) == Some(&mark)
    }

    /// Passes a brace or a comma, if it is next.
    pub fn eat(&mut self, mark: u8) -> bool {
        let seen = self.sees(mark);
        if seen {
            self.advance(1);
        }
        seen
    }

    pub fn open(&mut self) -> Result<(), Fault> {
        (self.list_start, self.list_bytes) = (self.offset, 0);
        if self.eat(b'{') { Ok(()) } else { Err(self.unexpected(OPEN)) }
    }

    /// Passes the end of the open list, or makes sure that there is room for one more item.
    pub fn close(&mut self) -> Result<bool, Fault> {
        if self.is_done() {
            return Err(self.unexpected(CLOSE));
        }
        self.list_bytes += ITEM_BYTES;
        if self.list_bytes > Limit::Bytes.value() {
            return Err(Fault::at(self.list_start, Limit::Bytes));
        }
        Ok(self.eat(b'}'))
    }

    /// Reads one of `keywords`, in any letter case, and returns its index.
    pub fn keyword(&mut self, keywords: &[&str], wanted: Wanted) -> Result<usize, Fault> {
        let word = self.word();
        let index = keywords.iter().position(|keyword| keyword.eq_ignore_ascii_case(word));
        let index = index.ok_or_else(|| self.unexpected(wanted))?;
        self.suspect = None;
        self.advance(word.len());
        Ok(index)
    }

    pub fn integer(&mut self, wanted: Wanted) -> Result<u32, Fault> {
        let word = self.word();
        let integer = word.parse().map_err(|_| self.unexpected(wanted))?;
        self.advance(word.len());
        Ok(integer)
    }

    pub fn number(&mut self) -> Result<Number, Fault> {
        let word = self.word();
        let number: Number = word.parse().map_err(|error| match word {
            "" => self.unexpected(NUMBER),
            _ => self.fault(Problem::Number(excerpt(word), error)),
        })?;
        self.list_bytes += number.bytes();
        self.advance(word.len());
        Ok(number)
    }

    pub fn label(&mut self) -> Result<Cow<'a, str>, Fault> {
        // Most labels are one plain word or none, and are found in one pass.
        let bytes = &self.text.as_bytes()[self.offset..];
        let is_plain = |byte: &&u8| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\');
        let end = 1 + bytes.iter().skip(1).take_while(is_plain).count();
        if self.sees(b'"') && matches!(bytes[end..], [b'"', b' ' | b'\n', ..]) {
            let label = &self.rest()[1..end];
            self.advance(end + 2);
            return Ok(label.into());
        }
        self.verbatim().map(tidy)
    }

    /// A text in quotes, with its own spacing.
    pub fn verbatim(&mut self) -> Result<Cow<'a, str>, Fault> {
        let rest = self.rest();
        if !self.sees(b'"') {
            return Err(self.unexpected(LABEL));
        }
        let (label, end) = leading_label(rest).ok_or_else(|| self.fault(Problem::UnclosedQuote))?;
        let runs_on = rest.as_bytes().get(end).is_some_and(|next| !b" \t\n{},".contains(next));
        if runs_on || label.contains('\n') {
            self.suspect.get_or_insert(self.offset);
        }
        self.advance(end);
        Ok(label)
    }

    pub fn unexpected(&self, wanted: Wanted) -> Fault {
        let found = self.rest().split_whitespace().next().map(excerpt);
        self.fault(Problem::Expected(wanted, found))
    }

    /// The fault of a number at `offset` that is new and has no description after it.
    pub fn undescribed(&self, offset: usize) -> Fault {
        if self.is_done() {
            self.unexpected(LABEL)
        } else {
            Fault::at(offset, Problem::Undescribed)
        }
    }

    /// A lost quote turns the rest of the file inside out, so it is blamed before its effects.
    fn fault(&self, problem: Problem) -> Fault {
        match self.suspect {
            Some(start) if quotes(self.text).count() % 2 == 1 => {
                Fault::at(start, Problem::UnclosedQuote)
            }
            _ => Fault::at(self.offset, problem),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn word(&self) -> &'a str {
        let ends_word =
            |byte: u8| !byte.is_ascii_graphic() || matches!(byte, b'{' | b'}' | b'"' | b',');
        let rest = self.rest();
        &rest[..rest.bytes().position(ends_word).unwrap_or(rest.len())]
    }

    #[inline]
    fn advance(&mut self, bytes: usize) {
        self.offset += bytes;
        self.offset += usize::from(self.sees(b' ') || self.sees(b'\n'));
        if !self.text.as_bytes().get(self.offset).is_some_and(u8::is_ascii_graphic) {
            self.offset = self.text.len() - self.rest().trim_start().len();
        }
    }
}

/// The label whose opening quote starts `text`, and the offset after its closing quote.
fn leading_label(text: &str) -> Option<(Cow<'_, str>, usize)> {
    let end = quotes(text).nth(1)?;
    let raw = &text[1..end];
    let label = if raw.contains('\\') { raw.replace("\\\"", "\"").into() } else { raw.into() };
    Some((label, end + 1))
}

/// The offsets of the quotes that are not escaped.
fn quotes(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(move |&at| bytes[at] == b'"' && (at == 0 || bytes[at - 1] != b'\\'))
}
