//! `bestplay codes`: one code-guessing game at a time.

mod hint;
mod optimal;
mod position;

use bestplay_service::Error;

use crate::output::Status;
use crate::session::Session;

/// Bulls and Cows and Mastermind: the next guess, or the best possible strategy
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes hint 0123=0b1c
  bestplay codes optimal --game mastermind:4x6")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Hint(hint::Args),
    Optimal(optimal::Args),
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    match args.command {
        Command::Hint(args) => hint::run(args, session),
        Command::Optimal(args) => optimal::run(args, session),
    }
}
