//! The ways in: a task file, a statement in Russian, or the page's form.

use bestplay_text::{Lang, escape};

use crate::statement::{self, PassedOver, Warning};
use crate::task_file::{self, Places};
use crate::wording::say;
use crate::{Error, Form, Task, TaskDraft};

/// A task as it was read, whose fields can still be changed.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The rules and questions.
    pub draft: TaskDraft,
    /// What the statement reader wants the user to check.
    pub warnings: Vec<Warning>,
    pub(crate) passed: Vec<PassedOver>,
    pub(crate) players: Option<[String; 2]>,
    pub(crate) places: Places,
}

impl Source {
    /// The longest text that is read, in bytes of UTF-8.
    pub const MAX_BYTES: usize = statement::MAX_BYTES;

    /// Reads a statement if [`language`](Self::language) says that the text is one, and otherwise
    /// a task file.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > Self::MAX_BYTES {
            let most = Self::MAX_BYTES / 1024;
            return Err(Error::too_large(|lang| {
                say!(
                    lang,
                    "the text is longer than {most} KiB; give one task at a time",
                    "текст длиннее {most} КиБ; вставляйте по одной задаче",
                )
            }));
        }
        if Self::language(text).is_none() {
            let (draft, places) = task_file::read(text)
                .map_err(|error| if is_prose(text) { not_russian() } else { error })?;
            return Ok(Self { draft, places, ..Self::default() });
        }
        let statement::Reading { draft, players, warnings, passed_over } = statement::read(text)?;
        Ok(Self {
            draft,
            warnings,
            passed: passed_over,
            players: Some(players),
            places: Places::default(),
        })
    }

    /// Takes the task from a form, whose mistakes are then named as the form names its fields.
    pub fn of_form(form: Form) -> Result<Self, Error> {
        let draft = form.draft().map_err(|error| error.in_form(&form))?;
        let players = Some(form.players());
        Ok(Self { draft, players, places: Places::in_form(form), ..Self::default() })
    }

    /// The text of a statement that the task does not rest on, to be shown with its answers.
    pub fn passed_over(&self, lang: Lang) -> Vec<String> {
        let left_out = self.places.form().into_iter().flat_map(|form| &form.left_out);
        let left_out = left_out.map(|text| format!("«{}»", escape::line(text)));
        self.passed.iter().map(|passed| passed.message(lang)).chain(left_out).collect()
    }

    /// The language of a statement, or `None` for a text that is taken as a task file.
    pub fn language(text: &str) -> Option<Lang> {
        // A statement may be followed by a solver's program, and a task file may have a title.
        const TITLE_LETTERS: usize = 100;
        let opening = text.lines().take_while(|line| !task_file::sets_key(line));
        let prose = opening.filter(|line| !line.trim_start().starts_with('#')).flat_map(str::chars);
        let is_russian = |c: &char| matches!(c, 'А'..='я');
        let is_statement = if text.lines().any(task_file::sets_key) {
            prose.filter(is_russian).count() > TITLE_LETTERS
        } else {
            text.chars().any(|c| is_russian(&c))
        };
        is_statement.then_some(Lang::Ru)
    }

    /// Parses the fields, giving a mistake its line and column in the file.
    pub fn compile(&self) -> Result<Task, Error> {
        let task = Task::between(&self.draft, self.players.clone());
        let task = task.map_err(|error| self.places.locate(error))?;
        Ok(Task { places: self.places.clone(), ..task })
    }

    /// What the user should check: in the text, and then in the `task` compiled from it.
    pub fn warnings_for(&self, task: &Task, lang: Lang) -> Vec<String> {
        let of_text = self.warnings.iter().map(|warning| warning.message(lang));
        of_text.chain(task.traps().into_iter().map(|trap| trap.message(lang))).collect()
    }
}

/// Whether a text that is neither Russian nor TOML is sentences, and no attempt at a task file.
fn is_prose(text: &str) -> bool {
    const LEAST_WORDS: usize = 6;
    let words = text.split_whitespace().filter(|word| word.chars().all(char::is_alphabetic));
    words.count() >= LEAST_WORDS && !text.lines().any(task_file::sets_key)
}

fn not_russian() -> Error {
    Error::bad_input(|lang| {
        say!(
            lang,
            "only statements in Russian are read; give the rules of this one in the page's form, \
             as flags or as a task file",
            "читаются только условия на русском языке; правила этой задачи задайте в форме на \
             странице, флагами или файлом задачи",
        )
    })
}
