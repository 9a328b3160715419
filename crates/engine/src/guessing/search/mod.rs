//! The least total number of guesses, by depth-first search with bounds.
//!
//! Finding every secret of a set costs one guess for each of them, plus the cost of each part
//! that the guess leaves. [`bound`] says how little a set can cost, [`descend`] looks for a guess
//! that beats a limit, [`evaluate`] tightens the parts of one guess until it is proven or
//! refuted, and [`memo`] remembers what was learnt about each set and each [`shape`].

mod bound;
mod contest;
mod cut;
mod descend;
mod evaluate;
mod memo;
mod node;
mod options;
mod proof;
mod shape;
mod share;
mod shortlist;
mod solver;

use rayon::prelude::*;

use self::bound::{Cost, IMPOSSIBLE};
use self::memo::{Key, Memo};
use self::node::Node;
pub use self::options::{SearchError, SearchOptions};
pub use self::proof::{Finding, Job, Proof, ProofError, Standing};
use self::shape::Shapes;
use self::share::Share;
pub use self::solver::Solver;
use super::kernels::Kernels;
use super::{Game, Guess, Position, Tree};
use crate::Control;

/// The search on one kind of game.
struct Search<K> {
    game: Game,
    options: SearchOptions,
    kernels: K,
    /// One for each guess.
    keys: Vec<Key>,
    shapes: Option<Shapes>,
    memo: Memo,
}

/// One question put to a [`Search`].
struct Run<'a, K> {
    search: &'a Search<K>,
    control: &'a Control,
    goal: Goal,
}

impl<K> Clone for Run<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Run<'_, K> {}

/// What counts as the cost of a set. Each goal has its own entries in the memo.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// The least over all guesses.
    Optimum,
    /// The least over this many guesses of highest entropy in each position.
    Narrow(usize),
    /// That of the first strategy found within the cap.
    Any,
}

/// Quick searches, tried in turn, whose total is the exact search's first limit.
const SCOUTS: [Goal; 2] = [Goal::Narrow(2), Goal::Any];

impl<K: Kernels> Search<K> {
    fn new(game: &Game, options: SearchOptions, kernels: K, memo_bytes: u64) -> Self {
        let keys = (0..game.guess_count() as u64).map(Key::of_number).collect();
        Self {
            game: game.clone(),
            options,
            kernels,
            keys,
            shapes: Shapes::of(game),
            memo: Memo::new(memo_bytes),
        }
    }

    fn total(&self, position: &Position, control: &Control) -> Result<u64, SearchError> {
        Ok(self.solve(&self.node(position)?, control, Share::whole(control))?.into())
    }

    fn total_after(
        &self,
        position: &Position,
        guess: Guess,
        control: &Control,
    ) -> Result<u64, SearchError> {
        if self.node(position)?.guesses_left == 0 {
            return Err(SearchError::NoStrategy);
        }
        position.check_guess(guess).map_err(|_| SearchError::IllegalGuess)?;
        let size = |position: &Position| position.candidates().len() as u64;
        let branches = position.branches(guess);
        let mut weight_left: u64 = branches.iter().map(|(_, next)| size(next).pow(2)).sum();
        let mut whole = Share::whole(control);
        let mut tasks = Vec::new();
        for (_, next) in branches {
            let weight = size(&next).pow(2);
            tasks.push((next, whole.take(weight, weight_left)));
            weight_left -= weight;
        }
        let solve = |(next, share)| self.solve(&self.node(&next)?, control, share).map(u64::from);
        let rest: Result<u64, _> = tasks.into_par_iter().with_max_len(1).map(solve).sum();
        Ok(size(position) + rest?)
    }

    fn best_guess(&self, position: &Position, control: &Control) -> Result<Guess, SearchError> {
        let mut node = self.node(position)?;
        let run = self.run(control).for_size(node.size());
        let total = self.solve(&node, control, Share::none())?;
        if self.options.shallow && self.options.width.is_none() {
            // The tightest cap that costs nothing; the position's own cap is one such.
            for cap in 1.. {
                node.set_cap(self, cap);
                if run.solve(&node, total + 1, Share::none())? == Cost::Exactly(total) {
                    break;
                }
            }
        }
        Ok(Guess(run.guess_achieving(&node, total)?))
    }

    fn tree(
        &self,
        start: &Position,
        first: Option<Guess>,
        control: &Control,
    ) -> Result<Tree, SearchError> {
        Tree::walk(start, &control.subtask(), |position| match first {
            Some(guess) if position.steps().len() == start.steps().len() => Ok(guess),
            _ => self.best_guess(position, control),
        })
    }

    fn run<'a>(&'a self, control: &'a Control) -> Run<'a, K> {
        Run {
            search: self,
            control,
            goal: self.options.width.map_or(Goal::Optimum, |width| Goal::Narrow(width.get())),
        }
    }

    fn solve(
        &self,
        node: &Node<K>,
        control: &Control,
        share: Share<'_>,
    ) -> Result<u32, SearchError> {
        let run = self.run(control);
        let mut limit = IMPOSSIBLE;
        if run.goal == Goal::Optimum && !run.recall(node.key).is_some_and(|it| it.cost.is_exact()) {
            let total = self.scout(node, control)?;
            share.report_best(total);
            limit = total + 1;
        }
        match run.for_size(node.size()).solve(node, limit, share)? {
            Cost::Exactly(total) => Ok(total),
            Cost::AtLeast(_) => Err(SearchError::NoStrategy),
        }
    }

    fn scout(&self, node: &Node<K>, control: &Control) -> Result<u32, SearchError> {
        for goal in SCOUTS {
            let run = Run { search: self, control, goal }.for_size(node.size());
            if let Cost::Exactly(total) = run.solve(node, IMPOSSIBLE, Share::none())? {
                return Ok(total);
            }
        }
        Err(SearchError::NoStrategy)
    }

    fn node(&self, position: &Position) -> Result<Node<K>, SearchError> {
        if *position.game() != self.game {
            return Err(SearchError::OtherGame);
        }
        let played = position.steps().len();
        let cap = self.options.max_guesses.map_or(usize::MAX, |cap| cap.saturating_sub(played));
        // Candidates are always allowed.
        let allowed = position.allowed().filter(|_| !self.options.consistent_only);
        Ok(Node::new(self, position.members(), allowed, cap.try_into().unwrap_or(u32::MAX)))
    }
}
