//! What only solving can tell about a question's wording.

use bestplay_engine::Control;

use super::{Cause, Doubt, Quote, Reading, Warning};
use crate::{QuestionDraft, Task, TaskDraft};

/// Enough for any exam task. A game that needs more goes untried, so that reading stays quick.
const MEMORY: u64 = 8 << 20;

pub(super) struct Trial {
    /// The index of the question.
    pub question: usize,
    pub kind: Tried,
    pub quote: Quote,
}

pub(super) enum Tried {
    /// «Найдите два таких значения» promises that there are two. A mismatch means a misprint in
    /// the statement, or a misreading.
    Count(i64),
    /// «Ваня выигрывает вторым ходом при любой игре» is often loose for "by the second move", but
    /// some authors mean this `when`, in which no play ends sooner. If no start fits it, they don't.
    Literal(String),
}

impl Trial {
    /// Warns of a broken promise, and fails if the answer depends on how a wording is taken.
    pub fn run(self, Reading { draft, warnings, .. }: &mut Reading) -> Result<(), Cause> {
        let asked = &draft.questions[self.question];
        let Some((values, _)) = solve(draft, asked.clone()) else { return Ok(()) };
        match self.kind {
            Tried::Count(count) if values.len() as i64 != count => {
                warnings.push(Warning::Count { question: self.quote, found: values.len() });
            }
            Tried::Count(_) => {}
            Tried::Literal(when) => {
                let literal = solve(draft, QuestionDraft { when, ..asked.clone() });
                if literal.is_some_and(|(others, fits)| fits && others != values) {
                    return Err(Cause::Sentence(self.quote, Doubt::OnOrByMove));
                }
            }
        }
        Ok(())
    }
}

/// The answer to one question, and whether any start fits it. Whoever solves the task will meet
/// any error again, and report it.
fn solve(rules: &TaskDraft, question: QuestionDraft) -> Option<(Vec<i64>, bool)> {
    let task = Task::new(&TaskDraft { questions: vec![question], ..rules.clone() }).ok()?;
    let answer = task.answer(&Control::new().with_memory(MEMORY)).ok()?.answers.pop()?;
    Some((answer.values, answer.starts.count() > 0))
}
