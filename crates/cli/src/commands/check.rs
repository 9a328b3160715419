//! `bestplay check`.

use std::env;
use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::gate::{CheckRequest, DEFAULT_BASELINE, UpdateRequest};

use crate::output::Status;
use crate::selection::SelectionArgs;
use crate::session::Session;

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
  bestplay check --strategy random --significance 0.01
  bestplay check --update
  bestplay check --baseline mine.csv --strategy bot:mine --bot \"mine=python3 bot.py\" --update")]
pub struct Args {
    /// The stored results
    #[arg(long, value_name = "FILE", default_value = DEFAULT_BASELINE)]
    baseline: PathBuf,
    /// How much higher a mean may be
    #[arg(long, value_name = "MEAN_GUESSES", default_value_t = 0.0, allow_negative_numbers = true)]
    tolerance: f64,
    /// Fail a strategy that uses the seed only if its repeats are worse at this level, such as 0.01
    #[arg(long, value_name = "P", conflicts_with = "update", allow_negative_numbers = true)]
    significance: Option<f64>,
    /// Record the results: create the baseline, or add and rewrite its rows
    #[arg(long)]
    update: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { baseline, tolerance, significance, update, selection } = args;
    let (selection, context) = (selection.into(), session.context());
    if update {
        session.print(&UpdateRequest { baseline, selection }.run(&context)?)
    } else {
        let summary =
            env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()).map(From::from);
        session.print(
            &CheckRequest { baseline, tolerance, significance, summary, selection }
                .run(&context)?,
        )
    }
}
