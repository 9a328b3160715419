//! The questions, each gathered from a heading, premises, the request itself and afterthoughts.

use super::claims::Claims;
use super::ending::End;
use super::level::Test;
use super::names::Players;
use super::setup::{Setup, Start};
use super::wanted::Wanted;
use super::{Conclusion, ensure, has, numbers, tags};
use crate::QuestionDraft;
use crate::statement::syntax::{Node, Tag};
use crate::statement::trials::{Trial, Tried};
use crate::statement::{Cause, Doubt, Part, Quote, Warning};

/// The exam's number for the first question of a game.
pub(super) const FIRST: i64 = 19;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Questions {
    /// The start that the rules give.
    common: Setup,
    pub asked: Vec<Question>,
    /// What has been said towards the next question.
    next: Question,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Question {
    pub id: Option<i64>,
    pub wanted: Wanted,
    pub expect: Option<Vec<i64>>,
    /// The earlier question whose game it takes up, by its index.
    refers: Option<usize>,
    setup: Setup,
    claims: Claims,
    quote: Quote,
}

impl Question {
    /// Whether it holds anything that would be lost if it were never asked.
    fn has_content(&self) -> bool {
        !self.claims.is_empty() || self.setup != Setup::default()
    }
}

impl Questions {
    pub fn any_asked(&self) -> bool {
        !self.asked.is_empty()
    }

    pub fn have_begun(&self) -> bool {
        self.any_asked() || self.next.refers.is_some() || !self.next.claims.is_empty()
    }

    /// How many heaps the start names.
    pub fn heaps(&self) -> Option<usize> {
        let setups = self.asked.iter().map(|question| &question.setup).chain([&self.common]);
        setups
            .filter_map(|setup| setup.heaps.iter().rposition(Option::is_some))
            .max()
            .map(|last| last + 1)
    }

    /// A fresh list that keeps the heading just read.
    pub fn hand_over(&mut self) -> Self {
        Self {
            next: Question { id: self.next.id.take(), ..Question::default() },
            ..Self::default()
        }
    }

    pub fn add(
        &mut self,
        tag: Tag,
        parts: &[Node],
        players: &Players,
        quote: &Quote,
    ) -> Result<(), Doubt> {
        let is_fresh = !self.any_asked() || self.next.id.is_some() || self.next.refers.is_some();
        match tag {
            Tag::Number => {
                ensure(!self.next.has_content() || !self.any_asked(), Doubt::Ambiguous)?;
                self.next.id = numbers(parts).pop();
            }
            Tag::Refers => self.next.refers = Some(self.index_of(parts)),
            Tag::Start | Tag::Range | Tag::RangeOfSum => {
                let restates = tag == Tag::Start && self.common.clone().add(tag, parts).is_err();
                let is_own = restates || self.have_begun() || self.next.has_content();
                if is_own { &mut self.next.setup } else { &mut self.common }.add(tag, parts)?;
            }
            Tag::FromZero => self.common.may_be_zero = true,
            Tag::Let => self.next.setup.add(tag, parts)?,
            Tag::BindingOnly => self.bind(parts)?,
            // What «неудачный» means may be said after the question that uses the word.
            Tag::Premise if has(parts, Tag::Defines) && !is_fresh && !self.next.has_content() => {
                let last = self.asked.last_mut().filter(|last| last.claims.rests_on_mistake());
                last.ok_or(Doubt::Ambiguous)?.claims.add(parts, players)?;
            }
            Tag::Premise => {
                // Without «известно, что» it may be one more condition of the question before.
                let goes_on = is_fresh || !self.next.claims.is_empty();
                ensure(goes_on || !has(parts, Tag::Unannounced), Doubt::Ambiguous)?;
                self.bind(parts)?;
                self.next.claims.add(parts, players)?;
            }
            Tag::Ask if has(parts, Tag::Claim) || !self.next.claims.is_empty() => {
                self.bind(parts)?;
                self.next.claims.add(parts, players)?;
                ensure(!has(parts, Tag::Back) || !self.next.claims.is_loose(), Doubt::Ambiguous)?;
                self.next.wanted = Wanted::read(parts)?;
                self.next.quote = quote.clone();
                self.asked.push(std::mem::take(&mut self.next));
            }
            Tag::Ask | Tag::Refine => {
                let binds = tags(parts).any(|(tag, _)| {
                    [Tag::Let, Tag::Start, Tag::Range, Tag::RangeOfSum].contains(&tag)
                });
                ensure(!is_fresh && !binds && !self.next.has_content(), Doubt::Unknown)?;
                ensure(!has(parts, Tag::Back), Doubt::Unknown)?;
                self.asked.last_mut().ok_or(Doubt::Unknown)?.wanted.refine(parts)?;
            }
            _ => return Err(Doubt::Unknown),
        }
        if self.next.has_content() {
            self.next.quote = quote.clone();
        }
        Ok(())
    }

    fn bind(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        tags(parts)
            .filter(|(tag, _)| [Tag::Let, Tag::Start, Tag::Range, Tag::RangeOfSum].contains(tag))
            .try_for_each(|(tag, parts)| self.next.setup.add(tag, parts))
    }

    /// The index of the question that «в задании 19» or «в предыдущем задании» means.
    fn index_of(&self, reference: &[Node]) -> usize {
        let last = self.asked.len().saturating_sub(1);
        let Some(id) = numbers(reference).pop() else { return last };
        let by_place = usize::try_from(id - FIRST).ok().filter(|&index| index <= last);
        self.asked.iter().position(|question| question.id == Some(id)).or(by_place).unwrap_or(0)
    }

    pub fn write(&self, heaps: usize, end: Option<&End>, conclusion: &mut Conclusion) {
        let mut starts = Vec::new();
        for (index, question) in self.asked.iter().enumerate() {
            let start = conclusion.note(self.start_of(index, heaps, end));
            let draft = question.draft(start.as_ref(), end);
            let draft = conclusion.note(draft.map_err(|doubt| question.quote.refused(doubt)));
            conclusion.draft.questions.extend(draft);
            let assumed = |assumption| Warning::Assumed(question.quote.clone(), assumption);
            conclusion.warnings.extend(question.claims.assumptions().map(assumed));
            let literal = question.claims.literal_formula().map(Tried::Literal);
            for kind in
                literal.into_iter().chain(question.wanted.selection.promised().map(Tried::Count))
            {
                conclusion.trials.push(Trial {
                    question: index,
                    kind,
                    quote: question.quote.clone(),
                });
            }
            starts.extend(start);
        }
        if self.next.has_content() {
            conclusion.obstacles.push(self.next.quote.refused(Doubt::Ambiguous));
        }
        if !self.any_asked() {
            let start = self.common.resolve(heaps, end).ok().flatten();
            let start = start.filter(|start| start.unknowns.len() == 1);
            starts.extend(conclusion.note(start.ok_or(Cause::Missing(Part::Start))));
        }
        // The task's own start is the one that its table shows, so one unknown is preferred.
        let Some(main) = starts.iter().min_by_key(|start| start.unknowns.len()) else { return };
        let draft = &mut conclusion.draft;
        (draft.start, draft.range) = (Some(main.heaps.join(", ")), Some(main.range.clone()));
        for question in &mut draft.questions {
            question.start.take_if(|start| Some(&*start) == draft.start.as_ref());
            question.range.take_if(|range| Some(&*range) == draft.range.as_ref());
        }
    }

    /// What is said of a question's start, by itself, the question it takes up and the rules.
    fn setup_of(&self, index: usize) -> Result<Setup, Doubt> {
        let question = &self.asked[index];
        let previous = index.checked_sub(1).filter(|&before| self.asked[before].setup.has_heaps());
        let inherits =
            previous.filter(|_| !question.setup.has_heaps() && question.refers.is_none());
        // Letters that the previous start lacks are those of the rules.
        let lacks_letter = |before: usize| {
            let heaps = self.asked[before].setup.heaps.iter().flatten();
            let mut named = question.wanted.unknowns.iter().chain(question.setup.values.keys());
            self.common.has_heaps()
                && named.any(|&letter| !heaps.clone().any(|it| it.contains(letter)))
        };
        let inherits = inherits.filter(|&before| !lacks_letter(before));
        // A start given with one question may or may not be meant for the next.
        ensure(inherits.is_none() || !self.common.has_heaps(), Doubt::Ambiguous)?;
        let mut base = match question.refers.filter(|&earlier| earlier < index).or(inherits) {
            Some(earlier) => self.setup_of(earlier)?,
            None => self.common.clone(),
        };
        base.values.clear();
        Ok(question.setup.over(&base))
    }

    fn start_of(&self, index: usize, heaps: usize, end: Option<&End>) -> Result<Start, Cause> {
        let Question { wanted, quote, .. } = &self.asked[index];
        let mut setup = self.setup_of(index).map_err(|doubt| quote.refused(doubt))?;
        // A heap that is asked about needs no name in the statement.
        let names: &[&str] = [&["S"][..], &["K", "S"], &["K", "M", "S"]][heaps - 1];
        let all_free = (wanted.total || heaps == 1) && !setup.has_heaps();
        for (heap, name) in names.iter().enumerate() {
            if all_free || wanted.heap == Some(heap) {
                setup.heaps[heap].get_or_insert_with(|| (*name).to_owned());
            }
        }
        setup.conditions.extend(wanted.tests.iter().map(|&test| (vec!['S'], test)));
        if wanted.two_digit {
            let range = setup.ranges.entry('S').or_default();
            range.low = range.low.max(Some(10));
            range.high = Some(range.high.map_or(99, |high| high.min(99)));
        }
        let start = setup.resolve(heaps, end).map_err(|doubt| quote.refused(doubt))?;
        let start = start.ok_or(Cause::Missing(Part::Start))?;
        // A range for a letter that stands nowhere is a misprint for some other letter.
        let stands = |letter: &char| {
            let mut heaps = setup.heaps.iter().chain(&self.common.heaps).flatten();
            start.unknowns.contains(letter) || heaps.any(|heap| heap.contains(*letter))
        };
        if setup.ranges.keys().chain(setup.conditions.iter().flat_map(|it| &it.0)).all(stands) {
            Ok(start)
        } else {
            Err(quote.refused(Doubt::Inconsistent))
        }
    }
}

impl Question {
    fn draft(&self, start: Option<&Start>, end: Option<&End>) -> Result<QuestionDraft, Doubt> {
        if self.claims.admits_quicker_win() {
            // The quicker wins lie next to the end, so they cannot be the value farthest from it.
            let grows = matches!(end.map(|end| end.test), Some(Test::AtLeast(_)));
            ensure(self.wanted.selection.is_only(grows), Doubt::Unsupported)?;
        }
        Ok(QuestionDraft {
            id: self.id.map(|id| id.to_string()),
            start: start.map(|start| start.heaps.join(", ")),
            range: start.map(|start| start.range.clone()),
            when: self.claims.formula()?,
            of: start.map(|start| self.wanted.formula(start)).transpose()?.flatten(),
            expect: self.expect.clone(),
            ..self.wanted.selection.draft()?
        })
    }
}

/// Numbers the questions that have no heading, or one that is out of order.
pub(super) fn number(questions: &mut [QuestionDraft]) {
    let mut last = match questions {
        [only] if only.when == "first wins in 2 and not first wins in 1" => FIRST,
        [only] if only.when == "second wins in 2 and not second wins in 1" => FIRST + 1,
        _ => FIRST - 1,
    };
    for (index, question) in questions.iter_mut().enumerate() {
        let given = question.id.as_ref().and_then(|id| id.parse().ok());
        last = given.filter(|&id| index == 0 || id > last).unwrap_or(last + 1);
        question.id = Some(last.to_string());
    }
}
