//! «Найдите два таких значения» promises that there are two. A task cannot hold that number, so it
//! is checked here: a mismatch means a misprint in the statement, or a misreading.

use bestplay_engine::Control;

use super::{Quote, Warning};
use crate::{Task, TaskDraft};

/// Enough for any exam task. A game that needs more goes unchecked, so that reading stays quick.
const MEMORY: u64 = 8 << 20;

pub(super) struct Promise {
    /// The index of the question.
    pub question: usize,
    pub count: i64,
    pub quote: Quote,
}

/// A warning for each promise that the solutions do not keep.
pub(super) fn broken(promises: Vec<Promise>, draft: &TaskDraft) -> Vec<Warning> {
    if promises.is_empty() {
        return Vec::new();
    }
    // Whoever solves the task will meet any error again, and report it.
    let report = Task::new(draft).and_then(|task| task.answer(&Control::new().with_memory(MEMORY)));
    let Ok(report) = report else { return Vec::new() };
    let check = |Promise { question, count, quote }| {
        let found = report.answers[question].values.len();
        (found as i64 != count).then_some(Warning::Count { question: quote, found })
    };
    promises.into_iter().filter_map(check).collect()
}
