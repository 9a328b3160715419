//! The bots, functions and saved strategies that a request names.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bestplay_engine::codes::Rules;
use bestplay_harness::Bot;
use bestplay_strategies::guessers::{Guesser, Saved};
use bestplay_text::{ErrorCode, escape, normalize};

use super::{SelectionRequest, refusal};
use crate::{Error, error, files};

const MAX_SAVED_BYTES: u64 = 128 << 20;

/// A strategy that is not built in.
pub struct Outsider {
    pub name: String,
    pub games: Vec<Rules>,
    pub(super) guesser: Arc<dyn Guesser>,
}

pub fn load(request: &SelectionRequest, games: &[Rules]) -> Result<Vec<Outsider>, Error> {
    let played = if games.is_empty() { vec![Rules::default()] } else { games.to_vec() };
    let outsider = |guesser: Arc<dyn Guesser>| Outsider {
        name: guesser.name(),
        games: played.clone(),
        guesser,
    };
    let programs = bots(request)?.into_iter().chain(request.functions.iter().cloned());
    let mut outsiders: Vec<_> = programs.map(outsider).collect();
    for (name, path) in &request.saved {
        outsiders.push(saved(&normalize(name), path, games)?);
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

fn bots(request: &SelectionRequest) -> Result<Vec<Arc<dyn Guesser>>, Error> {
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

fn saved(name: &str, path: &Path, games: &[Rules]) -> Result<Outsider, Error> {
    let saved = Saved::parse(name, &files::read(path, MAX_SAVED_BYTES)?)
        .map_err(|error| Error::caused(ErrorCode::BadInput, error).in_file(path))?;
    let (file, game) = (files::name(path), saved.rules());
    if !games.is_empty() && !games.contains(&game) {
        return Err(error!(
            Usage,
            "{file} is a strategy for {game}; add --game {game}",
            "{file} — стратегия для {game}; добавьте --game {game}",
        ));
    }
    Ok(Outsider { name: saved.name(), games: vec![game], guesser: Arc::new(saved) })
}
