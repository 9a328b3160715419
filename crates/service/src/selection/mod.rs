//! The games and strategies that `bench` and `check` are asked for, outside ones included.

mod outsiders;
mod ranges;
mod request;

use std::sync::Arc;

use bestplay_engine::Control;
use bestplay_engine::guessing::Game;
use bestplay_harness::Settings;
use bestplay_strategies::policies::{GuessError, Policy, Recipe};
use bestplay_text::{escape, normalize};

pub use self::outsiders::Kind;
use self::outsiders::Outsider;
pub use self::ranges::stored_games;
pub use self::request::SelectionRequest;
use crate::words::Lists;
use crate::{Context, Error, Pace, error};

const DEFAULT_GAMES: [&str; 2] = ["bulls:4x10", "mastermind:4x6"];

/// A game, and the name of a strategy to play it.
pub type Pair = (Game, String);

pub struct Selection {
    pub lists: Lists,
    pub games: Vec<Game>,
    /// The names given with `--strategy`.
    pub strategies: Vec<String>,
    pub outsiders: Vec<Outsider>,
    pub repeats: Option<u32>,
    pub seed: Option<u32>,
}

impl Selection {
    pub fn new(request: &SelectionRequest, context: &Context) -> Result<Self, Error> {
        let lists = Lists::load(&request.words, context)?;
        let games = request.games.iter().map(|name| games(name, &lists, context));
        let games = distinct(games.collect::<Result<Vec<_>, _>>()?.concat());
        let strategies = request.strategies.iter().map(|name| recorded_name(name));
        let SelectionRequest { repeats, seed, .. } = *request;
        let most = Settings::MAX_REPEATS;
        if let Some(repeats) = repeats.filter(|repeats| !(1..=most).contains(repeats)) {
            return Err(error!(
                Usage,
                "--repeats {repeats}: write a number from 1 to {most}",
                "--repeats {repeats}: нужно число от 1 до {most}",
            ));
        }
        let outsiders = outsiders::load(request, &games, &lists)?;
        let selection =
            Self { lists, games, strategies: distinct(strategies), outsiders, repeats, seed };
        for name in &selection.strategies {
            selection.find(name).map_err(|cause| refusal("--strategy", name, cause))?;
        }
        if let Some(game) = selection.games.iter().find(|game| !selection.plays(game)) {
            return Err(error!(
                Usage,
                "--game {game}: none of the chosen strategies plays it",
                "--game {game}: ни одна из выбранных стратегий в неё не играет"
            ));
        }
        Ok(selection)
    }

    /// A saved strategy plays its own game only.
    fn plays(&self, game: &Game) -> bool {
        self.strategies.is_empty()
            || self.built_in().next().is_some()
            || self.outsiders.iter().any(|outsider| outsider.games.contains(game))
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

    /// The policy of a pair, named as its results will be. Settling `first=best` takes long.
    pub fn policy(&self, (game, name): &Pair, control: &Control) -> Result<Arc<dyn Policy>, Error> {
        let Some(recipe) = name.parse::<Recipe>().ok().filter(|_| self.kind(name).is_none()) else {
            return self.find(name).map_err(|cause| refusal("--strategy", name, cause));
        };
        match recipe.settle(game, control) {
            Ok(recipe) => Ok(recipe.policy().into()),
            Err(GuessError::Stopped(stopped)) => Err(stopped.into()),
            Err(error) => Err(refusal("--strategy", name, error)),
        }
    }

    /// What kind of outsider has this name, if any has.
    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.outsiders.iter().find(|outsider| outsider.name == name).map(|outsider| &outsider.kind)
    }

    /// The policy with this name, or why there is none.
    pub fn find(&self, name: &str) -> Result<Arc<dyn Policy>, String> {
        if let Some(outsider) = self.outsiders.iter().find(|outsider| outsider.name == name) {
            return Ok(Arc::clone(&outsider.policy));
        }
        match escape::line(name).split_once(':') {
            Some(("bot", own)) => Err(format!("its command is not given; add --bot {own}=COMMAND")),
            Some(("saved", own)) => Err(format!("its file is not given; add --saved {own}=FILE")),
            _ => name.parse::<Recipe>().map(|it| it.policy().into()).map_err(|e| e.to_string()),
        }
    }

    /// Everything that a run of this selection plays.
    pub fn pairs(&self, context: &Context) -> Vec<Pair> {
        let own_games = self.outsiders.iter().flat_map(|outsider| outsider.games.clone());
        let mut games = distinct(self.games.iter().cloned().chain(own_games));
        if games.is_empty() {
            games.extend(DEFAULT_GAMES.map(|game| game.parse::<Game>().expect("a legal game")));
        }
        games.iter().flat_map(|game| self.pairs_on(game, context)).collect()
    }

    /// What a run plays on one game. It says what it leaves out.
    pub fn pairs_on(&self, game: &Game, context: &Context) -> Vec<Pair> {
        let mut names = self.built_in().cloned().collect::<Vec<_>>();
        for strategy in Recipe::all().into_iter().filter(|_| self.strategies.is_empty()) {
            if strategy.is_practical(game) {
                names.push(strategy.to_string());
            } else {
                context.note(format_args!(
                    "{strategy} is left out of {game}, where it may take very long; \
                     --strategy {strategy} runs it"
                ));
            }
        }
        let playing = self.outsiders.iter().filter(|outsider| outsider.games.contains(game));
        names.extend(playing.map(|outsider| outsider.name.clone()));
        names.into_iter().map(|name| (game.clone(), name)).collect()
    }

    /// The built-in strategies among those named.
    pub fn built_in(&self) -> impl Iterator<Item = &String> {
        self.strategies.iter().filter(|name| name.parse::<Recipe>().is_ok())
    }
}

/// The games of a name that may have ranges. It says which sizes are no game.
pub fn games(name: &str, lists: &Lists, context: &Context) -> Result<Vec<Game>, Error> {
    const MOST_NAMED: usize = 6;
    let names = ranges::expand(name).unwrap_or_else(|| vec![name.to_owned()]);
    let (legal, mut illegal): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|it| lists.find(it).is_ok());
    if let Some(error) = illegal.first().and_then(|first| lists.game(first).err()) {
        if legal.is_empty() {
            return Err(error);
        }
        let count = illegal.len();
        illegal.truncate(MOST_NAMED);
        illegal.extend((count > MOST_NAMED).then(|| format!("and {} more", count - MOST_NAMED)));
        context.note(format_args!(
            "these sizes are no game, and are left out: {} ({error})",
            illegal.join(", ")
        ));
    }
    legal.iter().map(|name| lists.game(name)).collect()
}

/// A search spends its time before it finds any secret; the other strategies spend it on each.
pub fn pace(name: &str) -> Pace {
    if name.parse::<Recipe>().is_ok_and(|it| it.built_in().searches()) {
        Pace::Uneven
    } else {
        Pace::Even
    }
}

pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// A strategy's name as results have it.
fn recorded_name(name: &str) -> String {
    name.parse::<Recipe>().map_or_else(|_| normalize(name.trim()), |it| it.to_string())
}

fn refusal(flag: &str, value: &str, cause: impl std::fmt::Display) -> Error {
    Error::usage(format_args!("{flag} {}: {cause}", escape::excerpt(value)))
}
