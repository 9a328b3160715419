//! `bestplay codes hint`.

use bestplay_service::Error;
use bestplay_service::codes::{Choice, HintRequest};

use super::position::PositionArgs;
use crate::output::Status;
use crate::session::Session;
use crate::strategy_help;

const OTHERS: &str = "smart:width=N, or intelligent as on the page [default: optimal, or entropy where that would take long]";

/// The next guess and the remaining candidates for a game played elsewhere
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes hint 0123=0b1c 1456=1b0c
  bestplay codes hint --game mastermind:4x6 --strategy minimax 0011=1b1c")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, help = strategy_help::short(OTHERS), long_help = strategy_help::long(OTHERS))]
    strategy: Option<Choice>,
    /// The seed of the random strategy
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// List every candidate, not only the first 30
    #[arg(long)]
    all: bool,
}

pub fn run(
    Args { position, strategy, seed, all }: Args,
    session: &Session,
) -> Result<Status, Error> {
    let (position, strategy) = (position.into(), strategy.unwrap_or_default());
    session.print(&HintRequest { position, strategy, seed, all }.run(&session.context())?)
}
