//! `bestplay bench`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use bestplay_engine::VectorPath;
use bestplay_service::Error;
use bestplay_service::bench::{BenchRequest, DEFAULT_FOLDER, Kind};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::output::{self, Status};
use crate::selection::SelectionArgs;
use crate::session::Session;

/// Run every strategy against every secret, and write CSV files, charts and a report
///
/// With no options it plays bulls:4x10, mastermind:4x2-6 and wordle:en, six heap games and every
/// Chomp board up to 16x16. Naming games, strategies, tasks or a box runs only those kinds. A run
/// replaces the rows that it measured and keeps the others.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay bench
  bestplay bench --game mastermind:5x8 --strategy entropy --strategy smart
  bestplay bench --out mine --bot \"lowest=python3 examples/bot.py\" --deterministic lowest
  bestplay bench --out mine --game wordle:mine --words mine=secrets.txt,guesses.txt
  bestplay bench --out mine --game wordle:en --sample 50 --bot \"slow=python3 examples/stateful_bot.py\"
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
    #[arg(value_parser = PossibleValuesParser::new(Kind::NAMES).try_map(|name| name.parse::<Kind>()))]
    only: Vec<Kind>,
    /// A heap task to run in place of the default ones (repeatable)
    #[arg(long = "heap", value_name = "TASK.toml")]
    heaps: Vec<PathBuf>,
    /// Solve and play every Chomp board within this box [default: 16x16, matches to 10x10]
    #[arg(long, value_name = "ROWSxCOLS")]
    chomp: Option<String>,
    /// Also write codes-secrets.csv, with the guesses that each secret took
    #[arg(long)]
    per_secret: bool,
    /// Play only N secrets, drawn by the seed, each game from start to end; a bot may keep state
    #[arg(long, value_name = "N")]
    sample: Option<u32>,
    /// Count a game of the sample as unsolved after N guesses [default: 100]
    #[arg(long, value_name = "N")]
    max_guesses: Option<u32>,
    /// Begin the CSV files with a byte-order mark, so that Excel reads names in any alphabet
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    if io::stderr().is_terminal() {
        let threads = rayon::current_num_threads();
        output::note(format_args!("Threads: {threads}. Vector path: {}.", VectorPath::current()));
    }
    let Args { out, fresh, only, heaps, chomp, per_secret, sample, max_guesses, bom, selection } =
        args;
    let (out, selection) = (Some(out), selection.into());
    let request = BenchRequest {
        out,
        fresh,
        only,
        heaps,
        chomp,
        per_secret,
        sample,
        max_guesses,
        bom,
        selection,
    };
    session.print(&request.run(&session.context())?)
}
