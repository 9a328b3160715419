//! Outcomes: numbered payoffs, which a file describes once and may use again.

use std::borrow::Cow;

use bestplay_engine::tree::Number;
use rustc_hash::FxHashMap;

use super::lexer::{self, Lexer, Wanted};
use super::tidy;
use crate::error::{Fault, Problem};

const OUTCOME: Wanted = &["an outcome's number", "номер исхода"];

/// The outcomes described so far.
pub struct Outcomes<'a> {
    text: &'a str,
    players: usize,
    /// For each outcome, the offset of its label and the index of its first payoff.
    known: FxHashMap<u32, (u32, u32)>,
    payoffs: Vec<Number>,
}

/// What a node pays.
pub struct Outcome<'o> {
    /// The file from the outcome's label on.
    description: &'o str,
    pub payoffs: &'o [Number],
}

impl<'o> Outcome<'o> {
    pub fn label(&self) -> Cow<'o, str> {
        lexer::leading_label(self.description).map(|(label, _)| tidy(label)).unwrap_or_default()
    }
}

impl<'a> Outcomes<'a> {
    pub fn new(text: &'a str, players: usize) -> Self {
        Self { text, players, known: FxHashMap::default(), payoffs: Vec::new() }
    }

    /// Reads the outcome of a node, which is `None` for the null outcome 0. The builder checks
    /// the number of payoffs.
    pub fn read(&mut self, lexer: &mut Lexer<'a>) -> Result<Option<Outcome<'_>>, Fault> {
        let offset = lexer.offset();
        let number = lexer.integer(OUTCOME)?;
        if number == 0 {
            return Ok(None);
        }
        let earlier = self.known.get(&number).map(|&(label, at)| (label as usize, at as usize));
        if !lexer.sees(b'"') {
            let (label, start) = earlier.ok_or_else(|| lexer.undescribed(offset))?;
            return Ok(Some(self.outcome(label, start, self.players)));
        }

        let (label, mut start) = (lexer.offset(), self.payoffs.len());
        lexer.label()?;
        self.read_payoffs(lexer)?;
        let count = self.payoffs.len() - start;
        match earlier {
            None => drop(self.known.insert(number, (label as u32, start as u32))),
            Some((_, first)) if self.payoffs[first..][..self.players] == self.payoffs[start..] => {
                self.payoffs.truncate(start);
                start = first;
            }
            Some(_) if count == self.players => {
                return Err(Fault::at(offset, Problem::Redescribed));
            }
            Some(_) => {}
        }
        Ok(Some(self.outcome(label, start, count)))
    }

    fn outcome(&self, label: usize, start: usize, count: usize) -> Outcome<'_> {
        Outcome { description: &self.text[label..], payoffs: &self.payoffs[start..][..count] }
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
