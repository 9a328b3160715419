//! For the page: a task as it was understood, its answers, its starts and the proof of one start.

use bestplay_engine::heap::Side;
use bestplay_exam::{FullRange, KeyCheck, MoveTable, Row, StartResult, Task, Verdict};
use bestplay_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::given::{Given, values, words};
use crate::{Context, Error};

const STARTS_PER_PAGE: usize = 1000;

/// Asks for the answers of a task.
#[derive(Deserialize)]
pub struct SolveRequest {
    task: Given,
}

/// A task as it was understood, with its answers.
#[derive(Serialize, TS)]
pub struct Solved {
    rules: Vec<String>,
    warnings: Vec<String>,
    passed_over: Vec<String>,
    /// For a form whose range does not suit its rules.
    full_range: Option<FullRange>,
    questions: Vec<AnsweredQuestion>,
    wins_in_one: Option<String>,
    task_file: String,
}

#[derive(Serialize, TS)]
struct AnsweredQuestion {
    id: String,
    text: String,
    answer: String,
    solutions: String,
    decided: bool,
    key: Option<KeyCheck>,
    /// The starts whose proofs show why this is the answer.
    witnesses: Vec<Witness>,
    /// Whether the question is about the task's own heaps.
    shares_start: bool,
}

#[derive(Serialize, TS)]
struct Witness {
    start: String,
    /// Such as `S = 18`.
    label: String,
}

/// Asks who wins from each start.
#[derive(Deserialize)]
pub struct StartsRequest {
    task: Given,
    #[serde(default)]
    page: usize,
}

/// One page of a task's starts.
#[derive(Serialize, TS)]
pub struct StartsPage {
    players: [String; 2],
    unknowns: String,
    pages: usize,
    starts: Vec<Start>,
    shown_to: Option<i64>,
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
struct Start {
    start: String,
    winner: StartResult,
    moves_to_win: Option<u32>,
}

/// Asks for the proof of one start.
#[derive(Deserialize)]
pub struct ExplainRequest {
    task: Given,
    start: String,
    /// The index of the question to prove for that start; without one, who wins is proved.
    question: Option<usize>,
}

/// Why a start is won or lost, in words and drawn.
#[derive(Serialize, TS)]
pub struct Proof {
    summary: String,
    verdicts: Vec<Verdict>,
    text: String,
    svg: String,
    table: Option<MoveTable>,
}

impl SolveRequest {
    /// Reads and answers the task.
    pub fn run(self, &Context { lang, control, .. }: &Context) -> Result<Solved, Error> {
        let is_form = matches!(self.task, Given::Form(_));
        let source = self.task.source()?;
        let task = source.compile()?;
        let (description, report) = (task.describe(lang), task.answer(control)?);
        let keys = task.check_keys(&report, lang, control)?;
        let questions = report.answers.iter().zip(description.questions).zip(keys).enumerate();
        let questions = questions.map(|(index, ((answer, text), key))| AnsweredQuestion {
            id: answer.id.clone(),
            text,
            answer: answer.values_text(lang),
            solutions: answer.solutions_text(lang),
            decided: answer.decided,
            key,
            witnesses: Vec::from_iter(task.witnesses(index, answer).iter().map(|values| Witness {
                start: words(values).join(", "),
                label: task.start_name(index, values),
            })),
            shares_start: task.shares_start(index),
        });
        Ok(Solved {
            rules: description.rules,
            warnings: source.warnings_for(&task, lang),
            passed_over: source.passed_over(lang),
            full_range: task.full_range(lang).filter(|_| is_form),
            questions: questions.collect(),
            wins_in_one: report.wins_in_one.map(|answer| answer.solutions_text(lang)),
            task_file: task.draft().to_toml(),
        })
    }
}

impl StartsRequest {
    /// Solves every start.
    pub fn run(self, context: &Context) -> Result<StartsPage, Error> {
        let task = self.task.source()?.compile()?;
        let table = task.table(context.control)?;
        let mut pages = table.rows.chunks(STARTS_PER_PAGE);
        let start = |row: &Row| Start {
            start: words(&row.values).join(", "),
            winner: row.winner,
            moves_to_win: row.moves_to_win,
        };
        Ok(StartsPage {
            players: players(&task, context.lang),
            unknowns: unknowns(&task),
            pages: pages.len(),
            starts: pages.nth(self.page).unwrap_or_default().iter().map(start).collect(),
            shown_to: table.shown_to,
            notes: table.notes(context.lang),
        })
    }
}

impl ExplainRequest {
    /// Proves the start.
    pub fn run(self, context: &Context) -> Result<Proof, Error> {
        let task = self.task.source()?.compile()?;
        let &Context { lang, control, .. } = context;
        let explanation = match self.question {
            Some(question) => task.explain_question(question, &self.start, lang, control)?,
            None => task.explain(&values(&self.start)?, lang, control)?,
        };
        Ok(Proof {
            table: explanation.move_table(),
            text: explanation.text(),
            svg: explanation.diagram().inline_svg(),
            summary: explanation.summary,
            verdicts: explanation.verdicts,
        })
    }
}

pub(super) fn players(task: &Task, lang: Lang) -> [String; 2] {
    [Side::First, Side::Second].map(|side| task.player(side, lang))
}

/// The names of the values that choose a start, such as `K, S`.
pub(super) fn unknowns(task: &Task) -> String {
    let names = task.starts().unknowns().iter().map(|unknown| unknown.name.to_string());
    Vec::from_iter(names).join(", ")
}
