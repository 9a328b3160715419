//! The flags that choose games and strategies.

use std::time::Duration;

use bestplay_engine::codes::Rules;
use bestplay_harness::Settings;
use bestplay_strategies::guessers::Strategy;
use bestplay_text::normalize;
use clap::value_parser;

#[derive(clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct SelectionArgs {
    /// A code game: bulls:4x10, bulls:4x10:no-leading-zero, mastermind:4x6, ... (repeatable)
    #[arg(long = "game", value_name = "GAME")]
    pub(super) games: Vec<Rules>,
    /// in-order, random, minimax, expected-size, entropy, most-parts, smart[:width=N], optimal,
    /// bot:NAME or saved:NAME (repeatable)
    #[arg(long = "strategy", value_name = "STRATEGY", value_parser = strategy_name)]
    pub(super) strategies: Vec<String>,
    /// How often to play whatever depends on the seed [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Settings::MAX_REPEATS)))]
    pub(super) repeats: Option<u32>,
    /// The seed of all randomness, below 2^32 [default: 1]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u32>,
    /// A program that answers each line with a guess, run without a shell (repeatable)
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = named)]
    pub(super) bots: Vec<(String, String)>,
    /// This bot ignores the seed, so one repeat is enough (repeatable)
    #[arg(long, value_name = "NAME")]
    pub(super) deterministic: Vec<String>,
    /// The time that a bot has for each guess, starting up included [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) bot_timeout: Option<Duration>,
    /// A strategy file from `codes optimal --save` (repeatable)
    #[arg(long, value_name = "NAME=FILE", value_parser = named)]
    pub(super) saved: Vec<(String, String)>,
}

fn strategy_name(text: &str) -> Result<String, String> {
    match text.parse::<Strategy>() {
        Ok(strategy) => Ok(strategy.to_string()),
        Err(_) if text.starts_with("bot:") || text.starts_with("saved:") => {
            Ok(normalize(text.trim()))
        }
        Err(error) => Err(error.to_string()),
    }
}

fn named(text: &str) -> Result<(String, String), &'static str> {
    // A name may itself begin with `=`.
    let equals = text.char_indices().skip(1).find(|&(_, c)| c == '=');
    match equals.map(|(at, _)| (text[..at].trim(), &text[at + 1..])) {
        Some((name, value)) if !name.is_empty() && !value.trim().is_empty() => {
            Ok((normalize(name), value.to_owned()))
        }
        _ => Err("write a name, then `=`, then the command or the file"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 2.5")
}
