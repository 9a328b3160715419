//! Payoffs and probabilities as a student types them.

use bestplay_engine::tree::{Limit, Number};
use bestplay_text::escape::excerpt;
use bestplay_text::sheet::{DecimalMark, plain_number};

use super::{Blame, blame};
use crate::error::Problem;
use crate::game::MAX_PLAYERS;

/// A payoff such as `1.5` shows that the point in `1.000` is a decimal one too. A comma shows
/// nothing, as it also parts payoffs.
pub fn decimal_mark<'a>(nodes: impl Iterator<Item = &'a str>) -> Option<DecimalMark> {
    let pointed = nodes.filter(|node| node.contains('.'));
    let pieces = pointed.flat_map(|node| node.split(|c: char| c != '.' && !c.is_ascii_digit()));
    pieces.filter_map(DecimalMark::shown_by).find(|&mark| mark == DecimalMark::Point)
}

/// Reads `3, 1`, `(3; 1,5)`, `3 1` or `3,1`.
pub fn payoffs(
    text: &str,
    players: usize,
    mark: Option<DecimalMark>,
) -> Result<Vec<Number>, Blame<'_>> {
    let text = without_brackets(text).unwrap_or(text).trim();
    let is_spaced_comma = |&(at, _): &(usize, &str)| {
        text[..at].ends_with(char::is_whitespace) || text[at + 1..].starts_with(char::is_whitespace)
    };
    // A comma or a space before `000` or `05` is part of a number.
    let pads = |rest: &str| matches!(rest.as_bytes(), [b'0', b'0'..=b'9', ..]);
    // The clearest separator that is present is the only one, so a slip is never read two ways.
    let cuts: Box<dyn Iterator<Item = (usize, &str)>> = if text.contains(';') {
        Box::new(text.match_indices(';'))
    } else if text.match_indices(',').any(|comma| is_spaced_comma(&comma)) {
        Box::new(text.match_indices(',').filter(is_spaced_comma))
    } else if players == 1 {
        Box::new(std::iter::empty())
    } else if text.contains(char::is_whitespace) {
        let ends_word = move |&(at, space): &(usize, &str)| {
            !text[..at].ends_with(char::is_whitespace) && !pads(&text[at + space.len()..])
        };
        Box::new(text.match_indices(char::is_whitespace).filter(ends_word))
    } else {
        Box::new(text.match_indices(',').filter(move |&(at, _)| !pads(&text[at + 1..])))
    };
    let mut start = 0;
    let pieces = cuts.chain([(text.len(), "")]).take(MAX_PLAYERS + 1).map(|(at, separator)| {
        let piece = &text[start..at];
        start = at + separator.len();
        piece.trim()
    });
    pieces.map(|piece| number(piece, mark)).collect()
}

/// The name and the probability of each chance move.
pub fn lottery<'a>(
    moves: impl Iterator<Item = &'a str>,
) -> Result<Vec<(&'a str, Number)>, Blame<'a>> {
    let mut bytes = 0;
    let within_limit = |text| {
        let (name, share) = chance_move(text)?;
        bytes += share.bytes();
        if bytes > Limit::Bytes.value() {
            Err(blame(text, Limit::Bytes))
        } else {
            Ok((name, share))
        }
    };
    moves.map(within_limit).collect()
}

/// Reads `heads (1/2)`, `0.5 heads`, `heads 50%` or `1/2`.
fn chance_move(text: &str) -> Result<(&str, Number), Blame<'_>> {
    let is_numeric =
        |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit() || "-.".contains(c));
    let bracketed = text
        .rfind(['(', '['])
        .and_then(|at| Some((&text[..at], without_brackets(&text[at..])?.trim())));
    // The space in `25 %` parts nothing.
    let spaces = text.match_indices(char::is_whitespace).map(|(at, _)| text.split_at(at));
    let mut cuts = spaces.filter(|(_, after)| !after.trim_start().starts_with('%'));
    let (first, after) = cuts.clone().next().unwrap_or((text, ""));
    let last = cuts.next_back().map(|(before, last)| (before, last.trim_start()));
    let mut ends = [Some((after, first)), last];
    // In `0 1/2`, the whole number is the name.
    ends.sort_by_key(|end| !end.is_some_and(|(_, share)| share.contains(['/', '%', '.', ','])));
    let (name, share) = [bracketed, ends[0], ends[1]]
        .into_iter()
        .flatten()
        .find(|(_, share)| is_numeric(share))
        .ok_or_else(|| blame(text, Problem::NoProbability))?;
    // No probability is a thousand.
    let number = |text| number(text, Some(DecimalMark::Point));
    let share = match share.strip_suffix('%') {
        Some(percent) => &number(percent)? * &"0.01".parse().expect("it is a number"),
        None => number(share)?,
    };
    Ok((name.trim(), share))
}

fn number(text: &str, mark: Option<DecimalMark>) -> Result<Number, Blame<'_>> {
    let mark = mark.filter(|_| !text.contains(','));
    let plain =
        plain_number(text, mark).map_err(|error| blame(text, Problem::LocalNumber(error)))?;
    plain.parse().map_err(|error| blame(text, Problem::Number(excerpt(text), error)))
}

fn without_brackets(text: &str) -> Option<&str> {
    text.strip_prefix(['(', '['])?.strip_suffix([')', ']'])
}
