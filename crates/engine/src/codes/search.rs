//! The best guess when looking one turn ahead, and when looking to the end.

use super::history::code;
use super::{Code, History, Plan, Rules, Score, SearchError, SearchOptions};
use crate::guessing::Solver;
use crate::{Control, Stopped, VectorPath};

/// The legal code with the best score. The winning answer counts as a part, and ties go to a
/// candidate, then to the lowest code.
pub fn best_guess(history: &History, score: Score, control: &Control) -> Result<Code, Stopped> {
    best_guess_on(VectorPath::current(), history, score, control)
}

/// [`best_guess`] on a chosen vector path, to compare paths in one process.
pub fn best_guess_on(
    path: VectorPath,
    history: &History,
    score: Score,
    control: &Control,
) -> Result<Code, Stopped> {
    let position = history.position();
    Ok(code(position.game(), position.best_guess_on(path, score, false, control)?))
}

/// A search for the best strategy in one game. It remembers what it has proven, so later
/// questions are quick, and its answers are the same on any number of threads.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::codes::{History, Search, SearchOptions};
///
/// let (rules, control) = ("mastermind:4x4".parse()?, Control::new());
/// let search = Search::new(rules, SearchOptions::default(), &control)?;
/// assert_eq!(search.plan(&History::new(rules), &control)?.total_guesses(), 905);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    rules: Rules,
    solver: Solver,
}

impl Search {
    /// Prepares a search within the control's memory budget. A small budget makes it slower.
    pub fn new(rules: Rules, options: SearchOptions, control: &Control) -> Result<Self, Stopped> {
        Ok(Self { rules, solver: Solver::new(&rules.into(), options, control)? })
    }

    /// The game that this search is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The total number of further guesses that the best strategy spends on the candidates.
    /// Progress, and the best total so far, are reported through the control.
    pub fn total_guesses(&self, history: &History, control: &Control) -> Result<u64, SearchError> {
        self.solver.total_guesses(history.position(), control)
    }

    /// The first guess of the best strategy from here.
    pub fn best_guess(&self, history: &History, control: &Control) -> Result<Code, SearchError> {
        Ok(code(self.solver.game(), self.solver.best_guess(history.position(), control)?))
    }

    /// The best strategy from here, with progress as for [`total_guesses`](Self::total_guesses).
    pub fn plan(&self, history: &History, control: &Control) -> Result<Plan, SearchError> {
        Ok(Plan::typed(self.solver.game(), &self.solver.tree(history.position(), control)?))
    }
}
