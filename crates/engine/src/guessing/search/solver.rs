//! The search's public face, the same for every kind of game.

use std::fmt;

use super::memo::Memo;
use super::{Search, SearchError, SearchOptions};
use crate::guessing::digits::Digits;
use crate::guessing::listed::Listed;
use crate::guessing::{Game, Guess, Position, Tree};
use crate::{Control, Stopped};

/// A search for the best strategy in one game. It remembers what it has proven, so later
/// questions are quick, and its answers are the same on any number of threads.
pub struct Solver(pub(super) Kind);

pub(super) enum Kind {
    Digits(Search<Digits>),
    Listed(Search<Listed>),
}

macro_rules! on_either {
    ($solver:expr, $search:ident => $body:expr) => {
        match &$solver.0 {
            $crate::guessing::search::solver::Kind::Digits($search) => $body,
            $crate::guessing::search::solver::Kind::Listed($search) => $body,
        }
    };
}
pub(super) use on_either;

impl Solver {
    /// Prepares a search within the control's memory budget. A small budget makes it slower.
    pub fn new(game: &Game, options: SearchOptions, control: &Control) -> Result<Self, Stopped> {
        // The tables, and the sets and lists along each thread's path through the tree.
        let per_guess = 120 + 200 * rayon::current_num_threads() as u64;
        let fixed = (7 << 20) + (rayon::current_num_threads() << 19) as u64;
        let working = game.guess_count() as u64 * per_guess + fixed;
        control.require_memory(working + Memo::LEAST_BYTES)?;
        let spare = control.memory() - working;
        Ok(Self(match game.is_tuned() {
            true => {
                let (kernels, spare) = Digits::new(game, spare);
                Kind::Digits(Search::new(game, options, kernels, spare))
            }
            false => {
                let (kernels, spare) = Listed::new(game, spare);
                Kind::Listed(Search::new(game, options, kernels, spare))
            }
        }))
    }

    /// The game that this search is for.
    pub fn game(&self) -> &Game {
        on_either!(self, search => &search.game)
    }

    /// The restrictions on this search.
    pub fn options(&self) -> SearchOptions {
        on_either!(self, search => search.options)
    }

    /// The total number of further guesses that the best strategy spends on the candidates.
    /// Progress, and the best total so far, are reported through the control.
    pub fn total_guesses(
        &self,
        position: &Position,
        control: &Control,
    ) -> Result<u64, SearchError> {
        on_either!(self, search => search.total(position, control))
    }

    /// As [`total_guesses`](Self::total_guesses), when the next guess is `guess`. That one may be
    /// any legal guess, whatever the options say.
    pub fn total_after(
        &self,
        position: &Position,
        guess: Guess,
        control: &Control,
    ) -> Result<u64, SearchError> {
        on_either!(self, search => search.total_after(position, guess, control))
    }

    /// The first guess of the best strategy from here.
    pub fn best_guess(&self, position: &Position, control: &Control) -> Result<Guess, SearchError> {
        on_either!(self, search => search.best_guess(position, control))
    }

    /// The best strategy from here, with progress as for [`total_guesses`](Self::total_guesses).
    pub fn tree(&self, position: &Position, control: &Control) -> Result<Tree, SearchError> {
        self.total_guesses(position, control)?;
        on_either!(self, search => search.tree(position, None, control))
    }

    /// The best strategy from here that begins with `guess`.
    pub fn tree_after(
        &self,
        position: &Position,
        guess: Guess,
        control: &Control,
    ) -> Result<Tree, SearchError> {
        self.total_after(position, guess, control)?;
        on_either!(self, search => search.tree(position, Some(guess), control))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("game", self.game())
            .field("options", &self.options())
            .finish_non_exhaustive()
    }
}
