//! `bestplay codes optimal`.

use std::path::PathBuf;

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
  bestplay codes optimal 0123=1b2c --dot rest.dot
  bestplay codes optimal --game mastermind:5x6 --resume proof")]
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
    /// Keep each finished job of the proof in this folder, and go on from those that it has
    #[arg(long, value_name = "DIR")]
    resume: Option<PathBuf>,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { game, turns, max_guesses, consistent_only, first, shallow, files, resume } = args;
    let (played, files) = (game.after(turns), files.into());
    let request =
        OptimalRequest { played, max_guesses, consistent_only, first, shallow, files, resume };
    session.print(&request.run(&session.context())?)
}
