//! Where a strategy loses guesses against a search.
//!
//! A position's loss is the cost of the guess made there, when the search plays on from it, less
//! the search's own cost there. Each position's cost is added once and taken away once, so the
//! losses add up to the whole difference.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Guess, Position, SearchError, Solver, Step, Tree};
use rayon::prelude::*;

/// A strategy beside a search, from one position on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The search's total, which is the optimum if the search has no width.
    pub reference: u64,
    /// Every position where the two differ in cost: the largest loss first, then the earliest.
    pub losses: Vec<Loss>,
}

/// A guess that costs more than the search's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The turns before it.
    pub steps: Vec<Step>,
    /// The number of candidates there.
    pub candidates: usize,
    /// The strategy's guess.
    pub guess: Guess,
    /// The search's guess.
    pub best_guess: Guess,
    /// The guesses lost over all the candidates. Against a search with a width it may be negative.
    pub lost: i64,
}

impl Review {
    /// Reviews the tree that a strategy plays from `start`. The control's progress is that of the
    /// search there, and then the secrets whose games have been reviewed.
    pub fn new(
        tree: &Tree,
        start: &Position,
        solver: &Solver,
        control: &Control,
    ) -> Result<Self, SearchError> {
        solver.total_guesses(start, control)?;
        control.begin(start.candidates().len() as u64);
        let mut review = Self::walk(tree, start, solver, control)?;
        review.losses.sort_by_key(|loss| (-loss.lost, loss.steps.len()));
        Ok(review)
    }

    fn walk(
        tree: &Tree,
        position: &Position,
        solver: &Solver,
        control: &Control,
    ) -> Result<Self, SearchError> {
        let reference = solver.total_guesses(position, &control.subtask())?;
        let (guess, candidates) = (tree.guess(), position.candidates().len());
        // A strategy that matches the optimum here cannot have lost anything later.
        if solver.options().width.is_none() && tree.total_guesses() == reference {
            control.advance(candidates as u64);
            return Ok(Self { reference, losses: Vec::new() });
        }
        control.advance(tree.may_win().into());
        let later = Vec::from_iter(tree.branches().zip(position.branches(guess)));
        let later =
            later.par_iter().map(|((_, tree), (_, next))| Self::walk(tree, next, solver, control));
        let later = later.collect::<Result<Vec<_>, _>>()?;
        let cost = candidates as u64 + later.iter().map(|review| review.reference).sum::<u64>();
        let mut losses = Vec::new();
        if cost != reference {
            let best_guess = solver.best_guess(position, &control.subtask())?;
            let (steps, lost) = (position.steps().to_vec(), cost as i64 - reference as i64);
            losses.push(Loss { steps, candidates, guess, best_guess, lost });
        }
        losses.extend(later.into_iter().flat_map(|review| review.losses));
        Ok(Self { reference, losses })
    }
}
