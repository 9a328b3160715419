//! The games and strategies that `bench` and `check` are asked for, outside ones included.

mod outsiders;
mod request;

use std::sync::Arc;

use bestplay_engine::codes::Rules;
use bestplay_harness::Settings;
use bestplay_strategies::guessers::{Guesser, Strategy};
use bestplay_text::{escape, normalize};

use self::outsiders::Outsider;
pub use self::request::SelectionRequest;
use crate::{Context, Error, error};

const DEFAULT_GAMES: [&str; 2] = ["bulls:4x10", "mastermind:4x6"];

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

impl Selection {
    pub fn new(request: &SelectionRequest) -> Result<Self, Error> {
        let game = |name: &String| name.parse().map_err(|error| refusal("--game", name, error));
        let games = distinct(request.games.iter().map(game).collect::<Result<Vec<_>, _>>()?);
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
        let outsiders = outsiders::load(request, &games)?;
        let selection = Self { games, strategies: distinct(strategies), outsiders, repeats, seed };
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
    fn plays(&self, game: &Rules) -> bool {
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
    pub fn pairs(&self, context: &Context) -> Vec<Pair> {
        let own_games = self.outsiders.iter().flat_map(|outsider| outsider.games.clone());
        let mut games = distinct(self.games.iter().copied().chain(own_games));
        if games.is_empty() {
            games.extend(DEFAULT_GAMES.map(|game| game.parse::<Rules>().expect("a legal game")));
        }
        games.into_iter().flat_map(|game| self.pairs_on(game, context)).collect()
    }

    /// What a run plays on one game. It says what it leaves out.
    pub fn pairs_on(&self, game: Rules, context: &Context) -> Vec<Pair> {
        let mut names = self.built_in().cloned().collect::<Vec<_>>();
        for strategy in Strategy::all().into_iter().filter(|_| self.strategies.is_empty()) {
            if strategy.is_practical(&game) {
                names.push(strategy.to_string());
            } else {
                context.note(format_args!(
                    "{strategy} is left out of {game}, where it may take very long; \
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

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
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
    name.parse::<Strategy>().map_or_else(|_| normalize(name.trim()), |it| it.to_string())
}

fn refusal(flag: &str, value: &str, cause: impl std::fmt::Display) -> Error {
    Error::usage(format_args!("{flag} {}: {cause}", escape::excerpt(value)))
}
