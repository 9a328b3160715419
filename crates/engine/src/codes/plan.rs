//! A whole strategy as a tree, and the walk that builds one by playing every secret at once.

use rayon::prelude::*;

use super::{Code, CodeError, Feedback, History, Turn};
use crate::{Control, Stopped};

/// A guess, and the plan that follows each answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    guess: Code,
    may_win: bool,
    branches: Vec<(Feedback, Plan)>,
}

/// Why a walk ended without a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The walk was cancelled.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A guess breaks the rules.
    #[error("the guess {guess} is not legal: {error}")]
    #[non_exhaustive]
    IllegalGuess {
        /// The turns before it.
        turns: Vec<Turn>,
        /// The guess.
        guess: Code,
        /// What is wrong with it.
        error: CodeError,
    },
    /// [`Plan::MAX_GUESSES`] guesses did not find some secret.
    #[error("the secret {secret} was not found in {} guesses", Plan::MAX_GUESSES)]
    #[non_exhaustive]
    NeverFound {
        /// The turns played.
        turns: Vec<Turn>,
        /// A secret that fits them.
        secret: Code,
    },
}

impl Plan {
    /// The most guesses that a plan may spend on one secret.
    pub const MAX_GUESSES: usize = 100;

    /// Plays every candidate of `start`, asking `choose` once for each history that arises, in
    /// parallel. The control advances by one for each secret found.
    pub fn walk<E: From<PlanError> + Send>(
        start: &History,
        control: &Control,
        choose: impl Fn(&History) -> Result<Code, E> + Sync,
    ) -> Result<Self, E> {
        Self::walk_from(start, Self::MAX_GUESSES, control, &choose)
    }

    fn walk_from<E: From<PlanError> + Send>(
        history: &History,
        guesses_left: usize,
        control: &Control,
        choose: &(impl Fn(&History) -> Result<Code, E> + Sync),
    ) -> Result<Self, E> {
        control.check().map_err(PlanError::from)?;
        let turns = || history.turns().to_vec();
        if guesses_left == 0 {
            return Err(
                PlanError::NeverFound { turns: turns(), secret: history.candidates()[0] }.into()
            );
        }
        let guess = choose(history)?;
        if let Err(error) = history.rules().check_code(guess) {
            return Err(PlanError::IllegalGuess { turns: turns(), guess, error }.into());
        }
        let may_win = history.candidates().binary_search(&guess).is_ok();
        let follow = |(feedback, next)| {
            Ok((feedback, Self::walk_from(&next, guesses_left - 1, control, choose)?))
        };
        // Subtrees differ greatly in cost, so each is a task of its own.
        let branches = history.branches(guess).into_par_iter().with_max_len(1).map(follow);
        let branches = branches.collect::<Result<_, E>>()?;
        control.advance(may_win.into());
        Ok(Self { guess, may_win, branches })
    }

    /// The guess to make now.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Whether the guess is itself a candidate.
    pub fn may_win(&self) -> bool {
        self.may_win
    }

    /// The plan after each answer but the winning one, in order of answers.
    pub fn branches(&self) -> impl Iterator<Item = (Feedback, &Plan)> {
        self.branches.iter().map(|(feedback, plan)| (*feedback, plan))
    }

    /// How many secrets are found in 1, 2, ... guesses.
    pub fn histogram(&self) -> Vec<u64> {
        let mut histogram = Vec::new();
        self.visit_wins(1, &mut |_, guesses| {
            histogram.resize(histogram.len().max(guesses), 0);
            histogram[guesses - 1] += 1;
        });
        histogram
    }

    /// The guesses spent on all the secrets, winning ones included.
    pub fn total_guesses(&self) -> u64 {
        self.histogram().iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The most guesses that one secret takes.
    pub fn worst(&self) -> usize {
        self.histogram().len()
    }

    /// Each secret, in ascending order, with the number of guesses that find it.
    pub fn guesses_per_secret(&self) -> Vec<(Code, usize)> {
        let mut secrets = Vec::new();
        self.visit_wins(1, &mut |secret, guesses| secrets.push((secret, guesses)));
        secrets.sort_unstable();
        secrets
    }

    /// The turns played against `secret`; the last one wins if the plan covers that secret.
    pub fn play(&self, secret: Code) -> Vec<Turn> {
        let plans = std::iter::successors(Some(self), |plan| {
            let answer = plan.guess.against(secret);
            plan.branches().find(|&(feedback, _)| feedback == answer).map(|(_, next)| next)
        });
        plans.map(|plan| Turn::scored(plan.guess, secret)).collect()
    }

    fn visit_wins(&self, guesses: usize, visit: &mut impl FnMut(Code, usize)) {
        if self.may_win {
            visit(self.guess, guesses);
        }
        for (_, plan) in &self.branches {
            plan.visit_wins(guesses + 1, visit);
        }
    }
}
