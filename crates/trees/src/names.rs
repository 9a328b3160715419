//! The players' names and the keywords of outlines and tables, in any letter case.

use bestplay_text::escape::excerpt;

use crate::error::Problem;
use crate::game::MAX_PLAYERS;

/// The index of the name that is `wanted`, preferably in the same letter case.
pub fn find_name(names: &[impl AsRef<str>], wanted: &str) -> Option<usize> {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
    }
    let names = || names.iter().map(AsRef::as_ref);
    (names().position(|name| name == wanted))
        .or_else(|| names().position(|name| folded(name).eq(folded(wanted))))
}

/// Whether `word` is one of the lower-case `words`, in any letter case.
pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// Refuses a list of players in which a name would not find one player.
pub fn check_players(names: &[&str]) -> Result<(), Problem> {
    if names.len() > MAX_PLAYERS {
        return Err(Problem::TooManyPlayers);
    }
    match (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
        Some(index) => Err(Problem::RepeatedPlayer(excerpt(names[index]))),
        None => Ok(()),
    }
}
