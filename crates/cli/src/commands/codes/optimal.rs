//! `bestplay codes optimal`.

use bestplay_service::Error;
use bestplay_service::codes::OptimalRequest;

use super::shared::{FileArgs, GameArgs, TURNS_HELP};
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
    game: GameArgs,
    #[arg(value_name = "TURN", help = TURNS_HELP)]
    turns: Vec<String>,
    /// No game may take more guesses than this, the given turns included
    #[arg(long, value_name = "N")]
    max_guesses: Option<usize>,
    /// Guess only codes that may still be the secret
    #[arg(long)]
    consistent_only: bool,
    /// Make this guess next
    #[arg(long, value_name = "GUESS")]
    first: Option<String>,
    /// Among the strategies of least total, take one with the least worst case
    #[arg(long)]
    shallow: bool,
    #[command(flatten)]
    files: FileArgs,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { game, turns, max_guesses, consistent_only, first, shallow, files } = args;
    let (played, files) = (game.after(turns), files.into());
    let request = OptimalRequest { played, max_guesses, consistent_only, first, shallow, files };
    session.print(&request.run(&session.context())?)
}
