//! Why a task was not read or not solved, and where in its text.

mod engine;

use std::fmt;

use bestplay_text::{ErrorCode, Lang, Place, escape};

use crate::statement::{Cause, Refusal};
use crate::wording::say;
use crate::{Form, TaskDraft};

/// The characters of a rule that are shown before a mistake, and after it.
const CONTEXT: usize = 40;

/// A refusal, worded in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    cause: [String; 2],
    site: Option<Site>,
    place: Option<Place>,
    /// What the form calls the field of `site`, in both languages.
    label: Option<[String; 2]>,
    refusal: Option<Refusal>,
}

/// One text of a [`TaskDraft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// The index of its question, if it is in one.
    pub question: Option<usize>,
    /// Its key in a task file.
    pub key: &'static str,
    /// Its index in the list of moves; 0 for other keys.
    pub item: usize,
}

/// A byte in the text of a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub field: Field,
    pub text: String,
    pub offset: usize,
}

impl Field {
    /// A name that tells it from every other field: `end`, `moves-1`, `question-0-when`.
    pub fn path(self) -> String {
        match (self.question, self.key) {
            (Some(index), key) => format!("question-{index}-{key}"),
            (None, "moves") => format!("moves-{}", self.item),
            (None, key) => key.to_owned(),
        }
    }

    pub(crate) fn new(question: Option<usize>, key: &'static str) -> Self {
        Self { question, key, item: 0 }
    }
}

impl Error {
    pub(crate) fn new(code: ErrorCode, cause: impl Fn(Lang) -> String) -> Self {
        let cause = [Lang::En, Lang::Ru].map(cause);
        Self(Box::new(Details { code, cause, site: None, place: None, label: None, refusal: None }))
    }

    pub(crate) fn bad_input(cause: impl Fn(Lang) -> String) -> Self {
        Self::new(ErrorCode::BadInput, cause)
    }

    pub(crate) fn too_large(cause: impl Fn(Lang) -> String) -> Self {
        Self::new(ErrorCode::TooLarge, cause)
    }

    pub(crate) fn all_over() -> Self {
        Self::bad_input(|lang| {
            say!(
                lang,
                "the game is over at every start before it begins; check the range and the ending",
                "в каждой начальной позиции игра уже окончена; проверьте диапазон и условие окончания",
            )
        })
    }

    pub(crate) fn at(mut self, field: Field, text: &str, offset: usize) -> Self {
        self.0.site = Some(Site { field, text: text.to_owned(), offset });
        self
    }

    pub(crate) fn placed(mut self, place: Option<Place>) -> Self {
        self.0.place = place.or(self.0.place);
        self
    }

    /// Names the field as this form does.
    pub(crate) fn in_form(mut self, form: &Form) -> Self {
        self.0.label = self.field().map(|it| [Lang::En, Lang::Ru].map(|lang| form.label(it, lang)));
        self
    }

    pub(crate) fn refusal(&self) -> Option<&Refusal> {
        self.0.refusal.as_ref()
    }

    pub(crate) fn site(&self) -> Option<&Site> {
        self.0.site.as_ref()
    }

    /// What kind of refusal this is.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The field that has the mistake.
    pub fn field(&self) -> Option<Field> {
        self.site().map(|site| site.field)
    }

    /// Where the mistake is in the task file.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// What was understood of a refused statement, to offer as a task file.
    pub fn partial(&self) -> Option<&TaskDraft> {
        self.refusal().map(|it| &*it.partial).filter(|draft| **draft != TaskDraft::default())
    }

    /// The cause alone.
    pub fn cause(&self, lang: Lang) -> &str {
        lang.pick(&self.0.cause[0], &self.0.cause[1])
    }

    /// The place and the cause. For a mistake in a rule, two more lines show the rule and point
    /// into it. Without a [`place`](Self::place), such a message begins with the field's key.
    /// A mistake in a form is one line, which begins with what the form calls the field.
    pub fn message(&self, lang: Lang) -> String {
        if let Some([english, russian]) = &self.0.label {
            return format!("{}: {}.", lang.pick(english, russian), self.cause(lang));
        }
        let location = match (self.0.place, self.site()) {
            (Some(Place { line, column }), _) => {
                say!(lang, "line {line}, column {column}: ", "строка {line}, столбец {column}: ")
            }
            (None, Some(site)) => {
                let (key, column) = (site.field.key, site.before().chars().count() + 1);
                say!(lang, "{key}, column {column}: ", "{key}, столбец {column}: ")
            }
            (None, None) => String::new(),
        };
        location + self.cause(lang) + &self.site().map(Site::pointer).unwrap_or_default()
    }
}

impl Site {
    fn before(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(self.offset)]
    }

    fn pointer(&self) -> String {
        let skipped = self.before().chars().count().saturating_sub(CONTEXT);
        let before = String::from_iter(self.before().chars().skip(skipped));
        let before = format!("{}{}", if skipped > 0 { "…" } else { "" }, escape::line(&before));
        let after = escape::shorten(&self.text[self.before().len()..], CONTEXT);
        format!("\n  {before}{after}\n  {}^", " ".repeat(before.chars().count()))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let is_long = refusal.causes == [Cause::TooLong];
        let code = if is_long { ErrorCode::TooLarge } else { ErrorCode::NotUnderstood };
        let mut error = Self::new(code, |lang| refusal.message(lang));
        error.0.refusal = Some(refusal);
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
