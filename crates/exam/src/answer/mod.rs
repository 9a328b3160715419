//! Answering a task's questions. Questions with the same starts share one solution and one pass
//! over it.

pub(crate) mod chance;
mod reach;
mod set;

use std::collections::BTreeSet;

use bestplay_engine::Control;
use bestplay_engine::heap::{HeapError, HeapSolution, Run, Side, Starts, solve};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::selector::Selector;
use crate::task::{Halt, Question};
use crate::when::{Claim, Clause};
use crate::{Error, Task};
use chance::Chances;
pub(crate) use reach::{NARROW, Reach};
pub use set::StartSet;

/// Everything that a task asks.
#[derive(Clone, Debug)]
pub struct Report {
    /// One answer for each question, in order.
    pub answers: Vec<Answer>,
    /// For a task with no questions of its own, the starts that win in one move.
    pub wins_in_one: Option<Answer>,
}

/// The answer to one question. As JSON it has `id`, `values`, `solutions`, `searched_to` and
/// `endless`.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The question's number.
    pub id: String,
    /// What the selector makes of the solutions. Empty if it needs the last of endlessly many.
    pub values: Vec<i64>,
    /// The starts that satisfy the question.
    pub starts: StartSet,
    /// The distinct values of the question's `of` at those starts, if it has one.
    pub of_values: Option<Vec<i64>>,
    /// How far an open range was searched, unless it is proved that no solution lies beyond.
    pub searched_to: Option<i64>,
    /// Whether it is proved that every value above `searched_to` is a solution too.
    pub endless: bool,
    /// Closed ranges that hold every solution that was found.
    pub(crate) searched: Starts,
    /// In a game that was not searched to its end, the most plies that a start takes.
    pub(crate) longest: Option<u32>,
}

impl Answer {
    /// The whole set in ascending order: values of `of`, or else of the last unknown.
    pub fn solutions(&self) -> Box<dyn Iterator<Item = i64> + '_> {
        match &self.of_values {
            Some(values) => Box::new(values.iter().copied()),
            None => Box::new(self.starts.last_values()),
        }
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
        map.end()
    }
}

impl Task {
    /// Answers every question.
    pub fn answer(&self, control: &Control) -> Result<Report, Error> {
        let wins_in_one = self.draft.questions.is_empty().then(|| Question {
            id: String::new(),
            starts: self.starts.clone(),
            when: vec![Clause { is_negated: false, winner: Side::First, claim: Claim::WinsIn(1) }],
            selector: Selector::Min,
            of: None,
            expect: None,
        });
        let questions = Vec::from_iter(self.questions.iter().chain(&wins_in_one));
        let mut answers = vec![None; questions.len()];
        while let Some(first) = answers.iter().position(Option::is_none) {
            let shares_starts = |&index: &usize| questions[index].starts == questions[first].starts;
            let indices = Vec::from_iter((first..questions.len()).filter(shares_starts));
            let group = Vec::from_iter(indices.iter().map(|&index| questions[index]));
            let found = self.attempt(|| answer_group(&group, control))?;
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

fn answer_group(questions: &[&Question], control: &Control) -> Result<Vec<Answer>, Halt> {
    let reach = Reach::new(questions);
    let forced = questions.iter().flat_map(|it| &it.when).filter(|clause| !clause.is_chance());
    let plies =
        forced.map(|clause| clause.plies()).try_fold(0, |most, plies| Some(plies?.max(most)));
    let mut attempts = reach.attempts().into_iter().peekable();
    let solution = loop {
        let starts = attempts.next().expect("the last attempt ends the loop");
        match solve(&starts, plies, control) {
            Err(HeapError::TooLarge(_)) if attempts.peek().is_some() => {}
            solved => break solved?,
        }
    };
    let (sets, longest) = collect(questions, &solution, plies, control)?;
    let longest = (!solution.is_complete()).then_some(longest);
    let answer = |(index, (question, starts)): (usize, (&&Question, StartSet))| {
        let (searched, searched_to, endless) = reach.coverage(index, solution.starts());
        let of_values = of_values(question, &starts, control)?;
        let (id, values) = (question.id.clone(), Vec::new());
        let mut answer =
            Answer { id, values, starts, of_values, searched_to, endless, searched, longest };
        if !(endless && question.selector.needs_largest()) {
            answer.values = question.selector.select(answer.solutions()).map_err(Halt::Worded)?;
        }
        Ok(answer)
    };
    questions.iter().zip(sets).enumerate().map(answer).collect()
}

/// The starts that satisfy each question, and the most plies that any start takes.
fn collect(
    questions: &[&Question],
    solution: &HeapSolution,
    plies: Option<u32>,
    control: &Control,
) -> Result<(Vec<StartSet>, u32), Halt> {
    let starts = solution.starts();
    control.require_memory(starts.count()? / 8 * questions.len() as u64)?;
    let mut sets = Vec::from_iter(questions.iter().map(|_| StartSet::new(starts)));
    let mut chances = Chances::new(starts.game(), control);
    let mut longest = 0;
    solution.scan(plies, control, |run| {
        match (run.outcome, solution.obstacle()) {
            (Some(outcome), _) => longest = outcome.plies().unwrap_or(0).max(longest),
            (None, Some(obstacle)) => return Err(obstacle.clone().into()),
            (None, None) => {}
        }
        for (question, set) in questions.iter().zip(&mut sets) {
            // A chance is searched for only where best play does not settle the clause.
            let is_open = |clause: &Clause| clause.is_chance() && !clause.is_forced(run.outcome);
            let holds = |clause: &Clause| clause.is_forced(run.outcome) != clause.is_negated;
            if question.when.iter().all(holds) && !question.when.iter().any(is_open) {
                set.insert(run.values, run.count);
            } else if question.when.iter().all(|clause| holds(clause) || is_open(clause)) {
                let open = Vec::from_iter(question.when.iter().copied().filter(is_open));
                insert_chances(set, starts, run, &open, &mut chances)?;
            }
        }
        Ok::<_, Halt>(())
    })?;
    Ok((sets, longest))
}

fn insert_chances(
    set: &mut StartSet,
    starts: &Starts,
    run: Run,
    clauses: &[Clause],
    chances: &mut Chances,
) -> Result<(), Halt> {
    'starts: for values in run.each() {
        let position = starts.position(&values)?;
        for &clause in clauses {
            if chances.exists(&position, clause)? == clause.is_negated {
                continue 'starts;
            }
        }
        set.insert(&values, 1);
    }
    Ok(())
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
        control.require_memory(values.len() as u64 * BYTES_PER_VALUE)?;
        values.insert(question.starts.evaluate(formula, &start)?);
    }
    Ok(Some(values.into_iter().collect()))
}
