//! A task and its numbers as the page sends them, and what is wrong with them.

use bestplay_exam::{Field, Form, Source, TaskDraft};
use serde::Deserialize;

use crate::error::Details;
use crate::{Error, error};

/// A task as the user gave it.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Given {
    /// A statement in Russian, or a task file.
    Text(String),
    Fields(Box<TaskDraft>),
    Form(Box<Form>),
}

impl Given {
    pub fn source(self) -> Result<Source, Error> {
        match self {
            Self::Text(text) if text.trim().is_empty() => Err(error!(
                BadInput,
                "Paste the statement of a task first.", "Сначала вставьте условие задачи.",
            )),
            Self::Text(text) => Ok(Source::read(&text)?),
            Self::Fields(draft) => {
                let mut source = Source::default();
                source.draft = *draft;
                Ok(source)
            }
            Self::Form(form) => Ok(Source::of_form(*form)?),
        }
    }
}

/// Whole numbers as a person types them. They travel as text, since JavaScript has only 53 bits.
pub fn values(text: &str) -> Result<Vec<i64>, Error> {
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let numbers: Result<_, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
    numbers.map_err(|_| {
        error!(
            BadInput,
            "Write whole numbers, with spaces between them.", "Введите целые числа через пробел.",
        )
    })
}

pub fn words(numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(i64::to_string).collect()
}

impl From<bestplay_exam::Error> for Error {
    fn from(error: bestplay_exam::Error) -> Self {
        Self::worded(error.code(), |lang| error.message(lang)).with_details(details(&error))
    }
}

pub fn details(error: &bestplay_exam::Error) -> Details {
    let field = error.field().filter(|_| error.place().is_none());
    Details {
        field: field.map(|field| field.key.to_owned()),
        field_path: field.map(Field::path),
        task_file: error.partial().map(TaskDraft::to_toml),
        ..Details::default()
    }
}
