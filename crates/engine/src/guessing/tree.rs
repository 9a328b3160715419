//! A whole strategy as a tree, and the walk that builds one by playing every secret at once.

use rayon::prelude::*;

use super::{Answer, Game, Guess, Position, Step, StepError};
use crate::{Control, Stopped};

/// A guess, and the tree that follows each answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Guess,
    may_win: bool,
    branches: Vec<(Answer, Tree)>,
}

/// Why a walk ended without a tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The walk was cancelled.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A guess breaks the rules.
    #[error("the guess {guess} is not legal: {error}")]
    #[non_exhaustive]
    IllegalGuess {
        /// The turns before it.
        steps: Vec<Step>,
        /// The guess, as text.
        guess: String,
        /// What is wrong with it.
        error: StepError,
    },
    /// [`Tree::MAX_GUESSES`] guesses did not find some secret.
    #[error("the secret {} was not found in {} guesses", game.guess_text(*secret), Tree::MAX_GUESSES)]
    #[non_exhaustive]
    NeverFound {
        /// The game.
        game: Game,
        /// The turns played.
        steps: Vec<Step>,
        /// A secret that fits them.
        secret: Guess,
    },
}

impl Tree {
    /// The most guesses that a tree may spend on one secret.
    pub const MAX_GUESSES: usize = 100;

    /// Plays every candidate of `start`, asking `choose` once for each position that arises, in
    /// parallel. The control advances by one for each secret found.
    pub fn walk<E: From<TreeError> + Send>(
        start: &Position,
        control: &Control,
        choose: impl Fn(&Position) -> Result<Guess, E> + Sync,
    ) -> Result<Self, E> {
        Self::walk_from(start, Self::MAX_GUESSES, control, &choose)
    }

    fn walk_from<E: From<TreeError> + Send>(
        position: &Position,
        guesses_left: usize,
        control: &Control,
        choose: &(impl Fn(&Position) -> Result<Guess, E> + Sync),
    ) -> Result<Self, E> {
        control.check().map_err(TreeError::from)?;
        if guesses_left == 0 {
            let (game, steps) = (position.game().clone(), position.steps().to_vec());
            let secret = position.candidates()[0];
            return Err(TreeError::NeverFound { game, steps, secret }.into());
        }
        let guess = choose(position)?;
        position.admit(guess)?;
        let follow = |(answer, next)| {
            Ok((answer, Self::walk_from(&next, guesses_left - 1, control, choose)?))
        };
        // Subtrees differ greatly in cost, so each is a task of its own.
        let branches = position.branches(guess).into_par_iter().with_max_len(1).map(follow);
        let tree = Self::new(position, guess, branches.collect::<Result<_, E>>()?);
        control.advance(tree.may_win.into());
        Ok(tree)
    }

    pub(super) fn new(position: &Position, guess: Guess, branches: Vec<(Answer, Self)>) -> Self {
        Self { guess, may_win: position.is_candidate(guess), branches }
    }

    /// Appends every guess, each before those of its branches.
    pub(super) fn list_guesses(&self, guesses: &mut Vec<Guess>) {
        guesses.push(self.guess);
        self.children().for_each(|tree| tree.list_guesses(guesses));
    }

    /// The tree that lists just these guesses, if they are legal and find every candidate.
    pub(super) fn from_guesses(start: &Position, guesses: &[Guess]) -> Option<Self> {
        fn read(position: &Position, guesses: &mut &[Guess], left: usize) -> Option<Tree> {
            let (guess, left) = (*guesses.split_off_first()?, left.checked_sub(1)?);
            position.check_guess(guess).ok()?;
            let branches = position.branches(guess).into_iter();
            let branches =
                branches.map(|(answer, next)| Some((answer, read(&next, guesses, left)?)));
            Some(Tree::new(position, guess, branches.collect::<Option<_>>()?))
        }
        let mut rest = guesses;
        read(start, &mut rest, Self::MAX_GUESSES).filter(|_| rest.is_empty())
    }

    /// The guess to make now.
    pub fn guess(&self) -> Guess {
        self.guess
    }

    /// Whether the guess is itself a candidate.
    pub fn may_win(&self) -> bool {
        self.may_win
    }

    /// The tree after each answer but the winning one, in order of answers.
    pub fn branches(&self) -> impl Iterator<Item = (Answer, &Tree)> {
        self.branches.iter().map(|(answer, tree)| (*answer, tree))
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
    pub fn guesses_per_secret(&self) -> Vec<(Guess, usize)> {
        self.list_wins()
    }

    /// The turns played against `secret`; the last one wins if the tree covers that secret.
    pub fn play(&self, game: &Game, secret: Guess) -> Vec<Step> {
        let trees = std::iter::successors(Some(self), |tree| {
            let given = game.answer(tree.guess, secret);
            tree.branches().find(|&(answer, _)| answer == given).map(|(_, next)| next)
        });
        trees.map(|tree| game.step(tree.guess, secret)).collect()
    }
}

impl Position {
    /// [`check_guess`](Self::check_guess), with the error that a walk gives.
    pub fn admit(&self, guess: Guess) -> Result<(), TreeError> {
        self.check_guess(guess).map_err(|error| {
            let guess = match error {
                StepError::OtherGame => format!("number {}", guess.index()),
                _ => self.game().guess_text(guess),
            };
            TreeError::IllegalGuess { steps: self.steps().to_vec(), guess, error }
        })
    }
}

/// What a tree shares with its typed face, a [`Plan`](crate::codes::Plan).
pub(crate) trait Branching {
    type Secret: Ord;

    /// The secret that the guess here finds, if it is a candidate.
    fn found(&self) -> Option<Self::Secret>;

    fn children(&self) -> impl Iterator<Item = &Self>;

    fn visit_wins(&self, guesses: usize, visit: &mut impl FnMut(Self::Secret, usize)) {
        if let Some(secret) = self.found() {
            visit(secret, guesses);
        }
        self.children().for_each(|child| child.visit_wins(guesses + 1, visit));
    }

    fn count_wins(&self) -> Vec<u64> {
        let mut histogram = Vec::new();
        self.visit_wins(1, &mut |_, guesses| {
            histogram.resize(histogram.len().max(guesses), 0);
            histogram[guesses - 1] += 1;
        });
        histogram
    }

    fn sum_wins(&self) -> u64 {
        let mut total = 0;
        self.visit_wins(1, &mut |_, guesses| total += guesses as u64);
        total
    }

    fn list_wins(&self) -> Vec<(Self::Secret, usize)> {
        let mut secrets = Vec::new();
        self.visit_wins(1, &mut |secret, guesses| secrets.push((secret, guesses)));
        secrets.sort_unstable();
        secrets
    }
}

impl Branching for Tree {
    type Secret = Guess;

    fn found(&self) -> Option<Guess> {
        self.may_win.then_some(self.guess)
    }

    fn children(&self) -> impl Iterator<Item = &Self> {
        self.branches.iter().map(|(_, tree)| tree)
    }
}
