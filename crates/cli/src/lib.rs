//! Internal to bestplay: the command line, which turns arguments into a request to
//! `bestplay-service` and prints its reply. It is a library so that the Python package has it too.

mod commands;
mod output;
mod selection;
mod session;
mod strategy_help;
mod terminal;

use std::ffi::OsString;

use clap::Parser;

use crate::commands::Command;
use crate::session::{Session, SessionArgs};

/// Solves small games exactly and measures strategies for them.
#[derive(Parser)]
#[command(name = "bestplay", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    session: SessionArgs,
}

const EXAMPLES: &str = "\
Examples:
  bestplay bench                  run every strategy and draw the charts
  bestplay codes hint 0123=0b1c   the next guess in Bulls and Cows
  bestplay heap statement.txt     answer an exam task
  bestplay chomp 7x4              the winning bites
  bestplay tree                   backward induction on the inheritance story
  bestplay serve                  open the web page";

/// Runs a command line, whose first word is the program's name, and returns its exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let status = match Cli::try_parse_from(&arguments) {
        Ok(Cli { command, session }) => Session::start(&session)
            .and_then(|started| command.run(&started))
            .unwrap_or_else(|error| output::refusal(error, session.json)),
        // The arguments did not parse, so the flag is looked for by hand.
        Err(error) => output::usage(&error, arguments.iter().any(|word| word == "--json")),
    };
    status as u8
}
