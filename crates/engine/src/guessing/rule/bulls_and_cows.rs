//! Bulls and cows, with repeated symbols matched once each, as in Mastermind.

use super::wordle::{GREEN, YELLOW, colours, colours_of_block};
use super::{AnswerRule, BLOCK, Letter};
use crate::codes::{Feedback, FeedbackError};
use crate::guessing::StepError;

/// Answers are numbered by bulls and then by cows, as [`Feedback`] is ordered.
pub struct BullsAndCows;

impl BullsAndCows {
    pub fn number(feedback: Feedback, length: usize) -> u16 {
        u16::from(feedback.bulls()) * (length as u16 + 1) + u16::from(feedback.cows())
    }

    pub fn feedback(answer: u16, length: usize) -> Feedback {
        let counts = length as u16 + 1;
        Feedback::new((answer / counts) as u8, (answer % counts) as u8)
    }
}

/// Bulls are Wordle's greens and cows its yellows.
fn worth(colour: u16, length: usize) -> u16 {
    u16::from(colour == GREEN) * (length as u16 + 1) + u16::from(colour == YELLOW)
}

fn check_counts(feedback: Feedback, length: usize) -> Result<(), FeedbackError> {
    feedback.check(0..=length)
}

impl AnswerRule for BullsAndCows {
    fn name(&self) -> &str {
        "bulls"
    }

    fn answers(&self, length: usize) -> usize {
        length * (length + 1) + 1
    }

    fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16 {
        colours(guess, secret).map(|colour| worth(colour, guess.len())).sum()
    }

    fn write(&self, answer: u16, length: usize) -> String {
        Self::feedback(answer, length).to_string()
    }

    fn read(&self, text: &str, length: usize) -> Result<u16, StepError> {
        let feedback = text.parse()?;
        check_counts(feedback, length)?;
        Ok(Self::number(feedback, length))
    }

    fn check(&self, answer: u16, length: usize) -> Result<(), StepError> {
        Ok(check_counts(Self::feedback(answer, length), length)?)
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn answer_block(&self, guess: &[Letter], secrets: &[[Letter; BLOCK]]) -> [u16; BLOCK] {
        colours_of_block(guess, secrets, |answer, colour| answer + worth(colour, guess.len()))
    }
}
