//! The one error of every operation: a stable code, and a message in either language.

use std::fmt::{self, Display};

use bestplay_engine::Stopped;
use bestplay_harness::ErrorKind;
use bestplay_text::{ErrorCode, Lang};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::codes::Contradiction;

/// Why a request has no reply. It is shown in English until [`Error::in_language`] says otherwise.
#[derive(Clone, Debug)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    code: ErrorCode,
    english: String,
    russian: String,
    lang: Lang,
    details: Details,
}

/// The JSON that stands in place of a reply.
#[derive(Debug, Serialize)]
pub struct Refusal<'a> {
    /// Why there is no reply.
    pub error: &'a Error,
}

/// An error as JSON.
#[derive(Debug, Serialize, TS)]
pub struct Failure<'a> {
    code: ErrorCode,
    message: &'a str,
    #[serde(flatten)]
    details: &'a Details,
}

/// What a program can act on, beyond the code.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(optional_fields)]
pub struct Details {
    /// The key of the heap task's field that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The same with its move or question, as in `moves-1` and `question-0-when`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field_path: Option<String>,
    /// What was understood of a refused statement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task_file: Option<String>,
    /// The turn at which answers contradict each other, and how to repair them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<Contradiction>,
}

/// An [`Error`] from a code and two format strings, the English and the Russian.
#[macro_export]
macro_rules! error {
    ($code:ident, $english:literal, $russian:literal $(,)?) => {
        $crate::Error::new($crate::ErrorCode::$code, format!($english), format!($russian))
    };
}

impl Error {
    /// An error with a wording in each language.
    pub fn new(code: ErrorCode, english: String, russian: String) -> Self {
        Self(Box::new(Parts {
            code,
            english,
            russian,
            lang: Lang::En,
            details: Details::default(),
        }))
    }

    /// An error whose wording belongs to a crate that speaks both languages.
    pub fn worded(code: ErrorCode, message: impl Fn(Lang) -> String) -> Self {
        Self::new(code, message(Lang::En), message(Lang::Ru))
    }

    /// An error whose cause is known only in English. Its Russian says what kind of error it is.
    pub fn caused(code: ErrorCode, cause: impl Display) -> Self {
        let kind = match code {
            ErrorCode::Usage => "Запрос составлен неверно",
            ErrorCode::TooLarge => "Задача слишком велика",
            ErrorCode::OverBudget => "Не хватает памяти",
            ErrorCode::StrategyFailed => "Стратегия не справилась",
            ErrorCode::Interrupted => "Расчёт прерван",
            ErrorCode::Io => "Ошибка чтения или записи",
            ErrorCode::Internal => "Сбой в bestplay",
            _ => "Неверные данные",
        };
        Self::new(code, cause.to_string(), format!("{kind}: {cause}"))
    }

    /// An argument or a key is missing, unknown or malformed.
    pub fn usage(cause: impl Display) -> Self {
        Self::caused(ErrorCode::Usage, cause)
    }

    /// A fault of bestplay's own.
    pub fn internal(cause: impl Display) -> Self {
        error!(Internal, "bestplay failed: {cause}", "Сбой в bestplay: {cause}")
    }

    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The language in which it is shown.
    pub fn lang(&self) -> Lang {
        self.0.lang
    }

    /// Chooses the language in which it is shown.
    #[must_use]
    pub fn in_language(mut self, lang: Lang) -> Self {
        self.0.lang = lang;
        self
    }

    /// Names the file, field or turn that the error is about.
    #[must_use]
    pub fn about(mut self, english: impl Display, russian: impl Display) -> Self {
        self.0.english.insert_str(0, &format!("{english}: "));
        self.0.russian.insert_str(0, &format!("{russian}: "));
        self
    }

    /// Adds what to do about the error.
    #[must_use]
    pub fn advise(mut self, english: impl Display, russian: impl Display) -> Self {
        self.0.english = format!("{}; {english}", self.0.english.trim_end_matches('.'));
        self.0.russian = format!("{}; {russian}", self.0.russian.trim_end_matches('.'));
        self
    }

    pub(crate) fn with_code(mut self, code: ErrorCode) -> Self {
        self.0.code = code;
        self
    }

    pub(crate) fn with_details(mut self, details: Details) -> Self {
        self.0.details = details;
        self
    }

    fn message(&self) -> &str {
        self.0.lang.pick(&self.0.english, &self.0.russian)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Failure { code: self.code(), message: self.message(), details: &self.0.details }
            .serialize(serializer)
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        let Stopped::OverBudget { budget, .. } = stopped else {
            return error!(Interrupted, "{stopped}", "Расчёт отменён.");
        };
        let budget = budget >> 20;
        let needed = match stopped.real_need() {
            Some(bytes) => bytes.div_ceil(1 << 20).to_string(),
            None => format!("больше {budget}"),
        };
        error!(OverBudget, "{stopped}", "нужно {needed} МиБ памяти, а доступно {budget} МиБ")
    }
}

impl From<bestplay_harness::Error> for Error {
    fn from(error: bestplay_harness::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::TooLarge => ErrorCode::TooLarge,
            ErrorKind::OverBudget => ErrorCode::OverBudget,
            ErrorKind::Cancelled => ErrorCode::Interrupted,
            ErrorKind::StrategyFailed => ErrorCode::StrategyFailed,
            ErrorKind::Io => ErrorCode::Io,
            _ => ErrorCode::BadInput,
        };
        Self::caused(code, error)
    }
}
