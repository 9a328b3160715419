//! `bestplay bench`.

mod summary;
mod tasks;
mod work;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use bestplay_engine::VectorPath;
use bestplay_engine::chomp::Board;
use bestplay_harness::{Folder, Results};
use clap::ValueEnum;

use self::work::Work;
use crate::commands::{Verdict, chart};
use crate::failure::Failure;
use crate::selection::SelectionArgs;
use crate::session::Session;
use crate::{output, steps};

pub const DEFAULT_FOLDER: &str = "bench-results";

/// Run every strategy against every secret, and write CSV files, charts and a report
///
/// With no options it plays bulls:4x10 and mastermind:4x6, six heap games and every Chomp board up
/// to 16x16. Naming games, strategies, tasks or a box runs only those kinds. A run replaces the
/// rows that it measured and keeps the others.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay bench
  bestplay bench --game mastermind:5x8 --strategy entropy --strategy smart
  bestplay bench --out mine --bot \"lowest=python3 examples/bot.py\" --deterministic lowest
  bestplay bench --heap task.toml --chomp 12x12 --repeats 100")]
pub struct Args {
    /// The folder of results
    #[arg(long, value_name = "DIR", default_value = DEFAULT_FOLDER)]
    out: PathBuf,
    /// Drop the earlier rows too; a baseline and files of your own stay
    #[arg(long)]
    fresh: bool,
    /// Run only this kind of game (repeatable)
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true)]
    only: Vec<Kind>,
    /// A heap task to run in place of the default ones (repeatable)
    #[arg(long = "heap", value_name = "TASK.toml")]
    heaps: Vec<PathBuf>,
    /// Solve and play every Chomp board within this box [default: 16x16, matches to 10x10]
    #[arg(long, value_name = "ROWSxCOLS")]
    chomp: Option<Board>,
    /// Also write codes-secrets.csv, with the guesses that each secret took
    #[arg(long)]
    per_secret: bool,
    /// Begin the CSV files with a byte-order mark, so that Excel reads names in any alphabet
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Codes,
    Heaps,
    Chomp,
}

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    let (path, fresh, bom) = (args.out.clone(), args.fresh, args.bom);
    let work = Work::new(args, &session.control)?;
    let folder = Folder::lock(&path)?.byte_order_mark(bom);
    let mut all = if fresh { Results::default() } else { earlier_results(&folder)? };

    if io::stderr().is_terminal() {
        let threads = rayon::current_num_threads();
        output::note(format_args!("Threads: {threads}. Vector path: {}.", VectorPath::current()));
    }
    let (run, mut setbacks) =
        steps::watch(work.steps(), &session.control, |steps| work.run(steps))?;
    let mut is_saved = false;
    if !run.results.is_empty() {
        all.merge(run.results.clone());
        chart::warn(&all);
        is_saved = setbacks.survive(folder.write(&all));
    }
    let text = summary::text(&run, &all, &path, is_saved);
    setbacks.conclude(session.json, &text, summary::json(&run, &all, &path), Verdict::Done)
}

fn earlier_results(folder: &Folder) -> Result<Results, Failure> {
    let advice = "mend the file, or start again with --fresh";
    folder.read().map_err(|error| Failure::from(error).advise(advice))
}
