//! Answering a task's questions. Questions with the same starts share one solution and one pass
//! over it.

pub(crate) mod chance;
mod reach;
mod set;
mod tally;
mod widening;

use std::collections::BTreeSet;

use bestplay_engine::Control;
use bestplay_engine::heap::{Side, Starts};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::selector::Selector;
use crate::task::{Halt, Question};
use crate::when::{Claim, Clause};
use crate::{Error, Task};
pub(crate) use reach::{NARROW, Reach};
pub use set::StartSet;
use tally::Tally;
use widening::widest_tally;

/// Everything that a task asks.
#[derive(Clone, Debug)]
pub struct Report {
    /// One answer for each question, in order.
    pub answers: Vec<Answer>,
    /// For a task with no questions of its own, the starts that win in one move.
    pub wins_in_one: Option<Answer>,
}

/// The answer to one question. As JSON it has `id`, `values`, `solutions`, `searched_to`,
/// `endless` and `decided`.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The question's number.
    pub id: String,
    /// What the question makes of the solutions. Empty if it needs the last of endlessly many.
    pub values: Vec<i64>,
    /// The starts that satisfy the question.
    pub starts: StartSet,
    /// The distinct values of the question's `of` at those starts, if it has one.
    pub of_values: Option<Vec<i64>>,
    /// How far an open range was searched, unless it is proved that no solution lies beyond.
    pub searched_to: Option<i64>,
    /// Whether it is proved that every value above `searched_to` is a solution too.
    pub endless: bool,
    /// Whether `values` is final: no solution beyond `searched_to` could change it.
    pub decided: bool,
    /// The first few solutions that the selector picked.
    pub(crate) picked: Vec<i64>,
    /// Whether the game is over at every start before it begins.
    pub(crate) is_all_over: bool,
    /// Closed ranges that hold every solution that was found.
    pub(crate) searched: Starts,
    /// In a game that was not searched to its end, the most plies that a start takes.
    pub(crate) longest: Option<u32>,
}

impl Answer {
    /// The values of `of` in ascending order, or else the last unknown of each start in turn.
    pub fn solutions(&self) -> Box<dyn Iterator<Item = i64> + '_> {
        match &self.of_values {
            Some(values) => Box::new(values.iter().copied()),
            None => Box::new(self.starts.last_values()),
        }
    }

    pub(crate) fn solution_count(&self) -> u64 {
        self.of_values.as_ref().map_or(self.starts.count(), |values| values.len() as u64)
    }

    /// The memory that the answer takes once it has its values, whose list grows by doubling.
    fn bytes(&self, selector: Selector) -> u64 {
        let lists = u64::from(self.of_values.is_some()) + 2 * u64::from(selector == Selector::All);
        self.starts.bytes() + 8 * lists * self.solution_count()
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("values", &self.values)?;
        match &self.of_values {
            Some(values) => map.serialize_entry("solutions", values)?,
            None => map.serialize_entry("solutions", &self.starts)?,
        }
        map.serialize_entry("searched_to", &self.searched_to)?;
        map.serialize_entry("endless", &self.endless)?;
        map.serialize_entry("decided", &self.decided)?;
        map.end()
    }
}

impl Task {
    /// A few starts that show why the question with this index has this answer: those of the
    /// values that were picked, or else the first solution.
    pub fn witnesses(&self, question: usize, answer: &Answer) -> Vec<Vec<i64>> {
        let first =
            |&value: &i64| self.questions[question].starts_with(&answer.starts, value).next();
        match &answer.picked[..] {
            [] => answer.starts.iter().take(1).collect(),
            picked => picked.iter().filter_map(first).collect(),
        }
    }

    /// Answers every question.
    pub fn answer(&self, control: &Control) -> Result<Report, Error> {
        let wins_in_one = self.draft.questions.is_empty().then(|| Question {
            id: String::new(),
            starts: self.starts.clone(),
            when: vec![Clause { is_negated: false, winner: Side::First, claim: Claim::WinsIn(1) }],
            selector: Selector::Smallest(1),
            of: None,
            then: None,
            is_descending: false,
            expect: None,
        });
        let questions = Vec::from_iter(self.questions.iter().chain(&wins_in_one));
        let (mut answers, mut held) = (vec![None; questions.len()], 0);
        while let Some(first) = answers.iter().position(Option::is_none) {
            let shares_starts = |&index: &usize| questions[index].starts == questions[first].starts;
            let indices = Vec::from_iter((first..questions.len()).filter(shares_starts));
            let group = Vec::from_iter(indices.iter().map(|&index| questions[index]));
            let is_all = group.len() == questions.len();
            let found = self.attempt(|| {
                let found = answer_group(&group, &mut held, control);
                found.map_err(|halt| if is_all { halt } else { halt.before_more_work() })
            })?;
            indices
                .into_iter()
                .zip(found)
                .for_each(|(index, answer)| answers[index] = Some(answer));
        }
        let mut answers = Vec::from_iter(answers.into_iter().flatten());
        let wins_in_one = wins_in_one.and_then(|_| answers.pop());
        Ok(Report { answers, wins_in_one })
    }
}

/// `held` counts the bytes of all the answers so far.
fn answer_group(
    questions: &[&Question],
    held: &mut u64,
    control: &Control,
) -> Result<Vec<Answer>, Halt> {
    let reach = Reach::new(questions);
    let Tally { solved, sets, longest, has_live_start } = widest_tally(questions, &reach, control)?;
    let is_all_over = !has_live_start && solved == questions[0].starts.trimmed();
    let answer = |(index, (question, starts)): (usize, (&&Question, StartSet))| {
        let (searched, searched_to, endless) = reach.coverage(index, &solved);
        let decided = searched_to.is_none() || endless || question.is_settled_by(&starts);
        let of_values = of_values(question, &starts, control)?;
        let (id, values) = (question.id.clone(), Vec::new());
        let mut answer = Answer {
            id,
            values,
            starts,
            of_values,
            searched_to,
            endless,
            decided,
            picked: Vec::new(),
            is_all_over,
            searched,
            longest,
        };
        *held += answer.bytes(question.selector);
        control.check_memory(*held)?;
        if !(endless && question.selector.needs_largest()) {
            let picked = question.selector.select(answer.solutions()).map_err(Halt::Worded)?;
            if question.selector.picks() {
                answer.picked = picked.iter().copied().take(Selector::MOST_PICKED).collect();
                answer.picked.dedup();
            }
            answer.values = question.conclude(picked, &answer.starts, control)?;
        }
        Ok(answer)
    };
    questions.iter().zip(sets).enumerate().map(answer).collect()
}

fn of_values(
    question: &Question,
    set: &StartSet,
    control: &Control,
) -> Result<Option<Vec<i64>>, Halt> {
    /// A value's share of the tree, and of the list that is made from it.
    const BYTES_PER_VALUE: u64 = 32;
    let Some(formula) = &question.of else { return Ok(None) };
    let mut values = BTreeSet::new();
    for start in set.iter() {
        control.check()?;
        control.check_memory(values.len() as u64 * BYTES_PER_VALUE)?;
        values.insert(question.starts.evaluate(formula, &start)?);
    }
    Ok(Some(values.into_iter().collect()))
}
