//! Growing a proof's claims from its findings.

use super::claims::{Attempt, Bounds, Place};
use super::job::{Finding, Job, Task};
use super::{Proof, ProofError};
use crate::Control;
use crate::guessing::search::bound::IMPOSSIBLE;
use crate::guessing::search::shortlist::Prospect;
use crate::guessing::search::solver::on_either;
use crate::guessing::{Answer, Guess, Position, SearchError, Solver, Tree};

/// With more openings than this, each of them is a small enough job.
const SPLIT_OPENINGS_UP_TO: usize = 64;
/// A part that holds at least one in so many of the candidates has a job for each guess.
const SPLIT_PARTS_FROM_ONE_IN: usize = 16;

impl Proof<'_> {
    /// Takes in what a job found, after replaying its tree. To resume a proof, record its findings
    /// again in their order; recording one twice does no harm.
    pub fn record(&mut self, finding: &Finding, control: &Control) -> Result<(), ProofError> {
        let (solver, Job { steps, task }) = (self.solver, &finding.job);
        let (size, root) = (self.root.position.candidates().len(), &mut self.root);
        let later = steps.strip_prefix(root.position.steps()).ok_or(ProofError::Foreign)?;
        let place = later.iter().try_fold(root, |place, step| {
            let attempt = place.attempts.iter_mut().find(|it| it.guess == step.guess)?;
            attempt.parts.as_mut()?.iter_mut().find(|it| it.0 == step.answer).map(|it| &mut it.1)
        });
        let place = place.ok_or(ProofError::Foreign)?;
        let tree = replay(solver, &place.position, &finding.guesses)?;
        let total = tree.as_ref().map_or(IMPOSSIBLE, |tree| tree.total_guesses() as u32);
        let (bounds, limit) = match *task {
            Task::Scout if place.is_scouted => return Ok(()),
            Task::Scout => {
                let own = place.position.candidates().len();
                if tree.is_some() && own > 2 && own * SPLIT_PARTS_FROM_ONE_IN >= size {
                    place.attempts = attempts(solver, place, total, later.is_empty(), control)?;
                }
                let lower = if tree.is_some() { place.bounds.lower } else { IMPOSSIBLE };
                place.bounds = Bounds { lower, upper: total, tree, is_solved: false };
                place.is_scouted = true;
                return Ok(());
            }
            _ if !place.is_scouted => return Err(ProofError::Foreign),
            Task::Solve(limit) => (&mut place.bounds, limit),
            Task::Try(guess, limit) => {
                let fits = |it: &&mut Attempt| {
                    it.guess == guess && tree.as_ref().is_none_or(|tree| tree.guess() == guess)
                };
                let attempt = place.attempts.iter_mut().find(fits).ok_or(ProofError::Foreign)?;
                (&mut attempt.bounds, limit)
            }
        };
        match tree {
            None if limit <= bounds.upper => bounds.lower = bounds.lower.max(limit),
            Some(_) if (bounds.lower..limit).contains(&total) => {
                *bounds = Bounds { lower: total, upper: total, tree, is_solved: true };
            }
            _ => return Err(ProofError::Foreign),
        }
        Ok(())
    }
}

pub(super) fn place(
    solver: &Solver,
    position: Position,
    control: &Control,
) -> Result<Place, SearchError> {
    let floor = on_either!(solver, search => search.floor(&position, control))?;
    Ok(Place { position, bounds: Bounds::at_least(floor), is_scouted: false, attempts: Vec::new() })
}

pub(super) fn parts(
    solver: &Solver,
    position: &Position,
    guess: Guess,
    control: &Control,
) -> Result<Vec<(Answer, Place)>, SearchError> {
    let branches = position.branches(guess).into_iter();
    branches.map(|(answer, next)| Ok((answer, place(solver, next, control)?))).collect()
}

/// The guesses that may cost `total` or less.
fn attempts(
    solver: &Solver,
    Place { position, .. }: &Place,
    total: u32,
    is_root: bool,
    control: &Control,
) -> Result<Vec<Attempt>, SearchError> {
    let rivals = on_either!(solver, search => search.rivals(position, total + 1, control))?;
    let splits = is_root && rivals.len() <= SPLIT_OPENINGS_UP_TO;
    let attempt = |Prospect { guess, floor }| {
        let guess = Guess(guess);
        let parts = splits.then(|| parts(solver, position, guess, control)).transpose()?;
        Ok(Attempt { guess, bounds: Bounds::at_least(floor), parts })
    };
    rivals.into_iter().map(attempt).collect()
}

/// The tree that a finding lists, if it lists one, checked by playing it.
fn replay(
    solver: &Solver,
    start: &Position,
    guesses: &[Guess],
) -> Result<Option<Tree>, ProofError> {
    if guesses.is_empty() {
        return Ok(None);
    }
    let cap = solver.options().max_guesses.unwrap_or(usize::MAX);
    let tree =
        Tree::from_guesses(start, guesses).filter(|it| start.steps().len() + it.worst() <= cap);
    tree.map(Some).ok_or(ProofError::Foreign)
}
