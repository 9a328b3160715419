//! A comparison for people, as plain text or as Markdown.

use std::fmt;

use bestplay_harness::{Contrast, Contrasts, Measurement};
use bestplay_text::escape;

use super::Compared;
use crate::reply;

/// A heading, and a row's cell if it has one.
type Column = (&'static str, fn(&Contrast) -> Option<String>);

const RACE: &str = "Race: how often the old side needs fewer guesses, equally many, or more, on secrets drawn independently.";

const ONE_REPEAT: &str =
    "A bot with one repeat is taken to ignore the seed; if it does not, give it more --repeats.";

impl fmt::Display for Compared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Contrasts { rows, only_old, only_new, .. }, [old, new]) =
            (&self.contrasts, &self.sides);
        let text = |line: String| {
            if self.markdown { escape::markdown(&line) } else { escape::line(&line).into_owned() }
        };
        let mut blocks = vec![text(format!(
            "Old: {old}. New: {new}. A negative difference means that the new side needs fewer guesses."
        ))];
        blocks.push(if rows.is_empty() {
            "They have no row in common.".to_owned()
        } else {
            self.table()
        });

        let mut notes =
            Vec::from_iter(rows.iter().any(|row| row.race.is_some()).then(|| RACE.to_owned()));
        notes.extend(rows.iter().filter_map(|row| {
            let (game, strategy) = (&row.game, row.new.strategy());
            let games = row.paired_games?;
            Some(format!("{strategy} on {game}: the difference is over the games that both sides solved, {games} in all."))
        }));
        let is_unrepeated_bot =
            |side: &Measurement| side.is_exact() && side.strategy().starts_with("bot:");
        if rows.iter().any(|row| is_unrepeated_bot(&row.old) || is_unrepeated_bot(&row.new)) {
            notes.push(ONE_REPEAT.to_owned());
        }
        for (side, own, others) in [(old, only_old, only_new), (new, only_new, only_old)] {
            let names: Vec<_> = own
                .chunk_by(|a, b| a.game() == b.game())
                .map(|it| lone_names(it, others))
                .collect();
            notes.extend(
                (!names.is_empty()).then(|| format!("Only in {side}: {}.", names.join("; "))),
            );
        }
        let notes: Vec<_> = notes.into_iter().map(text).collect();
        blocks.extend(
            (!notes.is_empty()).then(|| notes.join(if self.markdown { "\n\n" } else { "\n" })),
        );
        f.write_str(&blocks.join("\n\n"))
    }
}

impl Compared {
    /// Columns that say nothing about any row are left out.
    fn table(&self) -> String {
        let rows = &self.contrasts.rows;
        let columns: [Column; _] = [
            ("Game", |row| Some(row.game.clone())),
            ("Strategy", |row| {
                Some(row.new.strategy()).filter(|&it| it == row.old.strategy()).map(From::from)
            }),
            ("Old mean", |row| row.old.mean().map(|mean| format!("{mean:.4}"))),
            ("New mean", |row| row.new.mean().map(|mean| format!("{mean:.4}"))),
            ("Solved", solved),
            ("Difference", |row| row.difference.map(|it| format!("{it:+.4}"))),
            ("95% interval", interval),
            ("Worst", |row| {
                Some(change(
                    [&row.old, &row.new]
                        .map(|it| it.worst().map_or("-".into(), |it| it.to_string())),
                ))
            }),
            ("Race", race),
            ("New is", |row| Some(verdict(row).to_owned())),
        ];
        let shown: Vec<_> =
            columns.iter().filter(|(_, cell)| rows.iter().any(|row| cell(row).is_some())).collect();
        let header: Vec<_> = shown.iter().map(|(name, _)| *name).collect();
        let cells = |row| {
            let cells = shown.iter().map(|(_, cell)| cell(row).unwrap_or_else(|| "-".to_owned()));
            cells.map(|cell| escape::line(&cell).into_owned()).collect()
        };
        let layout = if self.markdown { reply::markdown_table } else { reply::table };
        layout(&header, rows.iter().map(cells))
    }
}

fn solved(row: &Contrast) -> Option<String> {
    let samples = [row.old.sample(), row.new.sample()];
    samples.iter().flatten().next()?;
    Some(change(samples.map(|sample| sample.map_or("100.0%".into(), |it| it.share_solved()))))
}

fn interval(row: &Contrast) -> Option<String> {
    Some(match row.interval {
        Some([low, high]) => format!("{low:+.4} to {high:+.4}"),
        None if is_exact(row) => "exact".to_owned(),
        None => "too few runs".to_owned(),
    })
}

fn race(row: &Contrast) -> Option<String> {
    let shares = row.race.map(|race| [race.old_wins, race.draws, race.new_wins])?;
    Some(shares.map(|share| format!("{:.1}%", 100.0 * share)).join(" / "))
}

/// Fewer guesses count for nothing if fewer games were solved, so that is said first.
fn verdict(row: &Contrast) -> &'static str {
    let share = |side: &Measurement| {
        side.sample().map_or(1.0, |it| f64::from(it.solved) / f64::from(it.sample))
    };
    let (old, new) = (share(&row.old), share(&row.new));
    match row.interval.or(row.difference.filter(|_| is_exact(row)).map(|it| [it; 2])) {
        _ if new < old => "solving fewer",
        _ if new > old => "solving more",
        Some([_, high]) if high < 0.0 => "better",
        Some([low, _]) if low > 0.0 => "worse",
        _ if row.difference == Some(0.0) => "level",
        Some(_) => "within noise",
        None => "unclear",
    }
}

fn is_exact(row: &Contrast) -> bool {
    row.old.is_exact() && row.new.is_exact()
}

fn change([old, new]: [String; 2]) -> String {
    if old == new { new } else { format!("{old} -> {new}") }
}

/// The measurements of one game that found no partner among `others`.
fn lone_names(own: &[Measurement], others: &[Measurement]) -> String {
    let (game, list) = (own[0].game(), own[0].list());
    let name =
        |it: &Measurement| format!("{}{}", it.strategy(), it.sample().map_or("", |_| " (sampled)"));
    let differs = others.iter().any(|it| it.game() == game && it.list() != list);
    let cause = if differs { ", with other lists of words" } else { "" };
    format!("{} on {game}{cause}", Vec::from_iter(own.iter().map(name)).join(", "))
}
