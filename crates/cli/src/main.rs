//! The `bestplay` binary: arguments in, text or JSON out.

mod commands;
mod failure;
mod files;
mod output;
mod progress;
mod selection;
mod session;
mod steps;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Command, Verdict};
use crate::failure::Failure;
use crate::session::{Session, SessionArgs};

/// Solves small games exactly and measures strategies for them.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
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

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return failure::report_usage(&error),
    };
    let json = cli.session.json;
    match Session::start(&cli.session).and_then(|session| cli.command.run(&session)) {
        Ok(Verdict::Done) => ExitCode::SUCCESS,
        Ok(Verdict::CheckFailed) => ExitCode::from(1),
        Ok(Verdict::Incomplete) => ExitCode::from(Failure::STATUS),
        Err(failure) => failure.report(json),
    }
}
