//! Guesses, answers and turns as text.

use super::{Game, Stock};
use crate::codes::notation::{latin, split_turn};
use crate::codes::{CodeError, Rules};
use crate::guessing::{Answer, Guess, Letter, Step, StepError};

impl Game {
    /// Reads a guess, in either letter case. Whether hard mode allows it is for a
    /// [`Position`](crate::guessing::Position::check_guess) to say.
    pub fn parse_guess(&self, text: &str) -> Result<Guess, StepError> {
        let (rules, code) = match self.0.stock {
            Stock::Words(ref list) => return list.find(text),
            Stock::Digits { rules, from_one: false, .. } => (rules, rules.parse_code(text)?),
            Stock::Digits { rules, .. } => {
                let code = rules.parse_code(&counted_from_zero(text, rules)?);
                (rules, code.map_err(counted_from_one)?)
            }
        };
        Ok(Guess(rules.index_of(code) as u32))
    }

    /// Reads an answer that can occur in this game.
    pub fn parse_answer(&self, text: &str) -> Result<Answer, StepError> {
        let answer = Answer(self.rule().read(text, self.length())?);
        self.check_answer(answer).map(|()| answer)
    }

    /// Reads a turn: a guess, `=` or a space, and its answer.
    pub fn parse_step(&self, text: &str) -> Result<Step, StepError> {
        let (guess, answer) =
            split_turn(text).ok_or_else(|| StepError::Syntax { example: self.example() })?;
        Ok(Step { guess: self.parse_guess(guess)?, answer: self.parse_answer(answer)? })
    }

    /// A guess as people write it.
    pub fn guess_text(&self, guess: Guess) -> String {
        self.word(guess).iter().map(|&letter| self.character(letter)).collect()
    }

    /// An answer as people write it.
    pub fn answer_text(&self, answer: Answer) -> String {
        self.rule().write(answer.0, self.length())
    }

    /// A turn as people write it: `1208=1b2c` or `salet=bybbg`.
    pub fn step_text(&self, step: Step) -> String {
        format!("{}={}", self.guess_text(step.guess), self.answer_text(step.answer))
    }

    pub(in crate::guessing) fn character(&self, letter: Letter) -> char {
        match self.0.stock {
            Stock::Words(ref list) => list.alphabet()[usize::from(letter)],
            Stock::Digits { from_one, .. } => digit(u32::from(letter) + u32::from(from_one)),
        }
    }

    fn example(&self) -> String {
        if self.rules().is_some() {
            return "1208=1b2c".to_owned();
        }
        self.step_text(self.step(Guess(0), Guess(self.guess_count() as u32 / 3)))
    }
}

fn digit(value: u32) -> char {
    b"0123456789abcdef"[value as usize].into()
}

fn counted_from_zero(text: &str, rules: Rules) -> Result<String, StepError> {
    let symbols = rules.symbols() as u32;
    let lower = |found| match latin(found).to_digit(16) {
        Some(value) if (1..=symbols).contains(&value) => Ok(digit(value - 1)),
        _ => Err(StepError::Symbol { found, last: digit(symbols) }),
    };
    text.trim().chars().map(lower).collect()
}

fn counted_from_one(error: CodeError) -> CodeError {
    match error {
        CodeError::Repeated(symbol) => {
            CodeError::Repeated(symbol.to_digit(16).map_or(symbol, |value| digit(value + 1)))
        }
        error => error,
    }
}
