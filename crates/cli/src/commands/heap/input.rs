//! From a file and flags to a task, and from a refusal to a message that names its source.

use bestplay_exam::{Error, ErrorKind, Source, Task, Trap};
use bestplay_text::Lang;

use super::{Args, error_code};
use crate::failure::{ErrorCode, Failure};
use crate::files;
use crate::session::locale_language;

/// Room for the longest text in UTF-16.
const MAX_FILE_BYTES: u64 = 2 * Source::MAX_BYTES as u64;

pub(super) struct Input {
    pub task: Task,
    pub lang: Lang,
    pub warnings: Vec<String>,
}

impl Input {
    pub fn read(args: &Args) -> Result<Self, Failure> {
        let text = args.file.as_ref().map(|path| files::read(path, MAX_FILE_BYTES)).transpose()?;
        let of_text = text.as_deref().and_then(Source::language);
        let lang = args.lang.or(of_text).unwrap_or_else(locale_language);
        let source = text.as_deref().map(Source::read).transpose();
        let mut source = source.map_err(|error| refusal(&error, args, lang))?.unwrap_or_default();
        args.amend(&mut source.draft);
        let task = source.compile().map_err(|error| failure(&error, args, lang))?;
        let mut warnings = source.warnings_for(&task, lang);
        if args.has_default_ending() && task.traps().contains(&Trap::EndingOutOfReach) {
            let warning = lang.pick(
                "without --end the game ends at 21 or more; for heaps that shrink, give one such as --end \"<=0\"",
                "без --end игра кончается при 21 и больше; если кучи убывают, задайте, например, --end \"<=0\"",
            );
            warnings.push(warning.to_owned());
        }
        Ok(Self { task, lang, warnings })
    }
}

pub(super) fn failure(error: &Error, args: &Args, lang: Lang) -> Failure {
    Failure::new(error_code(error), message(error, args, lang))
}

fn message(error: &Error, args: &Args, lang: Lang) -> String {
    let message = error.message(lang);
    let is_flag = error.field().is_some_and(|it| args.gives(it.key, it.question.is_some()));
    match (&args.file, error.kind()) {
        (_, ErrorKind::OverBudget) => {
            message
                + lang.pick(
                    "; ask for less or raise --memory",
                    "; упростите задачу или увеличьте --memory",
                )
        }
        _ if is_flag && error.place().is_none() => format!("--{message}"),
        (Some(path), _) => format!("{}: {message}", files::name(path)),
        (None, _) => message,
    }
}

/// Offers what was understood of a statement as a task file.
fn refusal(error: &Error, args: &Args, lang: Lang) -> Failure {
    let Some(draft) = error.partial() else { return failure(error, args, lang) };
    let message = message(error, args, lang);
    // The first line is not TOML, so that a file which lacks a rule is not solved by accident.
    let todo = lang.pick(
        "UNFINISHED: add what was not understood, then delete this line",
        "НЕ ЗАКОНЧЕНО: допишите то, что не удалось понять, и удалите эту строку",
    );
    let cause = bestplay_text::escape::line(error.cause(lang));
    // An unfinished task is not worth an existing file, which may be its finished self.
    let offer = match args.save_task.as_ref().filter(|path| !path.is_file()) {
        Some(path) => match files::write(path, format!("{todo}\n# {cause}\n{}", draft.to_toml())) {
            Ok(()) => lang.pick(
                format!("What was understood is in {}; finish it by hand.", path.display()),
                format!(
                    "То, что удалось понять, записано в {}; допишите остальное.",
                    path.display()
                ),
            ),
            Err(failure) => return failure,
        },
        None => {
            let offer = lang.pick(
                "What was understood, as a task file to finish by hand (--save-task NEW_FILE writes it):",
                "То, что удалось понять, в виде файла задачи (--save-task НОВЫЙ_ФАЙЛ запишет его):",
            );
            format!("{offer}\n\n{}", draft.to_toml().trim_end())
        }
    };
    Failure::new(ErrorCode::NotUnderstood, format_args!("{message}\n{offer}"))
}
