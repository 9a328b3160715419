//! Searching an open range in ever wider steps, for as long as that is worth the work.

use bestplay_engine::heap::{HeapError, Starts};
use bestplay_engine::{Control, Stopped};

use super::chance::Effort;
use super::{Reach, StartSet, Tally};
use crate::ErrorCode;
use crate::selector::Selector;
use crate::task::{Halt, Question};

impl Question {
    /// Whether these solutions, the least of an open range, give the answer whatever lies beyond.
    pub(super) fn is_settled_by(&self, least: &StartSet) -> bool {
        let is_ordered = self.of.is_none() && self.starts.unknowns().len() == 1;
        is_ordered && matches!(self.selector, Selector::Smallest(n) if least.count() >= n as u64)
    }
}

/// The tally of the widest ranges that are not too large.
pub(super) fn widest_tally(
    questions: &[&Question],
    reach: &Reach,
    control: &Control,
) -> Result<Tally, Halt> {
    let attempts = reach.attempts();
    let widest_starts = attempts.last().expect("there is an attempt");
    let tally = |starts: &Starts, effort| {
        Tally::new(questions, starts.clone(), effort, control).map_err(|halt| {
            let is_whole_need = starts == widest_starts && covers_answers(&halt, questions, starts);
            if is_whole_need { halt } else { halt.before_more_work() }
        })
    };
    let mut widest = tally(&attempts[0], Effort::Full)?;
    for starts in &attempts[1..] {
        let is_settled = questions.iter().zip(&widest.sets).all(|(it, set)| it.is_settled_by(set));
        match tally(starts, if is_settled { Effort::Brief } else { Effort::Full }) {
            Err(Halt::Engine(HeapError::TooLarge(_))) => break,
            Err(Halt::Worded(error)) if error.code() == ErrorCode::TooLarge => break,
            Err(Halt::Engine(HeapError::Stopped(Stopped::OverBudget { .. }))) if is_settled => {
                break;
            }
            wider => widest = wider?,
        }
    }
    Ok(widest)
}

/// Whether the memory that the solver asked for would hold the answers too, were every start a
/// solution.
fn covers_answers(halt: &Halt, questions: &[&Question], starts: &Starts) -> bool {
    let Halt::Engine(HeapError::Stopped(stopped)) = halt else { return false };
    let keeps_lists = questions.iter().any(|it| it.of.is_some() || it.selector == Selector::All);
    let bits = starts.count().unwrap_or(u64::MAX).saturating_mul(questions.len() as u64);
    !keeps_lists && stopped.real_need().is_some_and(|need| need >= bits / 8)
}
