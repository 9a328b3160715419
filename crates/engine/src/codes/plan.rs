//! A whole strategy as a tree of codes.

use super::history::{code, feedback, turn};
use super::{Code, CodeError, Feedback, History, Turn};
use crate::guessing::{Branching, Game, Guess, Tree, TreeError};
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
    pub const MAX_GUESSES: usize = Tree::MAX_GUESSES;

    /// Plays every candidate of `start`, asking `choose` once for each history that arises, in
    /// parallel. The control advances by one for each secret found.
    pub fn walk<E: From<PlanError> + Send>(
        start: &History,
        control: &Control,
        choose: impl Fn(&History) -> Result<Code, E> + Sync,
    ) -> Result<Self, E> {
        let tree = Tree::walk(start.position(), control, |position| {
            let history = History::typed(position.clone(), start.rules());
            let guess = choose(&history).map_err(Typed)?;
            history.admit(guess).map_err(|error| Typed(E::from(error)))
        });
        Ok(Self::typed(start.position().game(), &tree.map_err(|Typed(error)| error)?))
    }

    /// The typed face of a tree, if [`Rules`](super::Rules) can name its game.
    pub fn of(game: &Game, tree: &Tree) -> Option<Self> {
        game.rules().map(|_| Self::typed(game, tree))
    }

    pub(super) fn typed(game: &Game, tree: &Tree) -> Self {
        let branch = |(answer, next)| (feedback(game, answer), Self::typed(game, next));
        let branches = tree.branches().map(branch).collect();
        Self { guess: code(game, tree.guess()), may_win: tree.may_win(), branches }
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
        self.count_wins()
    }

    /// The guesses spent on all the secrets, winning ones included.
    pub fn total_guesses(&self) -> u64 {
        self.sum_wins()
    }

    /// The most guesses that one secret takes.
    pub fn worst(&self) -> usize {
        self.histogram().len()
    }

    /// Each secret, in ascending order, with the number of guesses that find it.
    pub fn guesses_per_secret(&self) -> Vec<(Code, usize)> {
        self.list_wins()
    }

    /// The turns played against `secret`; the last one wins if the plan covers that secret.
    pub fn play(&self, secret: Code) -> Vec<Turn> {
        let plans = std::iter::successors(Some(self), |plan| {
            let answer = plan.guess.against(secret);
            plan.branches().find(|&(feedback, _)| feedback == answer).map(|(_, next)| next)
        });
        plans.map(|plan| Turn::scored(plan.guess, secret)).collect()
    }
}

impl Branching for Plan {
    type Secret = Code;

    fn found(&self) -> Option<Code> {
        self.may_win.then_some(self.guess)
    }

    fn children(&self) -> impl Iterator<Item = &Self> {
        self.branches.iter().map(|(_, plan)| plan)
    }
}

impl History {
    /// The guess that a code is in [`position`](Self::position), or the error that a walk gives
    /// for an illegal one.
    pub fn admit(&self, guess: Code) -> Result<Guess, PlanError> {
        match self.rules().check_code(guess) {
            Ok(()) => Ok(self.position().game().guess_of(guess).expect("it is legal")),
            Err(error) => {
                Err(PlanError::IllegalGuess { turns: self.turns().to_vec(), guess, error })
            }
        }
    }
}

/// The typed face of an error; one that has none comes back as it is.
impl TryFrom<TreeError> for PlanError {
    type Error = TreeError;

    fn try_from(error: TreeError) -> Result<Self, TreeError> {
        match error {
            TreeError::Stopped(stopped) => Ok(stopped.into()),
            TreeError::NeverFound { game, steps, secret } if game.rules().is_some() => {
                let turns = steps.iter().map(|&step| turn(&game, step)).collect();
                Ok(Self::NeverFound { turns, secret: code(&game, secret) })
            }
            error => Err(error),
        }
    }
}

/// A caller's error, on its way through the walk of a [`Tree`].
struct Typed<E>(E);

impl<E: From<PlanError>> From<TreeError> for Typed<E> {
    fn from(error: TreeError) -> Self {
        Self(PlanError::try_from(error).expect("every guess has been admitted").into())
    }
}
