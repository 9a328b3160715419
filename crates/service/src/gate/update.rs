//! Measures the selected rows of a baseline and the missing ones, and records them.

use std::fmt;
use std::path::{Path, PathBuf};

use bestplay_harness::{Baseline, CodeRow, Settings, irreproducible_turns, measure_policy};
use bestplay_text::{escape, file};
use serde::{Deserialize, Serialize};

use super::scope::Scope;
use super::table;
use crate::selection::{self, Kind, Selection};
use crate::steps::{Setbacks, Steps};
use crate::{Context, Error, Reply, SelectionRequest, error, files};

/// Asks for a baseline to be created, or for its rows to be added and rewritten.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpdateRequest {
    /// The stored results.
    pub baseline: PathBuf,
    /// The rows to measure, if not all, and the bots that they need.
    pub selection: SelectionRequest,
}

/// The rows that were measured.
#[derive(Serialize)]
pub struct Updated {
    rows: Vec<Rewritten>,
    #[serde(flatten)]
    setbacks: Setbacks,
    #[serde(skip)]
    baseline: PathBuf,
    #[serde(skip)]
    recorded: usize,
}

#[derive(Serialize)]
struct Rewritten {
    old: Option<CodeRow>,
    new: CodeRow,
}

impl UpdateRequest {
    /// Measures and records.
    pub fn run(self, context: &Context) -> Result<Updated, Error> {
        let (selection, path) = (Selection::new(&self.selection, context)?, &self.baseline);
        check_output(path)?;
        let scope = Scope::new(&read_if_there(path)?, &selection, context);
        for cause in &scope.unrunnable {
            context.note(format_args!("{cause}; it stays as it is"));
        }
        let stored = scope.rows.iter().map(|(pair, row)| (pair, Some(row)));
        let added = scope.missing.iter().map(|pair| (pair, None));
        let work: Vec<_> = stored.chain(added).collect();
        if work.is_empty() {
            let error =
                error!(BadInput, "none of its rows can be run", "ни одну строку нельзя проверить");
            return Err(error.in_file(&**path));
        }

        let mut steps = Steps::new(work.len(), context);
        let mut rows = Vec::new();
        for (pair @ (game, name), old) in work {
            let settings = selection.settings(stored_settings(old));
            let results = steps.take(selection::pace(name), format_args!("{name} on {game}"), |control| {
                let policy = selection.policy(pair, control)?;
                let results = measure_policy(&*policy, game, &settings, control)?;
                let twin = match selection.kind(name) {
                    Some(Kind::Bot { twin }) => twin,
                    Some(Kind::Function) => &policy,
                    _ => return Ok::<_, Error>(results),
                };
                let doubt = match irreproducible_turns([&*policy, &**twin], game, settings.seed, control) {
                    Ok(None) => return Ok(results),
                    Ok(Some(turns)) if turns.is_empty() => "it opened in two ways for one seed".to_owned(),
                    Ok(Some(turns)) => format!("it made two different guesses after {}", turns.join(" ")),
                    Err(error) => format!("it failed when asked again ({error})"),
                };
                context.warn(format_args!(
                    "{} on {game}: its guesses are not reproducible from its line: {doubt}. The exact gate \
                     will fail it by chance; take all randomness from the seed, or check with --significance",
                    escape::line(name)
                ));
                Ok(results)
            })?;
            let measured = results.into_iter().flat_map(|it| it.codes);
            rows.extend(measured.map(|new| Rewritten { old: old.cloned(), new }));
        }
        let mut setbacks = steps.setbacks;
        let recorded = setbacks.survive(record(path, &rows)).map_or(0, |()| rows.len());
        Ok(Updated { rows, setbacks, baseline: self.baseline, recorded })
    }
}

fn read_if_there(path: &Path) -> Result<Baseline, Error> {
    if path.exists() { super::read(path) } else { Ok(Baseline::default()) }
}

fn record(path: &Path, rows: &[Rewritten]) -> Result<(), Error> {
    if rows.is_empty() {
        return Ok(());
    }
    // Read again, to keep whatever another run has recorded in the meantime.
    let mut baseline = read_if_there(path)?;
    rows.iter().filter_map(|row| row.old.as_ref()).for_each(|old| baseline.remove(old));
    rows.iter().for_each(|row| baseline.record(row.new.clone()));
    Ok(baseline.write(path)?)
}

fn check_output(path: &Path) -> Result<(), Error> {
    if files::is_standard_input(path) {
        return Err(error!(
            Usage,
            "--update needs a file for its --baseline", "для --update в --baseline нужен файл",
        ));
    }
    files::create_folder(path.parent().unwrap_or(path))?;
    Ok(file::check_writable(path)?)
}

fn stored_settings(row: Option<&CodeRow>) -> Settings {
    let mut settings = Settings::default();
    if let Some(row) = row {
        (settings.repeats, settings.seed) = (row.repeats, row.seed);
    }
    settings
}

impl Reply for Updated {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Updated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = |row: &Rewritten| match &row.old {
            None => "added",
            Some(old) if *old == row.new => "same",
            Some(_) => "rewritten",
        };
        let table = table::of(
            false,
            self.rows.iter().map(|row| (row.old.as_ref(), &row.new, verdict(row))),
        );
        write!(f, "{table}Rows recorded in {}: {}.", self.baseline.display(), self.recorded)
    }
}
