//! `bestplay compare`.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::compare::CompareRequest;

use crate::output::Status;
use crate::session::Session;

/// Say which of two runs, or of two strategies, needs fewer guesses, and by how much
///
/// It gives the difference in means with its 95% interval, the worst cases, and who would win a
/// race. It reads what `bench` wrote, and measures nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay compare before after
  bestplay compare before after --markdown
  bestplay compare bench-results --strategy minimax --strategy entropy")]
pub struct Args {
    /// A folder that `bench` has filled, or a baseline
    #[arg(value_name = "OLD_DIR")]
    old: PathBuf,
    /// A later one; without it, give --strategy twice
    #[arg(value_name = "NEW_DIR")]
    new: Option<PathBuf>,
    /// Compare only on this game or range of sizes (repeatable)
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<String>,
    /// With one folder, the old strategy and then the new; with two, those to show
    #[arg(long = "strategy", value_name = "STRATEGY")]
    strategies: Vec<String>,
    /// Print Markdown, as for a pull request
    #[arg(long)]
    markdown: bool,
}

pub fn run(
    Args { old, new, games, strategies, markdown }: Args,
    session: &Session,
) -> Result<Status, Error> {
    let request = CompareRequest { old, new, games, strategies, markdown };
    session.print(&request.run(&session.context())?)
}
