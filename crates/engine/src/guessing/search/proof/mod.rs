//! A long search as independent jobs, so that it can be stopped, resumed and spread over machines.
//!
//! The first levels of the search are kept as [`claims`] with a lower and an upper bound each.
//! Whatever lies below them is a [`Job`]. Ties are broken as in the search itself, so the order in
//! which jobs finish changes the work, and never the total or the tree.

mod claims;
mod job;
mod record;
mod work;

use std::fmt;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use self::claims::{Attempt, Bounds, Place};
pub use self::job::{Finding, Job};
use self::record::{parts, place};
use super::bound::IMPOSSIBLE;
use super::solver::on_either;
use super::{SearchError, Solver};
use crate::Control;
use crate::guessing::{Guess, Position, PositionError, Tree};

/// The proof of one optimum, as far as it has come.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::guessing::{Game, Position, Proof, SearchOptions, Solver};
///
/// let (game, control) = ("mastermind:4x4".parse::<Game>()?, Control::new());
/// let solver = Solver::new(&game, SearchOptions::default(), &control)?;
/// let mut proof = Proof::new(&solver, &Position::start(&game, &control)?, None, &control)?;
/// while let Some(job) = proof.standing().jobs.first() {
///     // Another process could do this, given the job's text.
///     let finding = solver.work(job, &control)?;
///     proof.record(&finding, &control)?;
/// }
/// assert_eq!((proof.standing().lower, proof.standing().best), (Some(905), Some(905)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proof<'a> {
    solver: &'a Solver,
    root: Place,
}

/// What a [`Proof`] has shown so far, and what is left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// No strategy has a lower total; `None` once it is proven that none keeps to the cap.
    pub lower: Option<u64>,
    /// The total of [`Proof::tree`].
    pub best: Option<u64>,
    /// A rough share of the work that is done, from 0 to 1. It can fall when a better tree is found.
    pub done: f64,
    /// The jobs that can be done now, the most urgent first. There are none once the proof is whole.
    /// A finding with a tree changes them; one for an outdated job is still true, and welcome.
    pub jobs: Vec<Job>,
}

/// Why a proof cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The search failed or was stopped.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The solver has a width or is to find a shallow tree.
    #[error("a proof in jobs finds the least total only: it takes no width, and no shallow tree")]
    Options,
    /// A text is not a job or a finding.
    #[error("this is not a line of a proof")]
    Syntax,
    /// A job or a finding is not one of this proof, or its tree does not play as it claims.
    #[error("this line is damaged, or belongs to another proof")]
    Foreign,
}

impl<'a> Proof<'a> {
    /// The version of the text of jobs and findings, and of what they mean.
    pub const VERSION: u32 = 1;

    /// A proof of the best strategy from `start`, or of the best that begins with `first`.
    pub fn new(
        solver: &'a Solver,
        start: &Position,
        first: Option<Guess>,
        control: &Control,
    ) -> Result<Self, ProofError> {
        if solver.options().shallow || solver.options().width.is_some() {
            return Err(ProofError::Options);
        }
        let mut root = place(solver, start.clone(), control)?;
        if let Some(guess) = first {
            start.check_guess(guess).map_err(|_| SearchError::IllegalGuess)?;
            let parts = Some(parts(solver, start, guess, control)?);
            root.attempts.push(Attempt { guess, bounds: Bounds::at_least(0), parts });
            root.is_scouted = true;
            // That guess need not be one that the options allow, so only the cap binds it.
            let cap = solver.options().max_guesses;
            let is_over = cap.is_some_and(|cap| cap <= start.steps().len());
            root.bounds.lower = if is_over { IMPOSSIBLE } else { 0 };
        }
        Ok(Self { solver, root })
    }

    /// Both bounds, and the jobs that would bring them closer.
    pub fn standing(&self) -> Standing {
        let total = |total: u32| (total < IMPOSSIBLE).then_some(total.into());
        let (lower, mut jobs) = (total(self.root.lower()), Vec::new());
        let done = lower.map_or(1.0, |_| self.root.ask(IMPOSSIBLE, &mut jobs));
        Standing { lower, best: lower.and(total(self.root.upper())), done, jobs }
    }

    /// The best strategy so far. Once no job is left, it is the one that the solver would give.
    pub fn tree(&self) -> Option<Tree> {
        self.root.tree().filter(|_| self.root.lower() < IMPOSSIBLE)
    }

    /// Does every job here, on the current threads. Each finding is given to `keep` as soon as it
    /// is made, and `watch` sees the proof advance. After an error the proof holds all that was
    /// found, so its bounds and its tree are still there.
    pub fn run<E: From<ProofError> + Send>(
        &mut self,
        control: &Control,
        keep: impl FnMut(&Finding) -> Result<(), E> + Send,
        mut watch: impl FnMut(&Standing),
    ) -> Result<(), E> {
        let (solver, keep, mut batch) = (self.solver, Mutex::new(keep), 1);
        loop {
            let standing = self.standing();
            watch(&standing);
            if standing.jobs.is_empty() {
                return Ok(());
            }
            let work = |job| {
                let finding = solver.work(job, control)?;
                keep.lock().unwrap_or_else(PoisonError::into_inner)(&finding).map(|()| finding)
            };
            let jobs = standing.jobs.par_iter().take(batch).with_max_len(1);
            let mut outcome = Ok(());
            for result in jobs.map(work).collect::<Vec<Result<_, E>>>() {
                outcome = outcome.and(result.and_then(|it| Ok(self.record(&it, control)?)));
            }
            outcome?;
            // A better tree makes the waiting jobs easier, so few are begun while trees keep coming.
            let improved = self.root.upper() as u64 != standing.best.unwrap_or(IMPOSSIBLE.into());
            batch = if improved { 1 } else { (2 * batch).min(16 * rayon::current_num_threads()) };
        }
    }
}

impl Solver {
    /// Does one job of a [`Proof`] that has this solver's game and options.
    pub fn work(&self, job: &Job, control: &Control) -> Result<Finding, ProofError> {
        let position =
            Position::replay(self.game(), &job.steps, control).map_err(|it| match it {
                PositionError::Stopped(stopped) => ProofError::Search(stopped.into()),
                _ => ProofError::Foreign,
            })?;
        let tree = on_either!(self, search => search.work(&position, job.task, control))?;
        let mut guesses = Vec::new();
        tree.inspect(|tree| tree.list_guesses(&mut guesses));
        Ok(Finding { job: job.clone(), guesses })
    }
}

impl fmt::Debug for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Proof({:?})", self.root.position)
    }
}
