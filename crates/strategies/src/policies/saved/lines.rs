//! The header and the other lines of a saved strategy, each on its own.

use bestplay_engine::guessing::{Game, GameError, Guess, Step, Tree};

use super::error::{Cause, SavedError};
use super::{LIST, MAGIC, VERSION};

/// The lines that are neither blank nor comments, with their numbers.
pub(super) fn of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'))
}

pub(super) fn header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, &'a str), SavedError> {
    let first_word = |text| str::split_whitespace(text).next().unwrap_or_default();
    let header = lines.find(|&(_, text)| first_word(text).eq_ignore_ascii_case(MAGIC));
    header.ok_or(Cause::NoHeader.anywhere())
}

pub(super) fn read_header(
    text: &str,
    game: impl FnOnce(&str) -> Result<Game, GameError>,
) -> Result<Game, Cause> {
    let words: Vec<_> = text.split_whitespace().skip(1).collect();
    let (game, rest) = match words[..] {
        [VERSION, name, ref rest @ ..] => (game(name).map_err(Cause::Game)?, rest.join(" ")),
        [version, ..] if version != VERSION && version.parse::<u32>().is_ok() => {
            return Err(Cause::Version);
        }
        _ => return Err(Cause::Header),
    };
    let Some(list) = game.list() else {
        return if rest.is_empty() { Ok(game) } else { Err(Cause::Header) };
    };
    let current = list.fingerprint().to_owned();
    match rest.to_lowercase().strip_prefix(LIST).filter(|saved| !saved.contains(' ')) {
        Some(saved) if saved == current => Ok(game),
        Some(saved) => {
            let saved = saved.escape_debug().to_string();
            Err(Cause::ListChanged { list: list.name().to_owned(), saved, current })
        }
        None => Err(Cause::NoFingerprint { expected: current }),
    }
}

/// The secret that a line's last turn finds, and the turns, checked against it.
pub(super) fn read_game(game: &Game, text: &str) -> Result<(Guess, Vec<Step>), Cause> {
    let mut steps = Vec::new();
    for (number, word) in (1..).zip(text.split_whitespace()) {
        if number > Tree::MAX_GUESSES {
            return Err(Cause::TooLong);
        }
        steps.push(game.parse_step(word).map_err(|error| Cause::Turn { number, error })?);
    }
    let wins = |step: &Step| step.answer == game.win();
    let secret = match steps.split_last() {
        Some((last, rest)) if wins(last) && !rest.iter().any(wins) => last.guess,
        _ => return Err(Cause::Unfinished),
    };
    for (index, &step) in steps.iter().enumerate() {
        if game.step(step.guess, secret) != step {
            let (turn, secret) = (game.step_text(step), game.guess_text(secret));
            return Err(Cause::Misscored { turn, secret });
        }
        let illegal = |error| Cause::Turn { number: index + 1, error };
        game.check_guess(&steps[..index], step.guess).map_err(illegal)?;
    }
    Ok((secret, steps))
}
