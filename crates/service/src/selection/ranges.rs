//! Ranges of sizes in a game's name: `mastermind:3-5x4-8` is fifteen games.

use std::ops::RangeInclusive;

use bestplay_engine::guessing::Game;
use bestplay_harness::Results;

/// The names that a name stands for, shortest codes first, or `None` if it has no range.
pub fn expand(name: &str) -> Option<Vec<String>> {
    let mut parts = name.trim().splitn(3, ':');
    let (kind, size) = (parts.next()?, parts.next().filter(|size| size.contains('-'))?);
    let suffixes = parts.next().map(|suffixes| format!(":{suffixes}")).unwrap_or_default();
    let (lengths, symbols) = size.split_once(['x', 'X'])?;
    let (lengths, symbols) = (range(lengths)?, range(symbols)?);
    let sizes = lengths.flat_map(|length| symbols.clone().map(move |symbols| (length, symbols)));
    Some(sizes.map(|(length, symbols)| format!("{kind}:{length}x{symbols}{suffixes}")).collect())
}

fn range(text: &str) -> Option<RangeInclusive<u8>> {
    let (one, other) = text.split_once('-').unwrap_or((text, text));
    let (one, other): (u8, u8) = (one.parse().ok()?, other.parse().ok()?);
    Some(one.min(other)..=one.max(other))
}

/// The names with each range replaced by those of its games that have rows. One that has none is
/// left as it is, to be reported as missing.
pub fn stored_games(names: &[String], results: &[&Results]) -> Vec<String> {
    let is_stored = |name: &String| {
        let name = name.parse::<Game>().map(|game| game.to_string()).unwrap_or_default();
        results
            .iter()
            .any(|it| !it.ranking(&name).is_empty() || !it.sample_ranking(&name).is_empty())
    };
    let games = |name: &String| {
        let stored: Vec<_> = expand(name).into_iter().flatten().filter(is_stored).collect();
        if stored.is_empty() { vec![name.clone()] } else { stored }
    };
    names.iter().flat_map(games).collect()
}
