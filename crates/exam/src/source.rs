//! The one way in for text: a task file or a statement in Russian.

use bestplay_text::Lang;

use crate::statement::{self, Warning};
use crate::task_file::{self, Places};
use crate::wording::say;
use crate::{Error, Task, TaskDraft};

/// A task as it was read, whose fields can still be changed.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The rules and questions.
    pub draft: TaskDraft,
    /// What the statement reader wants the user to check.
    pub warnings: Vec<Warning>,
    players: Option<[String; 2]>,
    places: Places,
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
            let (draft, places) = task_file::read(text)?;
            return Ok(Self { draft, places, ..Self::default() });
        }
        let statement::Reading { draft, players, warnings, .. } = statement::read(text)?;
        Ok(Self { draft, warnings, players: Some(players), places: Places::default() })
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
