//! `bestplay heap`.

mod args;
mod input;
mod json;
mod text;

use bestplay_engine::Control;
use bestplay_exam::{Error, ErrorKind, Explanation, KeyCheck, Report, Table, Task};
use bestplay_text::Lang;

use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::progress::{self, Clock};
use crate::session::Session;
use crate::{files, output};
pub use args::Args;
use input::Input;

/// Everything that was asked for.
struct Findings {
    report: Report,
    keys: Vec<Option<KeyCheck>>,
    table: Option<Table>,
    explanations: Vec<Explanation>,
    python: Option<String>,
}

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    files::check_outputs(args.file.as_deref(), &[&args.svg, &args.save_task, &args.save_python])?;
    let input = Input::read(&args)?;
    let (task, lang, control) = (&input.task, input.lang, &session.control);
    if let Some(path) = &args.save_task {
        files::write(path, task.draft().to_toml())?;
    }
    for warning in &input.warnings {
        output::note(format_args!("{}: {warning}", lang.pick("warning", "внимание")));
    }
    let label = lang.pick("Solving", "Решаю");
    let mut findings =
        progress::watch(label, Clock::Elapsed, control, |_| find(task, &args, lang, control))
            .map_err(|error| input::failure(&error, &args, lang))?;
    if let (Some(path), Some(explanation)) = (&args.svg, findings.explanations.first()) {
        files::write(path, explanation.diagram().svg())?;
    }
    if let (Some(path), Some(program)) = (&args.save_python, &findings.python) {
        files::write(path, program)?;
    }
    findings.python.take_if(|_| !args.python);
    if session.json {
        json::print(&input, &findings)?;
    } else {
        text::print(task, &findings, lang)?;
    }
    let is_right = findings.keys.iter().flatten().all(|key| key.is_right);
    Ok(if is_right { Verdict::Done } else { Verdict::CheckFailed })
}

fn find(task: &Task, args: &Args, lang: Lang, control: &Control) -> Result<Findings, Error> {
    let explanations = args.explain.as_ref().map(|text| task.explain_text(text, lang, control));
    let explanations = explanations.transpose()?.unwrap_or_default();
    // With no unknown there is one start, and its row is what the user came for.
    let wants_table = args.table || task.starts().unknowns().is_empty();
    let table = wants_table.then(|| task.table(control)).transpose()?;
    let report = task.answer(control)?;
    let keys = task.check_keys(&report, lang, control)?;
    let wants_python = args.python || args.save_python.is_some();
    let python = wants_python.then(|| task.python(&report, lang)).transpose()?;
    Ok(Findings { report, keys, table, explanations, python })
}

pub fn error_code(error: &Error) -> ErrorCode {
    match error.kind() {
        ErrorKind::BadInput => ErrorCode::BadInput,
        ErrorKind::NotUnderstood => ErrorCode::NotUnderstood,
        ErrorKind::TooLarge => ErrorCode::TooLarge,
        ErrorKind::OverBudget => ErrorCode::OverBudget,
        ErrorKind::Cancelled => ErrorCode::Interrupted,
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error_code(&error), error)
    }
}
