//! `:bulls-only`: the answer is the number of symbols in their right places, written `1b`.

use super::{AnswerRule, BLOCK, Letter};
use crate::codes::notation::{Mark, marked_counts};
use crate::guessing::StepError;

pub struct BullsOnly;

impl AnswerRule for BullsOnly {
    fn name(&self) -> &str {
        "bulls-only"
    }

    fn answers(&self, length: usize) -> usize {
        length + 1
    }

    fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16 {
        guess.iter().zip(secret).map(|(ours, theirs)| u16::from(ours == theirs)).sum()
    }

    fn write(&self, answer: u16, _: usize) -> String {
        format!("{answer}b")
    }

    fn read(&self, text: &str, length: usize) -> Result<u16, StepError> {
        match marked_counts(text).as_deref() {
            Some(&[(bulls, Mark::B | Mark::A | Mark::Bulls | Mark::None)])
                if usize::from(bulls) <= length =>
            {
                Ok(bulls.into())
            }
            _ => Err(StepError::Answer(format!("an answer is the bulls alone, 0b to {length}b"))),
        }
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn answer_block(&self, guess: &[Letter], secrets: &[[Letter; BLOCK]]) -> [u16; BLOCK] {
        guess.iter().zip(secrets).fold([0; BLOCK], |bulls, (&ours, row)| {
            std::array::from_fn(|lane| bulls[lane] + u16::from(row[lane] == ours))
        })
    }
}
