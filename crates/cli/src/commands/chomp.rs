//! `bestplay chomp`: who wins a board or a position, and with which bites.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::chomp::ChompRequest;

use crate::output::{self, Status};
use crate::session::Session;

/// Find the winning bites of a Chomp board or position
///
/// The poison is row 1, column 1, drawn bottom left. A bite takes its cell and everything above it
/// and to its right. Whoever must take the poison loses.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board as ROWSxCOLS, or a position as its row lengths from the poison's row up
    #[arg(value_name = "BOARD|POSITION")]
    subject: String,
    /// Report every board within this one, each as soon as it is decided
    #[arg(long)]
    all: bool,
    /// Add the Sprague-Grundy value, with the poison alone as 0
    #[arg(long)]
    grundy: bool,
    /// Check the winning bites by a second, much slower method
    #[arg(long)]
    confirm: bool,
    /// Write the reported boards to a CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay chomp 7x4                           the winning bites of 7 rows by 4 columns
  bestplay chomp 5,5,3,1                       any position, by its row lengths
  bestplay chomp 12x12 --grundy                also the Sprague-Grundy value
  bestplay chomp 10x42 --all --csv boards.csv  every board up to 10x42, in one pass";

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { subject, all, grundy, confirm, csv } = args;
    let is_streamed = all && !session.json;
    let print = |line: &str| {
        if is_streamed { session.terminal.suspend(|| output::line(line)) } else { Ok(()) }
    };
    let reply =
        ChompRequest { subject, all, grundy, confirm, csv }.run(&session.context(), print)?;
    if is_streamed { Ok(output::conclude(&reply)) } else { session.print(&reply) }
}
