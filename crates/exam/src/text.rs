//! The text of one field, which pins to itself whatever goes wrong in reading it.

use std::str::FromStr;

use bestplay_engine::heap::ParseError;
use bestplay_text::escape;

use crate::wording::say;
use crate::{Error, Field};

/// A field with its text.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a>(pub Field, pub &'a str);

impl<'a> Text<'a> {
    /// A blank text, as an empty box of a form gives, counts as none.
    pub fn of(
        question: Option<usize>,
        key: &'static str,
        text: &'a Option<String>,
    ) -> Option<Self> {
        let text = text.as_deref().filter(|text| !text.trim().is_empty())?;
        Some(Self(Field::new(question, key), text))
    }

    pub fn check<T>(self, parsed: Result<T, ParseError>) -> Result<T, Error> {
        parsed.map_err(|error| Error::of_rule(&error, self.0, self.1))
    }

    pub fn parse<T: FromStr<Err = ParseError>>(self) -> Result<T, Error> {
        self.check(self.1.parse())
    }

    /// Finds a word such as `two-smallest` among `choices`, in any letter case.
    pub fn choose<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Error> {
        let Self(field, text) = self;
        let word = word(text);
        choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice).ok_or_else(|| {
            let word = escape::excerpt(text);
            let names = Vec::from_iter(choices.iter().map(|&(name, _)| name)).join(", ");
            Error::bad_input(|lang| {
                say!(
                    lang,
                    "`{word}` is not one of: {names}",
                    "вместо `{word}` нужно одно из: {names}"
                )
            })
            .at(field, text, 0)
        })
    }

    /// Pins an error to the first `letter` in the text.
    pub fn blame(self, error: Error, letter: char) -> Error {
        error.at(self.0, self.1, self.1.find(letter).unwrap_or(0))
    }
}

/// `Two smallest` as `two-smallest`.
pub(crate) fn word(text: &str) -> String {
    text.trim().to_ascii_lowercase().replace(['_', ' '], "-")
}
