//! The findings about a task as text.

use std::fmt;

use bestplay_engine::heap::Side;
use bestplay_exam::{Description, KeyCheck, MoveTable, StartResult, Table, Task};
use bestplay_text::Lang;

use super::Findings;
use crate::reply;

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.python {
            Some(program) => f.write_str(program.trim_end()),
            None => f.write_str(&blocks(self).join("\n\n")),
        }
    }
}

fn blocks(findings: &Findings) -> Vec<String> {
    let (task, lang) = (&findings.task, findings.lang);
    let Description { rules, questions } = task.describe(lang);
    let mut blocks = vec![block(lang.pick("Rules", "Правила"), rules)];
    if let Some(answer) = findings.report.wins_in_one.as_ref().filter(|_| has_unknowns(task)) {
        let (first, set) = (task.player(Side::First, lang), answer.solutions_text(lang));
        blocks.push(lang.pick(
            format!("{first} wins in one move from: {set}"),
            format!("{first} выигрывает одним ходом при значениях: {set}"),
        ));
    }
    for ((question, answer), key) in
        questions.iter().zip(&findings.report.answers).zip(&findings.keys)
    {
        let mut lines =
            vec![format!("{}: {}", lang.pick("Answer", "Ответ"), answer.values_text(lang))];
        if answer.starts.has_unknowns() {
            lines.push(format!(
                "{}: {}",
                lang.pick("All solutions", "Все решения"),
                answer.solutions_text(lang)
            ));
        }
        lines.extend(key.iter().flat_map(|key| key_lines(key, lang)));
        blocks.push(block(&format!("{}. {question}", answer.id), lines));
    }
    if !findings.passed_over.is_empty() {
        let title = lang.pick("Not used in these answers", "Не учтено в этих ответах");
        blocks.push(block(title, findings.passed_over.clone()));
    }
    blocks.extend(findings.table.iter().map(|rows| table(task, rows, lang)));
    for proof in findings.shown_proofs() {
        blocks.push(proof.text());
        blocks.extend(proof.move_table().as_ref().map(move_table));
    }
    blocks
}

fn has_unknowns(task: &Task) -> bool {
    !task.starts().unknowns().is_empty()
}

fn block(title: &str, lines: Vec<String>) -> String {
    lines.iter().fold(title.to_owned(), |block, line| block + "\n  " + line)
}

pub(super) fn key_lines(key: &KeyCheck, lang: Lang) -> Vec<String> {
    [key.verdict(lang)].into_iter().chain(key.reasons.iter().cloned()).collect()
}

fn numbers(values: &[i64], separator: &str) -> String {
    Vec::from_iter(values.iter().map(i64::to_string)).join(separator)
}

fn move_table(table: &MoveTable) -> String {
    let rows = table.rows.iter().map(|row| row.iter().map(|cell| cell.text.clone()).collect());
    reply::table(&Vec::from_iter(table.headings.iter().map(String::as_str)), rows)
}

fn table(task: &Task, table: &Table, lang: Lang) -> String {
    let heaps = |heaps: &Vec<i64>| match heaps[..] {
        [heap] => heap.to_string(),
        _ => format!("({})", numbers(heaps, ", ")),
    };
    // The heaps show the other unknowns.
    let in_ending = (0..)
        .zip(task.starts().unknowns())
        .filter(|(_, it)| task.game().unknowns().contains(&it.name));
    let (columns, names): (Vec<usize>, Vec<_>) =
        in_ending.map(|(index, it)| (index, it.name.to_string())).unzip();
    let titles = lang.pick(
        ["start", "winner", "moves to win", "winning moves"],
        ["позиция", "побеждает", "ходов до победы", "выигрышные ходы"],
    );
    let rows = table.rows.iter().map(|row| {
        let winner = match row.winner {
            StartResult::First => task.player(Side::First, lang),
            StartResult::Second => task.player(Side::Second, lang),
            StartResult::Draw => lang.pick("draw", "ничья").to_owned(),
            StartResult::Undecided => lang.pick("undecided", "неизвестно").to_owned(),
        };
        let distance = row.moves_to_win.map(|moves| moves.to_string()).unwrap_or_default();
        let moves = Vec::from_iter(row.winning_moves.iter().map(heaps)).join(" ");
        let values = columns.iter().map(|&index| row.values[index].to_string());
        values.chain([heaps(&row.start), winner, distance, moves]).collect()
    });
    let text = reply::table(&Vec::from_iter(names.iter().map(String::as_str).chain(titles)), rows);
    table.notes(lang).iter().fold(text, |text, note| text + "\n" + note)
}
