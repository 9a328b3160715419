//! `bestplay codes`: one code-guessing game at a time.

mod export;
mod hint;
mod optimal;
mod rank;
mod review;
mod shared;

use bestplay_service::Error;

use crate::output::Status;
use crate::session::Session;

/// Bulls and Cows, Mastermind and Wordle: the next guess, the optimum, where a strategy loses
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes hint 0123=0b1c
  bestplay codes optimal --game mastermind:4x6
  bestplay codes review --game mastermind:4x6 --strategy minimax")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Hint(hint::Args),
    Optimal(optimal::Args),
    Rank(rank::Args),
    Review(review::Args),
    Export(export::Args),
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    match args.command {
        Command::Hint(args) => hint::run(args, session),
        Command::Optimal(args) => optimal::run(args, session),
        Command::Rank(args) => rank::run(args, session),
        Command::Review(args) => review::run(args, session),
        Command::Export(args) => export::run(args, session),
    }
}
