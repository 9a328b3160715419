//! What a proof asks of the search.

use super::job::Task;
use crate::Control;
use crate::guessing::kernels::Kernels;
use crate::guessing::search::bound::{Cost, IMPOSSIBLE};
use crate::guessing::search::evaluate::Evaluator;
use crate::guessing::search::share::Share;
use crate::guessing::search::shortlist::{Prospect, Shortlist};
use crate::guessing::search::{Goal, Run, Search, SearchError};
use crate::guessing::{Guess, Position, Tree};

/// Wider than the search's own scout: every job's limit comes from this one.
const SCOUT: Goal = Goal::Narrow(8);

impl<K: Kernels> Search<K> {
    pub(super) fn work(
        &self,
        position: &Position,
        task: Task,
        control: &Control,
    ) -> Result<Option<Tree>, SearchError> {
        let (run, node) = (self.run(control), self.node(position)?);
        let (is_below, first) = match task {
            Task::Scout => return self.scout_tree(position, control),
            Task::Solve(limit) => {
                let cost = run.solve(&node, limit.min(IMPOSSIBLE), Share::none())?;
                (matches!(cost, Cost::Exactly(total) if total < limit), None)
            }
            Task::Try(..) if node.guesses_left == 0 => (false, None),
            Task::Try(guess, limit) => {
                position.check_guess(guess).map_err(|_| SearchError::IllegalGuess)?;
                let mut evaluator = Evaluator::new(run, &node, run.first_look(&node)?.most_parts);
                let limit = limit.min(IMPOSSIBLE).into();
                (evaluator.cost_below(guess.0, &limit, Share::none())?.is_some(), Some(guess))
            }
        };
        is_below.then(|| self.tree(position, first, control)).transpose()
    }

    fn scout_tree(&self, start: &Position, control: &Control) -> Result<Option<Tree>, SearchError> {
        for goal in [SCOUT, Goal::Any] {
            let choose = |position: &Position| {
                let node = self.node(position)?;
                let run = Run { search: self, control, goal }.for_size(node.size());
                let total = match run.solve(&node, IMPOSSIBLE, Share::none())? {
                    Cost::AtLeast(_) => return Err(SearchError::NoStrategy),
                    // What happened to be found first may not be found again.
                    Cost::Exactly(_) if goal == Goal::Any => IMPOSSIBLE - 1,
                    Cost::Exactly(total) => total,
                };
                Ok(Guess(run.guess_achieving(&node, total)?))
            };
            match Tree::walk(start, &control.subtask(), choose) {
                Err(SearchError::NoStrategy) => {}
                result => return result.map(Some),
            }
        }
        Ok(None)
    }

    /// The least that a position can cost, as one pass over the guesses tells.
    pub(super) fn floor(&self, position: &Position, control: &Control) -> Result<u32, SearchError> {
        Ok(self.run(control).first_look(&self.node(position)?)?.cost.floor())
    }

    /// The guesses that may cost less than `limit`, in the order in which they win ties.
    pub(super) fn rivals(
        &self,
        position: &Position,
        limit: u32,
        control: &Control,
    ) -> Result<Vec<Prospect>, SearchError> {
        let (run, node) = (self.run(control), self.node(position)?);
        let shortlist = Shortlist::new(run, &node);
        let mut prospects = shortlist.below(limit, run.first_look(&node)?.most_parts)?;
        let favourite = shortlist.favourite()?;
        prospects.sort_by_key(|prospect| prospect.guess != favourite);
        Ok(prospects)
    }
}
