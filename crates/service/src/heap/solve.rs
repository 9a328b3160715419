//! For the page: a task as it was understood, its answers, its starts and the proof of one start.

use bestplay_engine::heap::Side;
use bestplay_exam::{KeyCheck, Row, StartResult, Task, Verdict};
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
}

/// Why a start is won or lost, in words and drawn.
#[derive(Serialize, TS)]
pub struct Proof {
    summary: String,
    verdicts: Vec<Verdict>,
    text: String,
    svg: String,
}

impl SolveRequest {
    /// Reads and answers the task.
    pub fn run(self, &Context { lang, control, .. }: &Context) -> Result<Solved, Error> {
        let source = self.task.source()?;
        let task = source.compile()?;
        let (description, report) = (task.describe(lang), task.answer(control)?);
        let keys = task.check_keys(&report, lang, control)?;
        let questions = report.answers.iter().zip(description.questions).zip(keys);
        let questions = questions.map(|((answer, text), key)| AnsweredQuestion {
            id: answer.id.clone(),
            text,
            answer: answer.values_text(lang),
            solutions: answer.solutions_text(lang),
            decided: answer.decided,
            key,
        });
        Ok(Solved {
            rules: description.rules,
            warnings: source.warnings_for(&task, lang),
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
        let explanation = task.explain(&values(&self.start)?, context.lang, context.control)?;
        Ok(Proof {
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
