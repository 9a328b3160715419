//! `bestplay check --update`: measures the selected rows and the missing ones, and records them.

use std::fs;
use std::path::Path;

use bestplay_harness::{Baseline, CodeRow, Settings, measure_guesser};
use serde_json::json;

use super::scope::Scope;
use super::table;
use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::selection::Selection;
use crate::session::Session;
use crate::{files, output, steps};

pub fn run(path: &Path, selection: &Selection, session: &Session) -> Result<Verdict, Failure> {
    check_output(path)?;
    let read = || if path.exists() { super::read(path) } else { Ok(Baseline::default()) };
    let scope = Scope::new(&read()?, selection);
    for cause in &scope.unrunnable {
        output::note(format_args!("note: {cause}; it stays as it is"));
    }
    let stored = scope.rows.iter().map(|(game, row)| (game, &row.strategy, Some(row)));
    let added = scope.missing.iter().map(|(game, strategy)| (game, strategy, None));
    let work: Vec<_> = stored.chain(added).collect();
    if work.is_empty() {
        let message = format!("{}: none of its rows can be run", path.display());
        return Err(Failure::new(ErrorCode::BadInput, message));
    }

    let (changes, mut setbacks) = steps::watch(work.len(), &session.control, |steps| {
        let mut changes = Vec::new();
        for &(game, name, old) in &work {
            let guesser = selection.guesser(name);
            let settings = selection.settings(stored_settings(old));
            let results = steps.take(format_args!("{name} on {game}"), |control| {
                measure_guesser(&*guesser, game, &settings, control)
            })?;
            changes.extend(results.into_iter().flat_map(|it| it.codes).map(|new| (old, new)));
        }
        Ok(changes)
    })?;
    let record = || -> Result<(), Failure> {
        // Read again, to keep whatever another run has recorded in the meantime.
        let mut baseline = read()?;
        changes.iter().filter_map(|(old, _)| *old).for_each(|old| baseline.remove(old));
        changes.iter().for_each(|(_, new)| baseline.record(new.clone()));
        Ok(baseline.write(path)?)
    };
    let recorded = if changes.is_empty() || setbacks.survive(record()) { changes.len() } else { 0 };

    let table = table::of(changes.iter().map(|(old, new)| (*old, new, verdict(*old, new))));
    let text = format!("{table}Rows recorded in {}: {recorded}.", path.display());
    let rows: Vec<_> = changes.iter().map(|(old, new)| json!({ "old": old, "new": new })).collect();
    setbacks.conclude(session.json, &text, json!({ "rows": rows }), Verdict::Done)
}

fn check_output(path: &Path) -> Result<(), Failure> {
    if files::is_standard_input(path) {
        return Err(Failure::new(ErrorCode::Usage, "--update needs a file for its --baseline"));
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| {
        Failure::new(ErrorCode::Io, format_args!("cannot create {}: {error}", folder.display()))
    })?;
    files::check_output(path)
}

fn stored_settings(row: Option<&CodeRow>) -> Settings {
    let mut settings = Settings::default();
    if let Some(row) = row {
        (settings.repeats, settings.seed) = (row.repeats, row.seed);
    }
    settings
}

fn verdict(old: Option<&CodeRow>, new: &CodeRow) -> &'static str {
    match old {
        None => "added",
        Some(old) if old == new => "same",
        Some(_) => "rewritten",
    }
}
