//! `bestplay chart`.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::bench::{ChartRequest, DEFAULT_FOLDER};

use crate::output::Status;
use crate::session::Session;

/// Redraw the charts and the report from the CSV files of a folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay chart
  bestplay chart my-results
  bestplay chart --game mastermind:4x2-6 --strategy minimax --strategy optimal --out figures")]
pub struct Args {
    /// A folder that `bench` has filled
    #[arg(default_value = DEFAULT_FOLDER)]
    dir: PathBuf,
    /// Draw only this game or range of sizes, heap game, or chomp (repeatable)
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<String>,
    /// Draw only this guessing strategy (repeatable)
    #[arg(long = "strategy", value_name = "STRATEGY")]
    strategies: Vec<String>,
    /// Copy the selected rows to this folder and draw them there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Args { dir, games, strategies, out }: Args, session: &Session) -> Result<Status, Error> {
    session.print(&ChartRequest { dir, games, strategies, out }.run(&session.context())?)
}
