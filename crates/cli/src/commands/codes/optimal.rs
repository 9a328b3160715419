//! `bestplay codes optimal`.

use std::path::PathBuf;

use bestplay_engine::codes::{History, Plan, Search, SearchError, SearchOptions};
use bestplay_strategies::guessers::{Saved, Strategy, to_graphviz};
use bestplay_text::file;
use serde_json::json;

use super::position::{Position, is_won};
use crate::failure::{ErrorCode, Failure};
use crate::progress::{self, Clock};
use crate::session::Session;
use crate::{files, output};

/// Prove the least total number of guesses, from the start or after some turns
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes optimal --save bulls.txt
  bestplay codes optimal --game mastermind:4x6 --max-guesses 5
  bestplay codes optimal 0123=1b2c --dot rest.dot")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    /// No game may take more guesses than this, the given turns included
    #[arg(long, value_name = "N")]
    max_guesses: Option<usize>,
    /// Guess only codes that may still be the secret
    #[arg(long)]
    consistent_only: bool,
    /// Write the strategy as text, for `bench --saved`; whole games only
    #[arg(long, value_name = "FILE", conflicts_with = "turns")]
    save: Option<PathBuf>,
    /// Write the strategy as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

pub fn run(args: &Args, session: &Session) -> Result<(), Failure> {
    let history = args.position.history()?;
    if is_won(&history) {
        return Err(Failure::new(ErrorCode::BadInput, "the last turn has won; leave it out"));
    }
    if let (Some(save), Some(dot)) = (&args.save, &args.dot)
        && file::is_same(save, dot)
    {
        return Err(Failure::new(ErrorCode::Usage, "--save and --dot need two different files"));
    }
    for path in args.save.iter().chain(&args.dot) {
        files::check_output(path)?;
    }
    let plan = search(args, &history, session)?;
    if let Some(path) = &args.save {
        files::write(path, Saved::write(&history.rules(), &plan))?;
    }
    if let Some(path) = &args.dot {
        files::write(path, to_graphviz(&plan))?;
    }
    if session.json {
        return output::json(&json!({
            "game": history.rules().to_string(),
            "secrets": history.candidates().len(),
            "total_guesses": plan.total_guesses(),
            "worst": plan.worst(),
            "histogram": plan.histogram(),
            "guess": plan.guess().to_string(),
        }));
    }
    output::line(describe(&history, &plan))
}

fn search(args: &Args, history: &History, session: &Session) -> Result<Plan, Failure> {
    let (rules, control) = (history.rules(), &session.control);
    let mut options = SearchOptions::default();
    options.max_guesses = args.max_guesses;
    options.consistent_only = args.consistent_only;
    let search = Search::new(rules, options, control)?;
    if history.turns().is_empty()
        && !args.consistent_only
        && !Strategy::Optimal.is_practical(&rules)
    {
        output::note(format_args!(
            "note: this may take very long; `bestplay bench --game {rules} --strategy smart` comes close sooner"
        ));
    }
    let plan =
        progress::watch("searching", Clock::Elapsed, control, |_| search.plan(history, control));
    plan.map_err(|error| match (error, args.max_guesses) {
        (SearchError::Stopped(stopped), _) => stopped.into(),
        (SearchError::NoStrategy, Some(cap)) => {
            let kind = if args.consistent_only { " that guesses only candidates" } else { "" };
            let message = format!("no strategy{kind} finds every secret of {rules} by guess {cap}; raise --max-guesses");
            Failure::new(ErrorCode::NoStrategy, message)
        }
        (error, _) => Failure::new(ErrorCode::StrategyFailed, error),
    })
}

fn describe(history: &History, plan: &Plan) -> String {
    let (secrets, total) = (history.candidates().len(), plan.total_guesses());
    let further = if history.turns().is_empty() { "" } else { " after these turns" };
    let rows = (1..)
        .zip(plan.histogram())
        .map(|(guesses, found): (u32, u64)| vec![guesses.to_string(), found.to_string()]);
    format!(
        "{}: the least total{further} is {total} for {secrets} secrets, a mean of {:.4} guesses.\nStart with {}.\n\n{}",
        history.rules(),
        total as f64 / secrets as f64,
        plan.guess(),
        output::table(&["guesses", "secrets"], rows),
    )
}
