//! All that can be asked about a task at once: answers, key checks, a table, proofs, a program.

mod input;
mod json;
mod overrides;
mod text;

use std::path::PathBuf;

use bestplay_engine::Control;
use bestplay_exam::{Explanation, KeyCheck, Report, Table, Task};
use bestplay_text::Lang;
use serde::Deserialize;

use self::input::Understood;
pub use self::overrides::Overrides;
use crate::steps::Setbacks;
use crate::{Context, Error, Input, Pace, Reply, files};

/// Asks about a task.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HeapRequest {
    /// A statement in Russian or a task file. Without one, the game is +1, +3, *2 to at least 21.
    pub input: Option<Input>,
    /// Rules and a question that replace those of the input.
    pub overrides: Overrides,
    /// Whether to list every start.
    pub table: bool,
    /// The start to prove, such as `10` or `K=5,S=7`.
    pub explain: Option<String>,
    /// Where to draw that proof.
    pub svg: Option<PathBuf>,
    /// Whether the reply is a Python program that answers the questions.
    pub python: bool,
    /// Where to write that program.
    pub save_python: Option<PathBuf>,
    /// Where to write the task, as far as it was understood.
    pub save_task: Option<PathBuf>,
    /// The language of the reply, in place of the statement's and then the context's.
    pub lang: Option<Lang>,
}

/// Everything that was asked for.
pub struct Findings {
    task: Task,
    lang: Lang,
    warnings: Vec<String>,
    passed_over: Vec<String>,
    report: Report,
    keys: Vec<Option<KeyCheck>>,
    table: Option<Table>,
    explanations: Vec<Explanation>,
    /// For each question whose answer rests on the explained start, the proof that it calls for.
    proofs: Vec<Explanation>,
    python: Option<String>,
    setbacks: Setbacks,
}

impl HeapRequest {
    /// Reads and solves the task, and writes the files that were asked for.
    pub fn run(self, context: &Context) -> Result<Findings, Error> {
        let path = self.input.as_ref().and_then(Input::path);
        files::check_outputs(path, &[&self.svg, &self.save_task, &self.save_python])?;
        let understood = self.read(context.lang)?;
        let lang = understood.lang;
        let mut setbacks = Setbacks::default();
        setbacks.save(&self.save_task, || Some(understood.task.draft().to_toml()));
        for warning in &understood.warnings {
            context.observer.note(&format!("{}: {warning}", lang.pick("warning", "внимание")));
        }
        let mut findings = context
            .stage(lang.pick("Solving", "Решаю"), Pace::Uneven, |it| self.find(understood, it))
            .map_err(|error| self.failure(&error, lang))?;
        setbacks.save(&self.svg, || findings.svg());
        setbacks.save(&self.save_python, || findings.python.as_ref());
        findings.setbacks = setbacks;
        findings.python.take_if(|_| !self.python);
        // A program is all that such a reply shows.
        for key in findings.keys.iter().flatten().filter(|key| self.python && !key.is_right) {
            context.observer.note(&format!("{}. {}", key.id, text::key_lines(key, lang).join(" ")));
        }
        for passed in findings.passed_over.iter().filter(|_| self.python) {
            context.observer.note(passed);
        }
        Ok(findings)
    }

    fn find(
        &self,
        understood: Understood,
        control: &Control,
    ) -> Result<Findings, bestplay_exam::Error> {
        let Understood { task, lang, warnings, passed_over } = understood;
        let explanations = self.explain.as_ref().map(|text| task.explain_text(text, lang, control));
        let explanations = explanations.transpose()?.unwrap_or_default();
        // With no unknown there is one start, and its row is what the user came for.
        let wants_table = self.table || task.starts().unknowns().is_empty();
        let table = wants_table.then(|| task.table(control)).transpose()?;
        let report = task.answer(control)?;
        let keys = task.check_keys(&report, lang, control)?;
        let mut proofs = Vec::new();
        if let Some(start) = &self.explain {
            for question in task.answered_by(start, &report) {
                proofs.push(task.explain_question(question, start, lang, control)?);
            }
        }
        let wants_python = self.python || self.save_python.is_some();
        let python = wants_python.then(|| task.python(&report, lang)).transpose()?;
        Ok(Findings {
            task,
            lang,
            warnings,
            passed_over,
            report,
            keys,
            table,
            explanations,
            proofs,
            python,
            setbacks: Setbacks::default(),
        })
    }
}

impl Findings {
    /// The questions' proofs, and best play from any start that none of them is about.
    fn shown_proofs(&self) -> impl Iterator<Item = &Explanation> {
        let is_unproved =
            |it: &&Explanation| self.proofs.iter().all(|proof| proof.start != it.start);
        self.proofs.iter().chain(self.explanations.iter().filter(is_unproved))
    }
}

impl Reply for Findings {
    fn holds(&self) -> bool {
        self.keys.iter().flatten().all(|key| key.is_right)
    }

    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }

    fn svg(&self) -> Option<String> {
        self.shown_proofs().next().map(|explanation| explanation.diagram().svg())
    }
}
