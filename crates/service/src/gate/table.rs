//! The table of old and new results.

use bestplay_harness::CodeRow;
use bestplay_text::escape;

use crate::reply;

const HEADER: &[&str] =
    &["Game", "Strategy", "Old mean", "New mean", "Difference", "Total", "Worst", "Verdict"];

/// The table with a blank line after it, or nothing if there are no rows.
pub fn of<'a>(
    as_markdown: bool,
    rows: impl Iterator<Item = (Option<&'a CodeRow>, &'a CodeRow, &'a str)>,
) -> String {
    let rows: Vec<_> = rows.map(|(old, new, verdict)| cells(old, new, verdict)).collect();
    let layout = if as_markdown { reply::markdown_table } else { reply::table };
    if rows.is_empty() { String::new() } else { layout(HEADER, rows) + "\n\n" }
}

fn cells(old: Option<&CodeRow>, new: &CodeRow, verdict: &str) -> Vec<String> {
    let change = |count: fn(&CodeRow) -> u64| match old.map(count) {
        Some(old) if old != count(new) => format!("{old} -> {}", count(new)),
        _ => count(new).to_string(),
    };
    vec![
        new.game.clone(),
        escape::line(&new.strategy).into_owned(),
        old.map_or("-".to_owned(), |old| format!("{:.6}", old.mean())),
        format!("{:.6}", new.mean()),
        old.map_or("-".to_owned(), |old| format!("{:+.6}", new.mean() - old.mean())),
        change(|row| row.total_guesses),
        change(|row| row.worst.into()),
        verdict.to_owned(),
    ]
}
