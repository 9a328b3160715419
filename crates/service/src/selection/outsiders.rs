//! The bots, functions and saved strategies that a request names.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bestplay_engine::guessing::Game;
use bestplay_harness::Bot;
use bestplay_strategies::policies::{Policy, SavedTree};
use bestplay_text::{ErrorCode, escape, normalize};

use super::{SelectionRequest, refusal};
use crate::words::Lists;
use crate::{Error, error, files};

const MAX_SAVED_BYTES: u64 = 128 << 20;

/// A strategy that is not built in.
pub struct Outsider {
    pub name: String,
    pub games: Vec<Game>,
    pub kind: Kind,
    pub(super) policy: Arc<dyn Policy>,
}

pub enum Kind {
    /// A program, with a second bot that runs the same command.
    Bot {
        twin: Arc<dyn Policy>,
    },
    /// It lives in this process, so any state that it keeps is shared by all threads.
    Function,
    Saved,
}

pub fn load(
    request: &SelectionRequest,
    games: &[Game],
    lists: &Lists,
) -> Result<Vec<Outsider>, Error> {
    let played = if games.is_empty() { vec![Game::default()] } else { games.to_vec() };
    let outsider = |(policy, kind): (Arc<dyn Policy>, _)| Outsider {
        name: normalize(policy.name().trim()),
        games: played.clone(),
        kind,
        policy,
    };
    let programs =
        bots(request)?.into_iter().zip(bots(request)?).map(|(bot, twin)| (bot, Kind::Bot { twin }));
    let functions = request.functions.iter().map(|function| (Arc::clone(function), Kind::Function));
    let mut outsiders: Vec<_> = programs.chain(functions).map(outsider).collect();
    for (name, path) in &request.saved {
        outsiders.push(saved(&normalize(name), path, games, lists)?);
    }
    for (index, outsider) in outsiders.iter().enumerate() {
        if outsiders[..index].iter().any(|earlier| earlier.name == outsider.name) {
            let name = escape::line(&outsider.name);
            return Err(error!(
                Usage,
                "{name} is given twice; give each its own name",
                "{name} задан дважды; дайте каждому своё имя",
            ));
        }
    }
    Ok(outsiders)
}

fn bots(request: &SelectionRequest) -> Result<Vec<Arc<dyn Policy>>, Error> {
    let means = |flag: &str, bot: &str| {
        let (flag, bot) = (normalize(flag.trim()), normalize(bot));
        flag == bot || flag.strip_prefix("bot:") == Some(&bot)
    };
    let is_unknown = |flag: &&String| !request.bots.iter().any(|(name, _)| means(flag, name));
    if let Some(flag) = request.deterministic.iter().find(is_unknown) {
        return Err(refusal("--deterministic", flag, "no --bot has this name"));
    }
    let time_limit = request.bot_timeout.map_or(Ok(Bot::DEFAULT_TIME_LIMIT), duration)?;
    let bot = |(name, command): &(String, String)| {
        let bot = Bot::new(&normalize(name), command)
            .map_err(|error| refusal("--bot", name, error))?
            .deterministic(request.deterministic.iter().any(|flag| means(flag, name)))
            .time_limit(time_limit);
        Ok(Arc::new(bot) as _)
    };
    request.bots.iter().map(bot).collect()
}

fn duration(seconds: f64) -> Result<Duration, Error> {
    Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero()).ok_or_else(|| {
        error!(
            Usage,
            "--bot-timeout {seconds}: write a number of seconds above 0, such as 2.5",
            "--bot-timeout {seconds}: нужно число секунд больше 0, например 2.5",
        )
    })
}

fn saved(name: &str, path: &Path, games: &[Game], lists: &Lists) -> Result<Outsider, Error> {
    let saved =
        SavedTree::parse_with(name, &files::read(path, MAX_SAVED_BYTES)?, |game| lists.find(game))
            .map_err(|error| Error::caused(ErrorCode::BadInput, error).in_file(path))?;
    let (file, game) = (files::name(path), saved.game().clone());
    if !games.is_empty() && !games.contains(&game) {
        return Err(error!(
            Usage,
            "{file} is a strategy for {game}; add --game {game}",
            "{file} — стратегия для {game}; добавьте --game {game}",
        ));
    }
    Ok(Outsider {
        name: saved.name(),
        games: vec![game],
        kind: Kind::Saved,
        policy: Arc::new(saved),
    })
}
