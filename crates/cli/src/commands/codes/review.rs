//! `bestplay codes review`.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::codes::ReviewRequest;

use super::shared::{GameArgs, StrategyArgs};
use crate::output::Status;
use crate::session::Session;

/// Show where a strategy, or one game of yours, loses guesses against the optimum
///
/// A guess's loss is its cost under optimal play afterwards, less the optimum there, so the losses
/// add up to the whole difference. Where the optimum would take long, smart stands in for it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes review --game mastermind:4x6 --strategy minimax --chart losses.png
  bestplay codes review --bot \"lowest=python3 examples/bot.py\" --top 20
  bestplay codes review 0123=0b1c 4567=1b1c 4589=0b2c")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The turns of one game, to review in place of a strategy
    #[arg(value_name = "TURN", conflicts_with_all = ["contender", "top", "exact", "chart"])]
    turns: Vec<String>,
    #[command(flatten)]
    strategy: StrategyArgs,
    /// List only the N largest losses [default: 10 in the table, all in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Review against the optimum even where proving it takes long
    #[arg(long)]
    exact: bool,
    /// Draw the loss by turn, as SVG or PNG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { game, turns, strategy, top, exact, chart } = args;
    if !turns.is_empty() {
        return session.print(&game.after(turns).review(&session.context())?);
    }
    let request = ReviewRequest { selection: game.played_by(strategy), top, exact, chart };
    session.print(&request.run(&session.context())?)
}
