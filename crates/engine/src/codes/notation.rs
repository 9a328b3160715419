//! The ways in which people write a turn.

use std::str::FromStr;

use super::{Feedback, FeedbackError, Turn};

/// The guess and the answer, which stand on either side of `=` or else of the first space.
pub(crate) fn split_turn(text: &str) -> Option<(&str, &str)> {
    text.split_once('=').or_else(|| text.trim().split_once(char::is_whitespace))
}

/// The Latin letter that a Cyrillic one looks like; any other character stays.
pub(crate) fn latin(letter: char) -> char {
    match letter {
        'а' | 'А' => 'a',
        'в' | 'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'к' | 'К' => 'k',
        other => other,
    }
}

/// What follows a number in an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Bulls,
    Cows,
    /// The letter `b`: bulls beside `c`, and cows beside `a`.
    B,
    /// The letter `a`, which is bulls.
    A,
    /// A letter that stands for cows.
    C,
    None,
}

impl Mark {
    fn of(word: &str) -> Option<Self> {
        Some(match word {
            "" => Self::None,
            "bull" | "bulls" | "бык" | "быка" | "быков" => Self::Bulls,
            "cow" | "cows" | "корова" | "коровы" | "корову" | "коров" => {
                Self::Cows
            }
            _ => match word.chars().map(latin).collect::<String>().as_str() {
                "a" => Self::A,
                "b" | "б" => Self::B,
                "c" | "k" => Self::C,
                _ => return None,
            },
        })
    }
}

/// Each number of an answer with its mark, if the text holds nothing else.
pub(crate) fn marked_counts(text: &str) -> Option<Vec<(u8, Mark)>> {
    let text = text.to_lowercase();
    let (mut rest, mut counts) = (text.trim(), Vec::new());
    loop {
        let (number, after) = take_while(rest, |c| c == '+' || c.is_ascii_digit());
        let (word, after) = take_while(after, char::is_alphabetic);
        counts.push((number.parse().ok()?, Mark::of(word)?));
        if after.is_empty() {
            return Some(counts);
        }
        let joined = [",", "and", "и"].into_iter().find_map(|joint| after.strip_prefix(joint));
        rest = joined.unwrap_or(after).trim_start();
    }
}

fn take_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    let (taken, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
    (taken, rest.trim_start())
}

impl FromStr for Feedback {
    type Err = FeedbackError;

    fn from_str(text: &str) -> Result<Self, FeedbackError> {
        use Mark::*;
        match marked_counts(text).ok_or(FeedbackError::Syntax)?[..] {
            [(bulls, Bulls | B), (cows, Cows | C)]
            | [(cows, Cows | C), (bulls, Bulls | B)]
            | [(bulls, A), (cows, B)]
            | [(bulls, None), (cows, None)] => Ok(Self::new(bulls, cows)),
            [(bulls, Bulls)] => Ok(Self::new(bulls, 0)),
            [(cows, Cows)] => Ok(Self::new(0, cows)),
            [(count, B)] => Err(FeedbackError::LoneB { count }),
            _ => Err(FeedbackError::Syntax),
        }
    }
}

impl Turn {
    /// Whether the text of a turn gives its answer as two bare numbers, as `0123=2,1` does. They
    /// are read as bulls and cows, which is worth saying: some people write other pairs.
    pub fn is_bare_pair(text: &str) -> bool {
        let counts = split_turn(text).and_then(|(_, answer)| marked_counts(answer));
        matches!(counts.as_deref(), Some([(_, Mark::None), (_, Mark::None)]))
    }
}
