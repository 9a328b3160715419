//! `bestplay codes optimal`.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::codes::OptimalRequest;

use super::position::PositionArgs;
use crate::output::Status;
use crate::session::Session;

/// Prove the least total number of guesses, from the start or after some turns
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes optimal --save bulls.txt
  bestplay codes optimal --game mastermind:4x6 --max-guesses 5
  bestplay codes optimal 0123=1b2c --dot rest.dot")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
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

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { position, max_guesses, consistent_only, save, dot } = args;
    let request =
        OptimalRequest { position: position.into(), max_guesses, consistent_only, save, dot };
    session.print(&request.run(&session.context())?)
}
