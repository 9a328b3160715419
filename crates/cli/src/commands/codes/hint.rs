//! `bestplay codes hint`.

use bestplay_engine::codes::Code;
use bestplay_strategies::guessers::{GuessError, Situation, Strategy, history_seed};
use serde_json::json;

use super::position::{Position, count_candidates, is_won};
use crate::failure::{ErrorCode, Failure};
use crate::output;
use crate::progress::{self, Clock};
use crate::session::Session;

/// The next guess and the remaining candidates for a game played elsewhere
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay codes hint 0123=0b1c 1456=1b0c
  bestplay codes hint --game mastermind:4x6 --strategy minimax 0011=1b1c")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    /// in-order, random, minimax, expected-size, entropy, most-parts, smart, smart:width=N or
    /// optimal [default: optimal, or entropy where that would take long]
    #[arg(long)]
    strategy: Option<Strategy>,
    /// The seed of the random strategy
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// List every candidate, not only the first 30
    #[arg(long)]
    all: bool,
}

const LISTED: usize = 30;
const PER_LINE: usize = 10;

pub fn run(args: &Args, session: &Session) -> Result<(), Failure> {
    let history = args.position.history()?;
    let strategy =
        args.strategy.unwrap_or(match Strategy::Optimal.is_practical(&history.rules()) {
            true => Strategy::Optimal,
            false => Strategy::Entropy,
        });
    let seed = history_seed(args.seed, 0, history.turns());
    let situation = Situation::new(&history, seed, &session.control);
    let guess = progress::watch("thinking", Clock::Elapsed, &session.control, |_| {
        strategy.guesser().guess(&situation)
    });
    let guess = guess.map_err(|error| match error {
        GuessError::Stopped(stopped) => stopped.into(),
        error => Failure::new(ErrorCode::StrategyFailed, error),
    })?;

    let candidates = history.candidates();
    let listed = candidates.iter().take(if args.all { usize::MAX } else { LISTED });
    let listed: Vec<_> = listed.map(Code::to_string).collect();
    if session.json {
        return output::json(&json!({
            "candidates": candidates.len(),
            "guess": guess.to_string(),
            "strategy": strategy.to_string(),
            "solved": is_won(&history),
            "listed": listed,
        }));
    }
    if is_won(&history) {
        return output::line(format_args!("Solved: the secret is {guess}."));
    }
    let mut text = format!("Guess {guess} ({strategy}).\n{}:", count_candidates(candidates.len()));
    for line in listed.chunks(PER_LINE) {
        text += &format!("\n  {}", line.join(" "));
    }
    if listed.len() < candidates.len() {
        text += &format!("\n  and {} more; --all lists them", candidates.len() - listed.len());
    }
    output::line(text)
}
