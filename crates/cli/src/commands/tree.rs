//! `bestplay tree`: backward induction on a payoff tree.

use std::path::PathBuf;

use bestplay_service::tree::TreeRequest;
use bestplay_service::{Error, Input, Lang};

use crate::output::Status;
use crate::session::Session;

/// Solve a payoff tree by backward induction, and explain the reasoning
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An outline, a take-or-pass table in CSV or a Gambit .efg file; - reads standard input
    /// [default: the inheritance story]
    file: Option<PathBuf>,
    /// List the equilibria: up to 10,000, and fewer of a tree with over 200 nodes
    #[arg(long)]
    all: bool,
    /// Draw the tree with the chosen branches marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the tree in Gambit's format
    #[arg(long, value_name = "FILE")]
    export_efg: Option<PathBuf>,
    /// The language of the explanation, and of mistakes in FILE [default: that of the locale]
    #[arg(long, value_name = "en|ru")]
    lang: Option<Lang>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay tree                             two brothers divide an inheritance
  bestplay tree homework.txt --svg tree.svg solve an outline and draw it
  bestplay tree game.efg --all --json       every equilibrium of a Gambit file

An outline has a line for each move, saying who moves next or what each player gets:
  players: Ann, Bob
  Ann
    left: Bob
      up: 3, 1
      down: 0, 0
    right: chance
      heads (1/2): 4, 0
      tails (1/2): 0, 4

A table has a row for each round. Passing leads to the next row, and the last must be taken:
  mover,Ann,Bob
  Ann,2,0
  Bob,1,3
  Ann,4,2";

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { file, all, svg, export_efg, lang } = args;
    let request = TreeRequest { input: file.map(Input::File), all, svg, export_efg, lang };
    request.run(&session.context(), |solved| session.print(solved))?
}
