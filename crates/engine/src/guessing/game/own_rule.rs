//! A game under a rule that the caller brings.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Game, GameError};
use crate::guessing::rule::{MAX_ANSWERS, suffixes};
use crate::guessing::{AnswerRule, Demand, Guess, WordList};

impl Game {
    /// As [`parse`](Self::parse), with one more suffix: the name of `rule`, which then takes the
    /// place of bulls and cows. The rule is first tried on every guess and secret.
    ///
    /// ```
    /// use bestplay_engine::guessing::{AnswerRule, Game, Letter};
    ///
    /// /// Says only whether the secret is lower or higher.
    /// struct Compare;
    ///
    /// impl AnswerRule for Compare {
    ///     fn name(&self) -> &str { "compare" }
    ///     fn answers(&self, _length: usize) -> usize { 3 }
    ///     fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16 {
    ///         (secret.cmp(guess) as i16 + 1) as u16
    ///     }
    ///     fn write(&self, answer: u16, _length: usize) -> String {
    ///         ["lower", "right", "higher"][usize::from(answer)].to_owned()
    ///     }
    /// }
    ///
    /// let game = Game::parse_with_rule("mastermind:2x10:compare", &[], Compare)?;
    /// let step = game.step(game.parse_guess("50")?, game.parse_guess("73")?);
    /// assert_eq!(game.step_text(step), "50=higher");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_with_rule(
        name: &str,
        lists: &[WordList],
        rule: impl AnswerRule + 'static,
    ) -> Result<Self, GameError> {
        let mut rules = suffixes();
        let own = rule.name().to_owned();
        let fits = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        let taken = ["", "hard", "from-1", "no-leading-zero", "bulls", "wordle"];
        if !own.chars().all(fits)
            || taken.into_iter().chain(rules.iter().map(|it| it.name())).any(|it| it == own)
        {
            let why = "needs a name of its own, in lower-case letters, digits and hyphens";
            return Err(GameError::Rule(why.to_owned()));
        }
        rules.push(Arc::new(rule));
        let game = Self::parse_among(name, lists, rules)?;
        if game.rule().name() == own {
            game.check_rule().map_err(|why| GameError::Rule(format!("{own} {why}")))?;
        }
        Ok(game)
    }

    fn check_rule(&self) -> Result<(), String> {
        if self.answer_count() > MAX_ANSWERS {
            return Err(format!("has more than {MAX_ANSWERS} answers"));
        }
        let (guesses, secrets) = (Vec::from_iter(self.guesses()), self.secrets());
        let fault = guesses.par_iter().find_map_first(|&guess| {
            secrets.iter().find_map(|&secret| {
                let why = self.fault(guess, secret)?;
                let [guess, secret] = [guess, secret].map(|it| self.guess_text(it));
                Some(format!("{why}: the guess {guess} against the secret {secret}"))
            })
        });
        fault.map_or(Ok(()), Err)
    }

    fn fault(&self, guess: Guess, secret: Guess) -> Option<&'static str> {
        let step = self.step(guess, secret);
        let is_met = |demand: &Demand| {
            demand.is_met_by(&self.word(secret))
                && !matches!(demand, Demand::Hold { copies: 0, .. })
        };
        if self.check_answer(step.answer).is_err() {
            Some("gives an answer that it does not allow")
        } else if (step.answer == self.win()) != (guess == secret) {
            Some("must have one answer for a secret that is guessed, and for nothing else")
        } else if !self.demands(step).iter().all(is_met) {
            Some("makes a demand that is empty, or that the secret does not meet")
        } else {
            None
        }
    }
}
