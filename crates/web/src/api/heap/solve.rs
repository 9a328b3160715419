//! A task as it was understood, its answers, its starts and the proof of one start.

use bestplay_engine::heap::Side;
use bestplay_exam::{Row, Source, Task};
use bestplay_text::Lang;
use serde_json::{Value, json};

use super::words;
use crate::api::Context;
use crate::error::Error;

const STARTS_PER_PAGE: usize = 1000;

pub fn answers(source: &Source, &Context { lang, control, .. }: &Context) -> Result<Value, Error> {
    let task = source.compile()?;
    let (description, report) = (task.describe(lang), task.answer(control)?);
    let keys = task.check_keys(&report, lang, control)?;
    let questions = report.answers.iter().zip(description.questions).zip(keys);
    let questions = questions.map(|((answer, text), key)| {
        json!({
            "id": answer.id,
            "text": text,
            "answer": answer.values_text(lang),
            "solutions": answer.solutions_text(lang),
            "decided": answer.decided,
            "key": key,
        })
    });
    Ok(json!({
        "rules": description.rules,
        "warnings": source.warnings_for(&task, lang),
        "questions": Vec::from_iter(questions),
        "wins_in_one": report.wins_in_one.map(|answer| answer.solutions_text(lang)),
        "task_file": task.draft().to_toml(),
    }))
}

pub fn starts(task: &Task, page: usize, context: &Context) -> Result<Value, Error> {
    let table = task.table(context.control)?;
    let mut pages = table.rows.chunks(STARTS_PER_PAGE);
    let start = |row: &Row| {
        let values = words(&row.values).join(", ");
        json!({ "start": values, "winner": row.winner, "moves_to_win": row.moves_to_win })
    };
    Ok(json!({
        "players": players(task, context.lang),
        "unknowns": unknowns(task),
        "pages": pages.len(),
        "starts": Vec::from_iter(pages.nth(page).unwrap_or_default().iter().map(start)),
        "shown_to": table.shown_to,
        "notes": table.notes(context.lang),
    }))
}

pub fn proof(task: &Task, values: &[i64], context: &Context) -> Result<Value, Error> {
    let explanation = task.explain(values, context.lang, context.control)?;
    Ok(json!({
        "summary": explanation.summary,
        "verdicts": explanation.verdicts,
        "text": explanation.text(),
        "svg": explanation.diagram().inline_svg(),
    }))
}

pub fn players(task: &Task, lang: Lang) -> [String; 2] {
    [Side::First, Side::Second].map(|side| task.player(side, lang))
}

/// The names of the values that choose a start, such as `K, S`.
pub fn unknowns(task: &Task) -> String {
    let names = task.starts().unknowns().iter().map(|unknown| unknown.name.to_string());
    Vec::from_iter(names).join(", ")
}
