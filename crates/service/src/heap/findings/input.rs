//! From a text and overrides to a task, and from a refusal to a message that names its source.

use bestplay_exam::{Source, Task, TaskDraft, Trap};
use bestplay_text::{ErrorCode, Lang, escape, file, say};

use super::HeapRequest;
use crate::heap::given::details;
use crate::{Error, Input};

/// Room for the longest text in UTF-16.
const MAX_FILE_BYTES: u64 = 2 * Source::MAX_BYTES as u64;

pub(super) struct Understood {
    pub task: Task,
    pub lang: Lang,
    pub warnings: Vec<String>,
    pub passed_over: Vec<String>,
}

impl HeapRequest {
    pub(super) fn read(&self, fallback: Lang) -> Result<Understood, Error> {
        let text = self.input.as_ref().map(|input| input.read(MAX_FILE_BYTES)).transpose()?;
        let lang = self.lang.or(text.as_deref().and_then(Source::language)).unwrap_or(fallback);
        let source = text.as_deref().map(Source::read).transpose();
        let mut source = source.map_err(|error| self.refusal(&error, lang))?.unwrap_or_default();
        if text.is_none() {
            source.draft.moves = vec!["+1, +3, *2".into()];
            source.draft.end = Some("sum >= 21".into());
        }
        self.overrides.amend(&mut source.draft);
        let task = source.compile().map_err(|error| self.failure(&error, lang))?;
        let mut warnings = source.warnings_for(&task, lang);
        let has_default_ending = text.is_none() && self.overrides.end.is_none();
        if has_default_ending && task.traps().contains(&Trap::EndingOutOfReach) {
            warnings.push(say!(
                lang,
                "without --end the game ends at 21 or more; for heaps that shrink, give one such as --end \"<=0\"",
                "без --end игра кончается при 21 и больше; если кучи убывают, задайте, например, --end \"<=0\"",
            ));
        }
        if text.is_some() && self.overrides.outdates_range() {
            warnings.extend(task.full_range(lang).map(|range| range.message));
        }
        Ok(Understood { task, lang, warnings, passed_over: source.passed_over(lang) })
    }

    pub(super) fn failure(&self, error: &bestplay_exam::Error, lang: Lang) -> Error {
        self.failure_with(error, lang, |_| String::new())
    }

    /// The error with its source named, and with `offer` after it.
    fn failure_with(
        &self,
        error: &bestplay_exam::Error,
        lang: Lang,
        offer: impl Fn(Lang) -> String,
    ) -> Error {
        let is_flag =
            error.place().is_none() && error.field().is_some_and(|it| self.overrides.gives(it));
        let dashes = if is_flag { "--" } else { "" };
        let path = self.input.as_ref().and_then(Input::path);
        Error::worded(error.code(), |lang| {
            format!("{dashes}{}{}", error.message(lang), offer(lang))
        })
        .in_file(path.filter(|_| !is_flag && error.code() != ErrorCode::OverBudget))
        .with_details(details(error))
        .in_language(lang)
    }

    /// Offers what was understood of a statement as a task file.
    fn refusal(&self, error: &bestplay_exam::Error, lang: Lang) -> Error {
        let Some(toml) = error.partial().map(TaskDraft::to_toml) else {
            return self.failure(error, lang);
        };
        // An unfinished task is not worth an existing file, which may be its finished self.
        let Some(path) = self.save_task.as_ref().filter(|path| !path.is_file()) else {
            let toml = toml.trim_end();
            return self.failure_with(error, lang, |lang| say!(
                lang,
                "\nWhat was understood, as a task file to finish by hand (--save-task NEW_FILE writes it):\n\n{toml}",
                "\nТо, что удалось понять, в виде файла задачи (--save-task НОВЫЙ_ФАЙЛ запишет его):\n\n{toml}",
            ));
        };
        // The first line is not TOML, so that a file which lacks a rule is not solved by accident.
        let todo = lang.pick(
            "UNFINISHED: add what was not understood, then delete this line",
            "НЕ ЗАКОНЧЕНО: допишите то, что не удалось понять, и удалите эту строку",
        );
        let causes = error.cause(lang).lines().map(|cause| format!("# {}\n", escape::line(cause)));
        if let Err(error) =
            file::write(path, format!("{todo}\n{}{toml}", String::from_iter(causes)))
        {
            return error.into();
        }
        let path = path.display();
        self.failure_with(error, lang, |lang| {
            say!(
                lang,
                "\nWhat was understood is in {path}; finish it by hand.",
                "\nТо, что удалось понять, записано в {path}; допишите остальное.",
            )
        })
    }
}
