//! Wordle's colours: greens first, then yellows from the left while the secret has copies left.

use std::array::from_fn;

use super::{AnswerRule, BLOCK, Letter};
use crate::guessing::{Demand, StepError, WordList};

const BLACK: u16 = 0;
pub const YELLOW: u16 = 1;
pub const GREEN: u16 = 2;

/// Stands for a letter of the secret that is used up; no alphabet reaches it.
const USED: Letter = Letter::MAX;

/// An answer is its colours as a number in base 3, the first place highest.
pub struct Wordle;

/// The colour of each place.
pub fn colours(guess: &[Letter], secret: &[Letter]) -> impl Iterator<Item = u16> {
    let mut unmarked = [USED; WordList::MAX_LENGTH];
    for (slot, (&ours, &theirs)) in unmarked.iter_mut().zip(guess.iter().zip(secret)) {
        *slot = if ours == theirs { USED } else { theirs };
    }
    guess.iter().zip(secret).map(move |(ours, theirs)| {
        if ours == theirs {
            return GREEN;
        }
        unmarked.iter_mut().find(|letter| *letter == ours).map_or(BLACK, |copy| {
            *copy = USED;
            YELLOW
        })
    })
}

/// Folds [`colours`] into a number for each secret of a block.
#[inline(always)]
pub fn colours_of_block(
    guess: &[Letter],
    secrets: &[[Letter; BLOCK]],
    fold: impl Fn(u16, u16) -> u16,
) -> [u16; BLOCK] {
    let mut answers = [0; BLOCK];
    for (place, (&letter, here)) in guess.iter().zip(secrets).enumerate() {
        // The secret's copies, less its greens to the right and the guess's copies to the left.
        let mut left = [0i16; BLOCK];
        for (other, (&ours, row)) in guess.iter().zip(secrets).enumerate() {
            if ours != letter {
                left = from_fn(|lane| left[lane] + i16::from(row[lane] == letter));
            } else if other < place {
                left = from_fn(|lane| left[lane] - i16::from(row[lane] != letter));
            }
        }
        answers = from_fn(|lane| {
            let colour = if here[lane] == letter { GREEN } else { u16::from(left[lane] > 0) };
            fold(answers[lane], colour)
        });
    }
    answers
}

fn unpack(answer: u16, length: usize) -> impl Iterator<Item = u16> + Clone {
    (0..length as u32).rev().map(move |place| answer / 3u16.pow(place) % 3)
}

impl AnswerRule for Wordle {
    fn name(&self) -> &str {
        "wordle"
    }

    fn answers(&self, length: usize) -> usize {
        3usize.pow(length as u32)
    }

    fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16 {
        colours(guess, secret).fold(0, |answer, colour| 3 * answer + colour)
    }

    fn write(&self, answer: u16, length: usize) -> String {
        unpack(answer, length).map(|colour| ['b', 'y', 'g'][usize::from(colour)]).collect()
    }

    fn read(&self, text: &str, length: usize) -> Result<u16, StepError> {
        // Blue and orange are the game's high-contrast squares.
        let colour = |mark: char| match mark.to_ascii_lowercase() {
            'b' | '.' | '-' | '_' | '0' | '⬛' | '⬜' => Some(BLACK),
            'y' | '1' | '🟨' | '🟦' => Some(YELLOW),
            'g' | '2' | '🟩' | '🟧' => Some(GREEN),
            _ => None,
        };
        let marks = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{fe0f}');
        match marks.map(colour).collect::<Option<Vec<_>>>() {
            Some(colours) if colours.len() == length => {
                Ok(colours.iter().fold(0, |answer, colour| 3 * answer + colour))
            }
            _ => Err(StepError::Answer(format!(
                "an answer is {length} colours: g for green, y for yellow, and b or . for black"
            ))),
        }
    }

    fn check(&self, answer: u16, length: usize) -> Result<(), StepError> {
        if unpack(answer, length).filter(|&colour| colour != GREEN).eq([YELLOW]) {
            let why = "this answer cannot occur: when all the other places are green, a yellow \
                       letter has nowhere to move";
            return Err(StepError::Answer(why.to_owned()));
        }
        Ok(())
    }

    fn demands(&self, guess: &[Letter], answer: u16) -> Option<Vec<Demand>> {
        let marked = guess.iter().copied().zip(unpack(answer, guess.len()));
        let shown = |letter| marked.clone().filter(|it| it.0 == letter && it.1 != BLACK).count();
        let demand = |(place, (letter, colour))| match colour {
            GREEN => Some(Demand::Keep { place, letter }),
            YELLOW => Some(Demand::Hold { letter, copies: shown(letter) }),
            _ => None,
        };
        Some(marked.clone().enumerate().filter_map(demand).collect())
    }

    fn answer_block(&self, guess: &[Letter], secrets: &[[Letter; BLOCK]]) -> [u16; BLOCK] {
        colours_of_block(guess, secrets, |answer, colour| 3 * answer + colour)
    }
}
