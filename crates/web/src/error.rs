//! Refusals as the page meets them: a stable code, and a message in either language.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use bestplay_engine::Stopped;
use bestplay_text::Lang;
use serde::Serialize;
use serde_json::json;

/// The kinds of error. Their names are a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The request is not one that the route takes.
    Usage,
    /// A rule, a move or a text is malformed.
    BadInput,
    /// A sentence of an exam statement was not understood.
    NotUnderstood,
    /// An answer is not the one that the player's own secret gives.
    Miscounted,
    /// The request or its work is past a stated limit.
    TooLarge,
    /// The work does not fit in the memory of one request.
    OverBudget,
    /// The request came from another site or by another name.
    Forbidden,
    /// There is no such file, route or job.
    NotFound,
    /// Too much is being worked on.
    Busy,
    /// The work was cancelled.
    Interrupted,
    /// A fault of the server's own.
    Internal,
}

/// Why a request has no result.
#[derive(Clone, Debug)]
pub struct Error {
    code: ErrorCode,
    english: String,
    russian: String,
    details: Vec<(&'static str, String)>,
}

impl Error {
    pub fn new(code: ErrorCode, english: impl Display, russian: impl Display) -> Self {
        Self {
            code,
            english: english.to_string(),
            russian: russian.to_string(),
            details: Vec::new(),
        }
    }

    /// An error whose wording belongs to another crate.
    pub fn worded(code: ErrorCode, message: impl Fn(Lang) -> String) -> Self {
        Self::new(code, message(Lang::En), message(Lang::Ru))
    }

    pub fn bad_input(english: impl Display, russian: impl Display) -> Self {
        Self::new(ErrorCode::BadInput, english, russian)
    }

    pub fn too_large(english: impl Display, russian: impl Display) -> Self {
        Self::new(ErrorCode::TooLarge, english, russian)
    }

    /// A mistake that only a program can make, so its cause is left in English.
    pub fn usage(cause: impl Display) -> Self {
        Self::new(
            ErrorCode::Usage,
            format_args!("The request is malformed: {cause}."),
            format_args!("Запрос составлен неверно: {cause}."),
        )
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::new(
            ErrorCode::Internal,
            format_args!("bestplay failed: {cause}."),
            format_args!("Сбой в bestplay: {cause}."),
        )
    }

    pub fn not_found() -> Self {
        Self::new(
            ErrorCode::NotFound,
            "There is no such page or job. A job is dropped when nobody waits for it; try again.",
            "Нет такой страницы или расчёта. Расчёт, которого никто не ждёт, отменяется; повторите.",
        )
    }

    /// Adds a key to the error's JSON, if there is a value for it.
    pub fn with(mut self, key: &'static str, value: Option<String>) -> Self {
        self.details.extend(value.map(|value| (key, value)));
        self
    }

    /// Names the field or the turn that the error is about.
    pub fn about(self, english: impl Display, russian: impl Display) -> Self {
        Self::new(
            self.code,
            format_args!("{english}: {}", self.english),
            format_args!("{russian}: {}", self.russian),
        )
    }

    pub fn message(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.russian)
    }

    pub fn respond(&self, lang: Lang) -> Response {
        let status = match self.code {
            ErrorCode::Usage => StatusCode::BAD_REQUEST,
            ErrorCode::BadInput | ErrorCode::NotUnderstood | ErrorCode::Miscounted => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            ErrorCode::TooLarge | ErrorCode::OverBudget => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Forbidden => StatusCode::FORBIDDEN,
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Busy => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::Interrupted => StatusCode::GONE,
            ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let mut error = json!({ "code": self.code, "message": self.message(lang) });
        for (key, value) in &self.details {
            error[key] = value.as_str().into();
        }
        (status, Json(json!({ "error": error }))).into_response()
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::OverBudget { budget, .. } => {
                let budget = budget >> 20;
                let [needed, russian] = match stopped.real_need() {
                    Some(bytes) => [bytes.div_ceil(1 << 20); 2].map(|size| size.to_string()),
                    None => [format!("more than {budget}"), format!("больше {budget}")],
                };
                Self::new(
                    ErrorCode::OverBudget,
                    format_args!(
                        "This needs {needed} MiB of memory and the page may use {budget} MiB. \
                         Ask for less, or use the command line."
                    ),
                    format_args!(
                        "Нужно {russian} МиБ памяти, а странице доступно {budget} МиБ. \
                         Уменьшите задачу или запустите её из командной строки."
                    ),
                )
            }
            _ => Self::new(ErrorCode::Interrupted, "The work was cancelled.", "Расчёт отменён."),
        }
    }
}
