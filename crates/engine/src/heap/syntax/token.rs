//! The words and signs of a rule.

use std::ops::Range;

use super::{Fault, ParseError};
use crate::heap::expression::Op;

const MAX_LENGTH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::heap) enum Token<'a> {
    Number(i64),
    Word(&'a str),
    Op(Op),
    Open,
    Close,
    Comma,
    Dots,
    End,
}

impl Token<'_> {
    /// Whether it is this token, in any letter case.
    pub fn is(self, wanted: Token) -> bool {
        match (self, wanted) {
            (Self::Word(found), Token::Word(wanted)) => found.eq_ignore_ascii_case(wanted),
            _ => self == wanted,
        }
    }
}

/// Longer spellings come first. Signs pasted from a textbook count as their plain twins.
const SIGNS: &[(&[&str], Token)] = &[
    (&["<=", "≤", "⩽"], Token::Op(Op::AtMost)),
    (&[">=", "≥", "⩾"], Token::Op(Op::AtLeast)),
    (&["!=", "<>", "≠"], Token::Op(Op::Unequal)),
    (&["==", "="], Token::Op(Op::Equal)),
    (&["<"], Token::Op(Op::Less)),
    (&[">"], Token::Op(Op::Greater)),
    (&["+"], Token::Op(Op::Add)),
    (&["-", "−", "–", "—"], Token::Op(Op::Subtract)),
    (&["*", "×", "·"], Token::Op(Op::Multiply)),
    (&["//", "/", "÷", ":"], Token::Op(Op::Divide)),
    (&["%"], Token::Op(Op::Remainder)),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&[",", ";"], Token::Comma),
    (&[".."], Token::Dots),
];

/// The tokens with their bytes, closed by [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token<'_>, Range<usize>)>, ParseError> {
    if let Some((offset, _)) = text.char_indices().nth(MAX_LENGTH) {
        return Err(Fault::TooLong(MAX_LENGTH).at(offset));
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    loop {
        let offset = text.len() - rest.len();
        let (token, length) = first_token(rest).map_err(|fault| fault.at(offset))?;
        tokens.push((token, offset..offset + length));
        if token == Token::End {
            return Ok(tokens);
        }
        rest = rest[length..].trim_start();
    }
}

fn first_token(text: &str) -> Result<(Token<'_>, usize), Fault> {
    let Some(first) = text.chars().next() else { return Ok((Token::End, 0)) };
    let prefix = |keep: fn(char) -> bool| text.split(|c| !keep(c)).next().unwrap_or_default();
    if first.is_ascii_digit() {
        let digits = prefix(|c| c.is_ascii_digit());
        let number = digits.parse().map_err(|_| Fault::NumberTooLarge)?;
        return Ok((Token::Number(number), digits.len()));
    }
    if first.is_alphabetic() {
        let word = prefix(char::is_alphanumeric);
        let token = match word.to_ascii_lowercase().as_str() {
            "and" => Token::Op(Op::And),
            "or" => Token::Op(Op::Or),
            _ => Token::Word(word),
        };
        return Ok((token, word.len()));
    }
    let spelled = |(spellings, token): &(&[&str], Token<'static>)| {
        spellings.iter().find(|&sign| text.starts_with(sign)).map(|sign| (*token, sign.len()))
    };
    SIGNS.iter().find_map(spelled).ok_or_else(|| Fault::Unexpected(first.to_string()))
}
