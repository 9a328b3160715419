//! The bots and the saved strategies that the flags name.

use std::path::Path;
use std::sync::Arc;

use bestplay_engine::codes::Rules;
use bestplay_harness::Bot;
use bestplay_strategies::guessers::{Guesser, Saved};
use bestplay_text::{escape, normalize};

use super::{SelectionArgs, usage};
use crate::failure::{ErrorCode, Failure};
use crate::files;

const MAX_SAVED_BYTES: u64 = 128 << 20;

/// A bot or a saved strategy.
pub struct Outsider {
    pub name: String,
    pub games: Vec<Rules>,
    pub(super) guesser: Arc<dyn Guesser>,
}

pub fn load(args: &SelectionArgs) -> Result<Vec<Outsider>, Failure> {
    let mut outsiders = bots(args)?;
    for (name, path) in &args.saved {
        outsiders.push(saved(name, path.as_ref(), &args.games)?);
    }
    for (index, outsider) in outsiders.iter().enumerate() {
        if outsiders[..index].iter().any(|earlier| earlier.name == outsider.name) {
            let name = escape::line(&outsider.name);
            return Err(usage(format!("{name} is given twice; give each its own name")));
        }
    }
    Ok(outsiders)
}

fn bots(args: &SelectionArgs) -> Result<Vec<Outsider>, Failure> {
    let means = |flag: &str, bot: &str| {
        let flag = normalize(flag.trim());
        flag == bot || flag.strip_prefix("bot:") == Some(bot)
    };
    let is_unknown = |flag: &&String| !args.bots.iter().any(|(name, _)| means(flag, name));
    if let Some(flag) = args.deterministic.iter().find(is_unknown) {
        return Err(usage(format!(
            "--deterministic {}: no --bot has this name",
            escape::line(flag)
        )));
    }
    let games = if args.games.is_empty() { vec![Rules::default()] } else { args.games.clone() };
    let bot = |(name, command): &(String, String)| {
        let bot = Bot::new(name, command)
            .map_err(|error| usage(format!("--bot {}: {error}", escape::line(name))))?
            .deterministic(args.deterministic.iter().any(|flag| means(flag, name)))
            .time_limit(args.bot_timeout.unwrap_or(Bot::DEFAULT_TIME_LIMIT));
        Ok(Outsider { name: bot.name(), games: games.clone(), guesser: Arc::new(bot) })
    };
    args.bots.iter().map(bot).collect()
}

fn saved(name: &str, path: &Path, games: &[Rules]) -> Result<Outsider, Failure> {
    let file = files::name(path);
    let saved = Saved::parse(name, &files::read(path, MAX_SAVED_BYTES)?)
        .map_err(|error| Failure::new(ErrorCode::BadInput, format_args!("{file}: {error}")))?;
    let game = saved.rules();
    if !games.is_empty() && !games.contains(&game) {
        return Err(usage(format!("{file} is a strategy for {game}; add --game {game}")));
    }
    Ok(Outsider { name: saved.name(), games: vec![game], guesser: Arc::new(saved) })
}
