//! What is typed in one box of the form.

use bestplay_text::{Lang, escape};

use crate::wording::say;
use crate::{Error, Field};

pub(super) fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub(super) fn mistake(field: Field, cause: impl Fn(Lang) -> String) -> Error {
    Error::bad_input(cause).at(field, "", 0)
}

pub(super) fn unchosen(field: Field) -> Error {
    mistake(field, |lang| say!(lang, "choose one of the options", "выберите один из вариантов"))
}

pub(super) fn required(text: &str, field: Field) -> Result<String, Error> {
    let cause = |lang| say!(lang, "fill in the empty box", "заполните пустое поле");
    filled(text).ok_or_else(|| mistake(field, cause))
}

pub(super) fn number(text: &str, least: i64, field: Field) -> Result<i64, Error> {
    let text = required(text, field)?;
    text.parse().ok().filter(|&number| number >= least).ok_or_else(|| {
        let text = escape::excerpt(&text);
        let bound = |words: &str| {
            if least > i64::MIN { format!(" {words} {least}") } else { String::new() }
        };
        let (english, russian) = (bound("of at least"), bound("не меньше"));
        mistake(field, |lang| {
            say!(
                lang,
                "“{text}” is not a whole number{english}",
                "вместо «{text}» нужно целое число{russian}",
            )
        })
    })
}

/// A formula over the unknowns as it is written on paper: `2s` is `2*S`.
pub(super) fn formula(text: &str) -> String {
    let letters = Vec::from_iter(text.trim().chars());
    let mut formula = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        if !is_unknown(&letters, index) {
            formula.push(letter);
            continue;
        }
        if formula.ends_with(|last: char| last.is_ascii_digit()) {
            formula.push('*');
        }
        formula.push(letter.to_ascii_uppercase());
    }
    formula
}

/// The unknowns in these boxes, in order. `page/heaps/form/start.js` finds the same ones.
pub(super) fn unknowns<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<char> {
    let mut found = Vec::new();
    for letters in texts.into_iter().map(|text| Vec::from_iter(text.to_ascii_uppercase().chars())) {
        for (index, letter) in letters.iter().enumerate() {
            if is_unknown(&letters, index) && !found.contains(letter) {
                found.push(*letter);
            }
        }
    }
    found
}

/// Whether a Latin letter stands here alone.
fn is_unknown(letters: &[char], index: usize) -> bool {
    let is_letter = |index: usize| letters.get(index).is_some_and(char::is_ascii_alphabetic);
    is_letter(index) && !is_letter(index.wrapping_sub(1)) && !is_letter(index + 1)
}
