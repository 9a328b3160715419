//! The games and strategies that `bench` and `check` are asked for, outside ones included.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bestplay_engine::codes::Rules;
use bestplay_harness::{Bot, Settings};
use bestplay_strategies::guessers::{Guesser, Saved, Strategy};
use bestplay_text::escape;
use clap::value_parser;

use crate::failure::{ErrorCode, Failure};
use crate::{files, output};

const DEFAULT_GAMES: [&str; 2] = ["bulls:4x10", "mastermind:4x6"];
const MAX_SAVED_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct SelectionArgs {
    /// A code game: bulls:4x10, bulls:4x10:no-leading-zero, mastermind:4x6, ... (repeatable)
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<Rules>,
    /// in-order, random, minimax, expected-size, entropy, most-parts, smart[:width=N], optimal,
    /// bot:NAME or saved:NAME (repeatable)
    #[arg(long = "strategy", value_name = "STRATEGY", value_parser = strategy_name)]
    strategies: Vec<String>,
    /// How often to play whatever depends on the seed [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Settings::MAX_REPEATS)))]
    repeats: Option<u32>,
    /// The seed of all randomness, below 2^32 [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// A program that answers each line with a guess, run without a shell (repeatable)
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = named)]
    bots: Vec<(String, String)>,
    /// This bot ignores the seed, so one repeat is enough (repeatable)
    #[arg(long, value_name = "NAME")]
    deterministic: Vec<String>,
    /// The time that a bot has for each guess, starting up included [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    bot_timeout: Option<Duration>,
    /// A strategy file from `codes optimal --save` (repeatable)
    #[arg(long, value_name = "NAME=FILE", value_parser = named)]
    saved: Vec<(String, String)>,
}

/// A game, and the name of a strategy to play it.
pub type Pair = (Rules, String);

pub struct Selection {
    pub games: Vec<Rules>,
    /// The names given with `--strategy`.
    pub strategies: Vec<String>,
    pub outsiders: Vec<Outsider>,
    pub repeats: Option<u32>,
    pub seed: Option<u32>,
}

/// A bot or a saved strategy.
pub struct Outsider {
    pub name: String,
    pub games: Vec<Rules>,
    guesser: Arc<dyn Guesser>,
}

impl Selection {
    pub fn new(args: SelectionArgs) -> Result<Self, Failure> {
        let mut outsiders = bots(&args)?;
        for (name, path) in &args.saved {
            outsiders.push(saved(name, path.as_ref(), &args.games)?);
        }
        for (index, outsider) in outsiders.iter().enumerate() {
            if outsiders[..index].iter().any(|earlier| earlier.name == outsider.name) {
                let name = escape::line(&outsider.name);
                return Err(usage(format!("{name} is given twice; give each its own name")));
            }
        }
        let SelectionArgs { games, strategies, repeats, seed, .. } = args;
        let selection = Self {
            games: distinct(games),
            strategies: distinct(strategies),
            outsiders,
            repeats,
            seed,
        };
        for name in &selection.strategies {
            selection
                .find(name)
                .map_err(|cause| usage(format!("--strategy {}: {cause}", escape::line(name))))?;
        }
        Ok(selection)
    }

    /// Whether any game or strategy is named.
    pub fn is_given(&self) -> bool {
        !(self.games.is_empty() && self.strategies.is_empty() && self.outsiders.is_empty())
    }

    /// The repeats and the seed that were given, and otherwise those of `fallback`.
    pub fn settings(&self, mut fallback: Settings) -> Settings {
        fallback.repeats = self.repeats.unwrap_or(fallback.repeats);
        fallback.seed = self.seed.unwrap_or(fallback.seed);
        fallback
    }

    /// The guesser of a name that [`find`](Self::find) has accepted, as it has those of all pairs.
    pub fn guesser(&self, name: &str) -> Arc<dyn Guesser> {
        self.find(name).expect("the name was checked")
    }

    /// The guesser with this name, or why there is none.
    pub fn find(&self, name: &str) -> Result<Arc<dyn Guesser>, String> {
        if let Some(outsider) = self.outsiders.iter().find(|outsider| outsider.name == name) {
            return Ok(Arc::clone(&outsider.guesser));
        }
        match escape::line(name).split_once(':') {
            Some(("bot", own)) => Err(format!("its command is not given; add --bot {own}=COMMAND")),
            Some(("saved", own)) => Err(format!("its file is not given; add --saved {own}=FILE")),
            _ => name.parse::<Strategy>().map(|it| it.guesser().into()).map_err(|e| e.to_string()),
        }
    }

    /// Everything that a run of this selection plays.
    pub fn pairs(&self) -> Vec<Pair> {
        let own_games = self.outsiders.iter().flat_map(|outsider| outsider.games.clone());
        let mut games = distinct(self.games.iter().copied().chain(own_games));
        if games.is_empty() {
            games.extend(DEFAULT_GAMES.map(|game| game.parse::<Rules>().expect("a legal game")));
        }
        games.into_iter().flat_map(|game| self.pairs_on(game)).collect()
    }

    /// What a run plays on one game. It says what it leaves out.
    pub fn pairs_on(&self, game: Rules) -> Vec<Pair> {
        let mut names = self.built_in().cloned().collect::<Vec<_>>();
        for strategy in Strategy::all().into_iter().filter(|_| self.strategies.is_empty()) {
            if strategy.is_practical(&game) {
                names.push(strategy.to_string());
            } else {
                output::note(format_args!(
                    "note: {strategy} is left out of {game}, where it may take very long; \
                     --strategy {strategy} runs it"
                ));
            }
        }
        let playing = self.outsiders.iter().filter(|outsider| outsider.games.contains(&game));
        names.extend(playing.map(|outsider| outsider.name.clone()));
        names.into_iter().map(|name| (game, name)).collect()
    }

    /// The built-in strategies among those named.
    pub fn built_in(&self) -> impl Iterator<Item = &String> {
        self.strategies.iter().filter(|name| name.parse::<Strategy>().is_ok())
    }
}

fn bots(args: &SelectionArgs) -> Result<Vec<Outsider>, Failure> {
    let means =
        |flag: &str, bot: &str| [Some(flag.trim()), flag.strip_prefix("bot:")].contains(&Some(bot));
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

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

fn usage(message: String) -> Failure {
    Failure::new(ErrorCode::Usage, message)
}

fn strategy_name(text: &str) -> Result<String, String> {
    match text.parse::<Strategy>() {
        Ok(strategy) => Ok(strategy.to_string()),
        Err(_) if text.starts_with("bot:") || text.starts_with("saved:") => Ok(text.trim().into()),
        Err(error) => Err(error.to_string()),
    }
}

fn named(text: &str) -> Result<(String, String), &'static str> {
    // A name may itself begin with `=`.
    let equals = text.char_indices().skip(1).find(|&(_, c)| c == '=');
    match equals.map(|(at, _)| (text[..at].trim(), &text[at + 1..])) {
        Some((name, value)) if !name.is_empty() && !value.trim().is_empty() => {
            Ok((name.to_owned(), value.to_owned()))
        }
        _ => Err("write a name, then `=`, then the command or the file"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 2.5")
}
