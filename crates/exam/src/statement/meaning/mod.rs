//! What the parsed sentences mean: notes that grow with each clause, and the task drawn from them.
//! The tags matched here are those written in `../phrases`.

mod actions;
mod claims;
mod ending;
mod examples;
mod game;
mod guards;
mod key;
mod level;
mod moves;
mod names;
mod nodes;
mod operands;
mod questions;
mod restrictions;
mod selection;
mod setup;
mod wanted;

use self::game::Game;
use self::names::Players;
use self::nodes::{find, has, letters, number, numbers, tags};
pub(super) use self::nodes::{headings, says};
use super::syntax::{Node, Tag};
use super::trials::Trial;
use super::{Cause, Doubt, Part, Quote, Warning};
use crate::TaskDraft;

/// All that a statement has said so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    players: Players,
    game: Game,
    /// Some sites print the rules again before each question.
    earlier: Vec<Game>,
    warnings: Vec<Warning>,
    /// The headings after the first question under which nothing has been said, with their numbers.
    empty_headings: Vec<(i64, Quote)>,
    is_under_heading: bool,
}

/// The task as far as it is known, and what keeps it from being whole.
#[derive(Default)]
pub(super) struct Conclusion {
    pub draft: TaskDraft,
    pub warnings: Vec<Warning>,
    pub obstacles: Vec<Cause>,
    pub trials: Vec<Trial>,
}

impl Notes {
    /// These notes with one more sentence.
    pub fn with(&self, nodes: &[Node], quote: &Quote) -> Result<Self, Doubt> {
        let mut notes = self.clone();
        for (tag, parts) in tags(nodes) {
            notes.add(tag, parts, quote)?;
        }
        Ok(notes)
    }

    fn add(&mut self, tag: Tag, parts: &[Node], quote: &Quote) -> Result<(), Doubt> {
        if tag == Tag::Number {
            self.is_under_heading = has(parts, Tag::Titled) && self.has_question();
            let heading = numbers(parts).pop().filter(|_| self.is_under_heading);
            self.empty_headings.extend(heading.map(|number| (number, quote.clone())));
        } else if ![Tag::Credit, Tag::Key].contains(&tag) {
            self.fill_heading();
        }
        match tag {
            Tag::Game => {
                if let Some(finished) = self.game.restart(quote) {
                    self.earlier.push(finished);
                }
                Ok(())
            }
            Tag::Players => self.players.introduce(parts),
            Tag::Opens => self.players.set_turn(parts, 0, self.has_question()),
            Tag::Follows => self.players.set_turn(parts, 1, self.has_question()),
            Tag::Key => {
                if !self.game.questions.add_key(parts) {
                    self.warnings.push(Warning::UncheckedKey(quote.clone()));
                }
                Ok(())
            }
            _ => self.game.add(tag, parts, &self.players, quote),
        }
    }

    pub fn has_question(&self) -> bool {
        self.earlier.iter().chain([&self.game]).any(|game| game.questions.have_begun())
    }

    /// Notes that something stands under the last heading.
    pub fn fill_heading(&mut self) {
        if std::mem::take(&mut self.is_under_heading) {
            self.empty_headings.pop();
        }
    }

    pub fn is_before_rules(&self) -> bool {
        self.earlier.is_empty() && !self.game.has_rules() && !self.has_question()
    }

    pub fn is_player(&self, word: &str) -> bool {
        self.players.are_called(word)
    }

    /// How many examples were passed over.
    pub fn unchecked(&self) -> usize {
        self.game.examples.unchecked()
    }

    pub fn players(&self) -> [String; 2] {
        self.players.in_turn_order()
    }

    pub fn conclude(self) -> Conclusion {
        let mut games = self.earlier.into_iter().chain([self.game]);
        let mut whole = games.next().map(Game::conclude).unwrap_or_default();
        for game in games {
            let opening = game.opening.clone();
            whole.absorb(game.conclude(), opening);
        }
        if !self.players.have_order() {
            whole.obstacles.push(Cause::Missing(Part::FirstPlayer));
        }
        questions::number(&mut whole.draft.questions);
        for (number, heading) in self.empty_headings {
            if whole.draft.questions.iter().all(|asked| asked.id != Some(number.to_string())) {
                whole.obstacles.push(heading.refused(Doubt::NoQuestion));
            }
        }
        whole.warnings.extend(self.warnings);
        whole
    }
}

impl Conclusion {
    /// The value, or nothing; the obstacle is kept.
    fn note<T>(&mut self, result: Result<T, Cause>) -> Option<T> {
        result.map_err(|cause| self.obstacles.push(cause)).ok()
    }

    /// Adds the questions that came with a repetition of the rules.
    fn absorb(&mut self, mut other: Self, opening: Quote) {
        let rules = |draft: &TaskDraft| TaskDraft {
            start: None,
            range: None,
            questions: Vec::new(),
            ..draft.clone()
        };
        self.obstacles.append(&mut other.obstacles);
        if rules(&self.draft) != rules(&other.draft) {
            self.obstacles.push(opening.refused(Doubt::AnotherGame));
            return;
        }
        let earlier = self.draft.questions.len();
        let shifted = |it: Trial| Trial { question: it.question + earlier, ..it };
        self.trials.extend(other.trials.into_iter().map(shifted));
        for mut question in other.draft.questions {
            let own = |own: Option<String>, its: &Option<String>, ours: &Option<String>| {
                own.or(its.clone()).filter(|field| Some(field) != ours.as_ref())
            };
            question.start = own(question.start, &other.draft.start, &self.draft.start);
            question.range = own(question.range, &other.draft.range, &self.draft.range);
            self.draft.questions.push(question);
        }
        self.warnings.append(&mut other.warnings);
    }
}

fn ensure(holds: bool, doubt: Doubt) -> Result<(), Doubt> {
    if holds { Ok(()) } else { Err(doubt) }
}

/// Fills a slot that may be filled again only with the same value.
fn settle<T: PartialEq>(slot: &mut Option<T>, value: T) -> Result<(), Doubt> {
    ensure(slot.as_ref().is_none_or(|held| *held == value), Doubt::Inconsistent)?;
    *slot = Some(value);
    Ok(())
}

impl Quote {
    fn refused(&self, doubt: Doubt) -> Cause {
        Cause::Sentence(self.clone(), doubt)
    }
}
