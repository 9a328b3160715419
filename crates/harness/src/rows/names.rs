//! One spelling for each game and strategy, and the order in which names are listed.

use std::sync::LazyLock;

use bestplay_engine::guessing::Game;
use bestplay_strategies::players::Player;
use bestplay_strategies::policies::{BuiltIn, Recipe};
use bestplay_text::normalize;

/// A game as bestplay writes it. One that a later release added is kept as it is.
pub(crate) fn game_name(text: &str) -> String {
    match text.parse::<Game>() {
        Ok(game) => game.to_string(),
        Err(_) if Game::list_name(text).is_some() => text.to_lowercase(),
        Err(_) => text.to_owned(),
    }
}

/// A strategy as bestplay writes it. An outside strategy keeps the letter case of its own name.
pub(crate) fn strategy_name(text: &str) -> String {
    let text = &normalize(text.trim());
    match (text.parse::<Recipe>(), text.split_once(':')) {
        (Ok(strategy), _) => strategy.to_string(),
        (_, Some((kind, name))) if matches!(&*kind.to_lowercase(), "bot" | "saved") => {
            format!("{}:{name}", kind.to_lowercase())
        }
        _ => text.clone(),
    }
}

/// Sorts the numbers within names by value: `2x9` comes before `2x10`.
pub(crate) fn natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend([b'0', u8::try_from(run.len()).unwrap_or(u8::MAX)]);
        }
        key.extend(run);
    }
    key
}

/// The built-in strategies in their own order, whatever their parameters, and then the others.
pub(crate) fn strategy_order(name: &str) -> (usize, Vec<u8>) {
    let same_family = |known: &BuiltIn| Some(known.name) == name.split(':').next();
    (BuiltIn::all().iter().position(same_family).unwrap_or(usize::MAX), natural_order(name))
}

/// The players, strongest first.
pub(crate) fn player_order(name: &str) -> (usize, String) {
    static PLAYERS: LazyLock<Vec<String>> =
        LazyLock::new(|| Player::all().iter().map(ToString::to_string).collect());
    (PLAYERS.iter().position(|known| known == name).unwrap_or(usize::MAX), name.to_owned())
}
