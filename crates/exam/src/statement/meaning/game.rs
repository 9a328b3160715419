//! One telling of the rules, with the questions that follow it.

use super::ending::Ending;
use super::examples::Examples;
use super::names::Players;
use super::questions::Questions;
use super::restrictions::Rules;
use super::{Conclusion, ensure, has, number, settle};
use crate::statement::syntax::{Node, Tag};
use crate::statement::{Cause, Doubt, Quote};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Game {
    /// The sentence that introduced it.
    pub opening: Quote,
    pub examples: Examples,
    pub questions: Questions,
    heaps: Option<usize>,
    rules: Rules,
    ending: Ending,
}

impl Game {
    /// Begins the rules afresh, and returns the earlier ones if there were any.
    pub fn restart(&mut self, opening: &Quote) -> Option<Self> {
        if self.rules.is_empty() {
            self.opening = opening.clone();
            return None;
        }
        let questions = self.questions.hand_over();
        Some(std::mem::replace(
            self,
            Self { opening: opening.clone(), questions, ..Self::default() },
        ))
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty() || !self.ending.is_empty()
    }

    pub fn add(
        &mut self,
        tag: Tag,
        parts: &[Node],
        players: &Players,
        quote: &Quote,
    ) -> Result<(), Doubt> {
        if let Tag::Example | Tag::UncheckedExample = tag {
            // After a question, «пусть в куче 5 камней» is no illustration.
            ensure(!self.questions.have_begun() && !self.rules.is_empty(), Doubt::Unknown)?;
            ensure(self.rules.can_bar_a_move() || !has(parts, Tag::OfBan), Doubt::Unknown)?;
            return self.examples.add(tag, parts, quote);
        }
        self.examples.interrupt();
        match tag {
            // Among the rules, words in brackets may be a rule too.
            Tag::Credit => {
                ensure(self.rules.is_empty() || self.questions.have_begun(), Doubt::Unknown)
            }
            Tag::Number
            | Tag::Refers
            | Tag::Start
            | Tag::Range
            | Tag::RangeOfSum
            | Tag::Let
            | Tag::BindingOnly
            | Tag::Premise
            | Tag::Ask
            | Tag::Refine
            | Tag::FromZero => self.questions.add(tag, parts, players, quote),
            // A rule that comes with a later question would not hold for the earlier ones.
            _ if self.questions.any_asked() => Err(Doubt::Unsupported),
            Tag::Heaps => settle(&mut self.heaps, number(parts)? as usize),
            Tag::End | Tag::Verdict | Tag::Opposite | Tag::Stuck => {
                self.ending.add(tag, parts, quote)
            }
            _ => self.rules.add(tag, parts, quote),
        }
    }

    pub fn conclude(mut self) -> Conclusion {
        let mut conclusion = Conclusion::default();
        if !self.has_rules() && self.questions.have_begun() {
            conclusion.obstacles.push(Cause::NoRules);
        }
        let heaps = self.heaps.or(self.questions.heaps()).unwrap_or(1);
        self.rules.infer_ties();
        self.examples.infer_rounding(&mut self.rules, heaps);
        let checked = self.rules.check(heaps);
        conclusion.note(checked);
        self.rules.write(&mut conclusion);
        let end = conclusion.note(self.ending.resolve(heaps, self.rules.trend()));
        if let Some(end) = &end {
            end.write(&mut conclusion);
        }
        if let Some(warnings) = conclusion.note(self.examples.compare(&self.rules, heaps)) {
            conclusion.warnings.extend(warnings);
        }
        self.questions.write(heaps, end.as_ref(), &mut conclusion);
        conclusion
    }
}
