//! `bestplay codes export`.

use bestplay_service::Error;
use bestplay_service::codes::ExportRequest;

use super::shared::{FileArgs, GameArgs, StrategyArgs};
use crate::output::Status;
use crate::session::Session;

/// Write down any strategy's whole tree; with no file, print it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes export --game mastermind:4x6 --strategy minimax --dot knuth.dot
  bestplay codes export --bot \"lowest=python3 examples/bot.py\" --save lowest.txt")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    strategy: StrategyArgs,
    #[command(flatten)]
    files: FileArgs,
}

pub fn run(Args { game, strategy, files }: Args, session: &Session) -> Result<Status, Error> {
    let request = ExportRequest { selection: game.played_by(strategy), files: files.into() };
    session.print(&request.run(&session.context())?)
}
