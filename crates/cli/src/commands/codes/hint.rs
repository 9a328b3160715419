//! `bestplay codes hint`.

use bestplay_service::Error;
use bestplay_service::codes::{Choice, HintRequest};

use super::shared::{GameArgs, TURNS_HELP};
use crate::output::Status;
use crate::session::Session;
use crate::strategy_help;

const OTHERS: &str = "smart:width=N, or intelligent as on the page [default: optimal, or entropy where that would take long]";

/// The next guess and the remaining candidates for a game played elsewhere
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes hint 0123=0b1c 1456=1b0c
  bestplay codes hint --game mastermind:4x6 --strategy minimax 0011=1b1c
  bestplay codes hint --game wordle:en crane=bybbg")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(value_name = "TURN", help = TURNS_HELP)]
    turns: Vec<String>,
    #[arg(long, help = strategy_help::short(OTHERS), long_help = strategy_help::long(OTHERS))]
    strategy: Option<Choice>,
    /// The seed of the random strategy
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// List every candidate, not only the first 30
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { game, turns, strategy, seed, all } = args;
    let (played, strategy) = (game.after(turns), strategy.unwrap_or_default());
    session.print(&HintRequest { played, strategy, seed, all }.run(&session.context())?)
}
