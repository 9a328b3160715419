//! Outcomes: numbered payoffs, which a file describes once and may use again.

use std::borrow::Cow;

use bestplay_engine::tree::Number;

use super::lexer::{Lexer, Wanted};
use super::numbering::Numbering;
use crate::error::{Fault, Problem};

const OUTCOME: Wanted = &["an outcome's number", "номер исхода"];

/// The outcomes described so far.
pub struct Outcomes<'a> {
    players: usize,
    /// For each outcome, the indices of its label and of its first payoff.
    known: Numbering<(u32, u32)>,
    /// The first is the empty label, which most outcomes share.
    labels: Vec<Cow<'a, str>>,
    payoffs: Vec<Number>,
}

/// What a node pays.
pub struct Outcome<'o> {
    pub label: &'o str,
    pub payoffs: &'o [Number],
}

impl<'a> Outcomes<'a> {
    pub fn new(players: usize) -> Self {
        Self { players, known: Numbering::default(), labels: vec!["".into()], payoffs: Vec::new() }
    }

    /// Reads the outcome of a node, which is `None` for the null outcome 0.
    pub fn read(&mut self, lexer: &mut Lexer<'a>) -> Result<Option<Outcome<'_>>, Fault> {
        let offset = lexer.offset();
        let number = lexer.integer(OUTCOME)?;
        if number == 0 {
            return Ok(None);
        }
        let earlier = self.known.get(number);
        if !lexer.sees(b'"') {
            return Ok(Some(self.outcome(earlier.ok_or_else(|| lexer.undescribed(offset))?)));
        }

        let (label, start) = (lexer.label()?, self.payoffs.len());
        self.read_payoffs(lexer)?;
        if self.payoffs.len() - start != self.players {
            // The builder refuses these payoffs, and says why.
            return Ok(Some(Outcome { label: "", payoffs: &self.payoffs[start..] }));
        }
        if let Some(earlier) = earlier {
            if *self.outcome(earlier).payoffs != self.payoffs[start..] {
                return Err(Fault::at(offset, Problem::Redescribed));
            }
            self.payoffs.truncate(start);
            return Ok(Some(self.outcome(earlier)));
        }
        let mut entry = (0, start as u32);
        if !label.is_empty() {
            entry.0 = self.labels.len() as u32;
            self.labels.push(label);
        }
        self.known.insert(number, entry);
        Ok(Some(self.outcome(entry)))
    }

    fn outcome(&self, (label, start): (u32, u32)) -> Outcome<'_> {
        let payoffs = &self.payoffs[start as usize..][..self.players];
        Outcome { label: &self.labels[label as usize], payoffs }
    }

    fn read_payoffs(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        lexer.open()?;
        while !lexer.close()? {
            self.payoffs.push(lexer.number()?);
            lexer.eat(b',');
        }
        Ok(())
    }
}
