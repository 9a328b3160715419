//! `bestplay codes rank`.

use bestplay_service::Error;
use bestplay_service::codes::RankRequest;

use super::shared::{GameArgs, StrategyArgs, TURNS_HELP};
use crate::output::Status;
use crate::session::Session;

/// Rank each distinct next guess by the total when a strategy plays on from it
///
/// The strategy is optimal, or entropy where that would take long, unless you name one.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes rank --game mastermind:4x6
  bestplay codes rank --strategy entropy --top 5 0123=0b1c")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(value_name = "TURN", help = TURNS_HELP)]
    turns: Vec<String>,
    #[command(flatten)]
    strategy: StrategyArgs,
    /// List only the best N
    #[arg(long, value_name = "N")]
    top: Option<usize>,
}

pub fn run(Args { game, turns, strategy, top }: Args, session: &Session) -> Result<Status, Error> {
    let request = RankRequest { selection: game.played_by(strategy), turns, top };
    session.print(&request.run(&session.context())?)
}
