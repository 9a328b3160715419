//! One pass over a solution that sorts its starts into the questions' sets.

use bestplay_engine::Control;
use bestplay_engine::heap::{Run, Starts, solve};

use super::StartSet;
use super::chance::{Chances, Effort};
use crate::task::{Halt, Question};
use crate::when::Clause;

pub(super) struct Tally {
    pub solved: Starts,
    /// The starts that satisfy each question.
    pub sets: Vec<StartSet>,
    /// In a game that was not searched to its end, the most plies that a start takes.
    pub longest: Option<u32>,
    pub has_live_start: bool,
}

impl Tally {
    pub fn new(
        questions: &[&Question],
        starts: Starts,
        effort: Effort,
        control: &Control,
    ) -> Result<Self, Halt> {
        let split = |question: &&Question| question.when.iter().partition(|it| it.is_chance());
        let clauses: Vec<(Vec<Clause>, Vec<Clause>)> = questions.iter().map(split).collect();
        let mut forced = clauses.iter().flat_map(|(_, forced)| forced);
        let plies = forced.try_fold(0, |most, clause| Some(clause.plies()?.max(most)));
        let is_lucky = clauses.iter().any(|(lucky, _)| !lucky.is_empty());
        let tried = if is_lucky { starts.count()? } else { 0 };
        let mut chances = Chances::new(starts.game(), control).with_effort(effort, tried)?;
        // Trying plays start by start takes far longer than solving, so it alone is the progress.
        control.begin(tried);
        let solver = if is_lucky { control.subtask() } else { control.clone() };
        let solution = solve(&starts, plies, &solver)?;
        control.check_memory(starts.count()? / 8 * questions.len() as u64)?;
        let mut sets = Vec::from_iter(questions.iter().map(|_| StartSet::new(&starts)));
        let (mut longest, mut has_live_start) = (0, false);
        solution.scan(plies, control, |run| {
            has_live_start = true;
            match run.outcome {
                Some(outcome) => longest = outcome.plies().unwrap_or(0).max(longest),
                None => solution.obstacle().map_or(Ok(()), |obstacle| Err(obstacle.clone()))?,
            }
            let mut open = Vec::new();
            for ((lucky, forced), set) in clauses.iter().zip(&mut sets) {
                if forced.iter().any(|clause| clause.is_forced(run.outcome) == clause.is_negated) {
                    continue;
                }
                if lucky.is_empty() {
                    set.insert(run.values, run.count);
                } else {
                    open.push((&lucky[..], set));
                }
            }
            if is_lucky {
                insert_lucky(open, &starts, run, &mut chances, control)?;
            }
            Ok::<_, Halt>(())
        })?;
        let longest = (!solution.is_complete()).then_some(longest);
        Ok(Self { solved: starts, sets, longest, has_live_start })
    }
}

/// Adds each start of a run to the sets whose `may win` clauses it satisfies.
fn insert_lucky(
    mut sets: Vec<(&[Clause], &mut StartSet)>,
    starts: &Starts,
    run: Run,
    chances: &mut Chances,
    control: &Control,
) -> Result<(), Halt> {
    if sets.is_empty() {
        control.advance(run.count);
        return Ok(());
    }
    for values in run.each() {
        let position = starts.position(&values)?;
        'sets: for (clauses, set) in &mut sets {
            for &clause in *clauses {
                let exists = clause.is_forced(run.outcome) || chances.exists(&position, clause)?;
                if exists == clause.is_negated {
                    continue 'sets;
                }
            }
            set.insert(&values, 1);
        }
        control.advance(1);
    }
    Ok(())
}
