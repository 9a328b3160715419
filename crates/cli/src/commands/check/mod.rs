//! `bestplay check`.

mod scope;
mod table;
mod update;

use std::path::{Path, PathBuf};

use bestplay_harness::{Baseline, Change, Comparison};
use bestplay_text::escape;
use serde_json::json;

use self::scope::Scope;
use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::selection::{Selection, SelectionArgs};
use crate::session::Session;
use crate::{files, output, steps};

/// Fail if a strategy needs more guesses than its baseline says
///
/// Each row of the baseline is run again with its own game, strategy, repeats and seed, and the
/// exact totals are compared. The exit status is 0 if nothing is worse, 1 if something is, and 2 if
/// something could not be checked.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay check
  bestplay check --game mastermind:4x6 --tolerance 0.01
  bestplay check --update
  bestplay check --baseline mine.csv --strategy bot:mine --bot \"mine=python3 bot.py\" --update")]
pub struct Args {
    /// The stored results
    #[arg(long, value_name = "FILE", default_value = "bench-results/baseline.csv")]
    baseline: PathBuf,
    /// How much higher a mean may be
    #[arg(long, value_name = "MEAN_GUESSES", default_value_t = 0.0, value_parser = tolerance, allow_negative_numbers = true)]
    tolerance: f64,
    /// Record the results: create the baseline, or add and rewrite its rows
    #[arg(long)]
    update: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    let (selection, path) = (Selection::new(args.selection)?, &args.baseline);
    if args.update {
        return update::run(path, &selection, session);
    }
    if selection.repeats.is_some() || selection.seed.is_some() {
        output::note("note: each row has its own repeats and seed; only --update changes them");
    }
    let baseline = read(path)?;
    for warning in baseline.warnings() {
        output::note(format_args!("warning: {}: {warning}", files::name(path)));
    }
    let scope = Scope::new(&baseline, &selection);
    refuse_gaps(path, &baseline, &scope)?;

    let (comparisons, setbacks) = steps::watch(scope.rows.len(), &session.control, |steps| {
        let mut comparisons = Vec::new();
        for (_, old) in &scope.rows {
            let guesser = selection.guesser(&old.strategy);
            let label = format!("{} on {}", old.strategy, old.game);
            comparisons.extend(
                steps.take(label, |it| Comparison::run(old, &*guesser, args.tolerance, it))?,
            );
        }
        Ok(comparisons)
    })?;
    let holds = comparisons.iter().all(|it| !it.change.is_regression());
    let object = json!({ "passed": holds && setbacks.is_empty(), "rows": comparisons });
    let verdict = if holds { Verdict::Done } else { Verdict::CheckFailed };
    setbacks.conclude(session.json, &text(&comparisons, scope.rows.len()), object, verdict)
}

fn read(path: &Path) -> Result<Baseline, Failure> {
    if !path.exists() && !files::is_standard_input(path) {
        let path = path.display();
        let message = format!("there is no baseline at {path}; --update creates it");
        return Err(Failure::new(ErrorCode::Io, message));
    }
    Baseline::parse(&files::read(path, Baseline::MAX_BYTES)?).map_err(|error| {
        Failure::new(ErrorCode::BadInput, format_args!("{}: {error}", files::name(path)))
    })
}

/// A gate must not pass by checking less than it was asked to.
fn refuse_gaps(path: &Path, baseline: &Baseline, scope: &Scope) -> Result<(), Failure> {
    let mut gaps = scope.unrunnable.clone();
    if baseline.rows().is_empty() {
        gaps.push("it has no rows; --update adds them".to_owned());
    } else if !scope.missing.is_empty() {
        let name = |(game, strategy): &(_, String)| format!("{} on {game}", escape::line(strategy));
        let missing: Vec<_> = scope.missing.iter().map(name).collect();
        gaps.push(format!(
            "it has no row for {}; --update adds what is missing",
            missing.join(", ")
        ));
    }
    if gaps.is_empty() {
        return Ok(());
    }
    let message = format!("{}: {}", files::name(path), gaps.join("\n  "));
    Err(Failure::new(ErrorCode::BadInput, message))
}

fn text(comparisons: &[Comparison], asked: usize) -> String {
    let word = |change| match change {
        Change::Same => "same",
        Change::Improved => "improved",
        Change::Tolerated => "worse, within the tolerance",
        Change::WorseWorstCase => "WORSE worst case",
        _ => "WORSE",
    };
    let table = table::of(comparisons.iter().map(|it| (Some(&it.old), &it.new, word(it.change))));
    let worse = comparisons.iter().filter(|it| it.change.is_regression()).count();
    let mut text = match (worse, asked - comparisons.len()) {
        (0, 0) => format!("{table}Passed. Rows checked: {asked}."),
        (_, 0) => format!("{table}Failed. Rows worse than the baseline: {worse} of {asked}."),
        (_, failed) => format!("{table}Failed. Rows that could not be run: {failed} of {asked}."),
    };
    if comparisons.iter().any(|it| it.change == Change::Improved) {
        text += "\nTo record the improvement, run this again with --update.";
    }
    text
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number));
    number.ok_or("write a number of guesses, 0 or more, such as 0.01")
}
