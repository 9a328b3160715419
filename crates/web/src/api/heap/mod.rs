//! Heap games: solving a task, playing it, and tasks made for practice and for a class.

mod generated;
mod play;
mod solve;

use bestplay_exam::{ErrorKind, Source, TaskDraft};
use serde::Deserialize;
use serde_json::Value;

use super::{Context, request};
use crate::error::{Error, ErrorCode};

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Request {
    Solve {
        task: Given,
    },
    Starts {
        task: Given,
        #[serde(default)]
        page: usize,
    },
    Explain {
        task: Given,
        start: String,
    },
    Play(play::Play),
    Kinds,
    Practice(generated::Practice),
    Test(generated::Test),
}

/// A task as the user gave it.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Given {
    /// A statement in Russian, or a task file.
    Text(String),
    Fields(Box<TaskDraft>),
}

pub fn handle(body: &[u8], context: &Context) -> Result<Value, Error> {
    match request(body)? {
        Request::Solve { task } => solve::answers(&task.source()?, context),
        Request::Starts { task, page } => solve::starts(&task.source()?.compile()?, page, context),
        Request::Explain { task, start } => {
            solve::proof(&task.source()?.compile()?, &values(&start)?, context)
        }
        Request::Play(play) => play.run(context),
        Request::Kinds => Ok(generated::kinds(context.lang)),
        Request::Practice(practice) => practice.run(context),
        Request::Test(test) => test.run(context),
    }
}

impl Given {
    fn source(self) -> Result<Source, Error> {
        match self {
            Self::Text(text) if text.trim().is_empty() => Err(Error::bad_input(
                "Paste the statement of a task first.",
                "Сначала вставьте условие задачи.",
            )),
            Self::Text(text) => Ok(Source::read(&text)?),
            Self::Fields(draft) => {
                let mut source = Source::default();
                source.draft = *draft;
                Ok(source)
            }
        }
    }
}

/// Whole numbers as a person types them. They travel as text, since JavaScript has only 53 bits.
fn values(text: &str) -> Result<Vec<i64>, Error> {
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let numbers: Result<_, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
    numbers.map_err(|_| {
        Error::bad_input(
            "Write whole numbers, with spaces between them.",
            "Введите целые числа через пробел.",
        )
    })
}

fn words(numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(i64::to_string).collect()
}

impl From<bestplay_exam::Error> for Error {
    fn from(error: bestplay_exam::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::BadInput => ErrorCode::BadInput,
            ErrorKind::NotUnderstood => ErrorCode::NotUnderstood,
            ErrorKind::TooLarge => ErrorCode::TooLarge,
            ErrorKind::OverBudget => ErrorCode::OverBudget,
            ErrorKind::Cancelled => ErrorCode::Interrupted,
        };
        let field = error.field().filter(|_| error.place().is_none());
        Self::worded(code, |lang| error.message(lang))
            .with("field", field.map(|field| field.key.to_owned()))
            .with("task_file", error.partial().map(TaskDraft::to_toml))
    }
}
