//! A game in progress: the turns so far and the secrets that they leave.

use std::fmt;

use super::hard::Allowed;
use super::{Answer, Conflict, Game, Guess, Step, StepError};
use crate::{Control, Stopped};

/// The turns of a game and the candidates that fit them all, of which there is at least one.
#[derive(Clone)]
pub struct Position {
    game: Game,
    steps: Vec<Step>,
    candidates: Vec<Guess>,
}

/// Why some turns are not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A turn breaks the rules.
    #[error("turn {}: {error}", index + 1)]
    Illegal {
        /// Which turn, from 0.
        index: usize,
        /// What is wrong with it.
        error: StepError,
    },
    /// No secret fits the answers.
    #[error(transparent)]
    Conflict(Conflict),
    /// The game's secrets do not fit in the memory budget.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A code, its place among the candidates, and a share of the shorter codes that it is made from.
const BYTES_PER_SECRET: u64 = 20;

impl Position {
    /// The start of a game, if its secrets fit in the control's memory budget.
    pub fn start(game: &Game, control: &Control) -> Result<Self, Stopped> {
        control.require_memory(game.secret_count() as u64 * BYTES_PER_SECRET)?;
        Ok(Self::whole(game))
    }

    /// The game after these turns.
    pub fn replay(game: &Game, steps: &[Step], control: &Control) -> Result<Self, PositionError> {
        Self::start(game, control)?.follow(steps)
    }

    pub(crate) fn whole(game: &Game) -> Self {
        Self { game: game.clone(), steps: Vec::new(), candidates: game.secrets() }
    }

    /// The game after these further turns.
    pub fn follow(mut self, steps: &[Step]) -> Result<Self, PositionError> {
        let (game, known) = (&self.game, self.steps.len());
        self.steps.extend(steps);
        let new = || self.steps.iter().enumerate().skip(known);
        let illegal = |index| move |error| PositionError::Illegal { index, error };
        for (index, step) in new() {
            game.check_guess(&[], step.guess).map_err(illegal(index))?;
            game.check_answer(step.answer).map_err(illegal(index))?;
        }
        for (index, step) in new() {
            self.candidates.retain(|&secret| game.answer(step.guess, secret) == step.answer);
            if self.candidates.is_empty() {
                return Err(PositionError::Conflict(Conflict::new(game, &self.steps, index)));
            }
        }
        // This comes last, because a mistyped answer can make a legal guess look illegal.
        for (index, step) in new() {
            game.check_guess(&self.steps[..index], step.guess).map_err(illegal(index))?;
        }
        Ok(self)
    }

    /// The game that is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The turns so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The secrets that fit every turn, in ascending order.
    pub fn candidates(&self) -> &[Guess] {
        &self.candidates
    }

    /// Whether this guess may be the secret.
    pub fn is_candidate(&self, guess: Guess) -> bool {
        self.candidates.binary_search(&guess).is_ok()
    }

    /// Whether some turn has found the secret.
    pub fn is_won(&self) -> bool {
        self.steps.iter().any(|step| step.answer == self.game.win())
    }

    /// The guesses that are legal now, in ascending order: all of them, outside hard mode.
    pub fn guesses(&self) -> Vec<Guess> {
        match self.allowed() {
            Some(allowed) => allowed.iter().map(Guess).collect(),
            None => self.game.guesses().collect(),
        }
    }

    /// Refuses a guess that is not legal now.
    pub fn check_guess(&self, guess: Guess) -> Result<(), StepError> {
        self.game.check_guess(&self.steps, guess)
    }

    /// How many candidates would give each answer to `guess`, in order of answers.
    pub fn parts(&self, guess: Guess) -> Vec<(Answer, usize)> {
        self.split(guess).map(|(answer, part)| (answer, part.len())).collect()
    }

    /// The position after each answer that `guess` can get, in order, the winning one aside.
    pub fn branches(&self, guess: Guess) -> Vec<(Answer, Self)> {
        // Most positions of a tree are its leaves.
        if self.candidates == [guess] {
            return Vec::new();
        }
        let branch = |(answer, candidates)| {
            let steps = [&self.steps[..], &[Step { guess, answer }]].concat();
            (answer, Self { game: self.game.clone(), steps, candidates })
        };
        self.split(guess).filter(|part| part.0 != self.game.win()).map(branch).collect()
    }

    /// The legal guesses, in hard mode.
    pub(super) fn allowed(&self) -> Option<Allowed> {
        let narrow = |allowed, &step| self.game.allowed_after(allowed, step);
        self.game.is_hard().then(|| self.steps.iter().fold(Allowed::all(&self.game), narrow))
    }

    /// The candidates, as the kernels name them.
    pub(super) fn members(&self) -> Vec<u32> {
        self.candidates.iter().map(|guess| guess.0).collect()
    }

    fn split(&self, guess: Guess) -> impl Iterator<Item = (Answer, Vec<Guess>)> {
        let answered = |&secret| (self.game.answer(guess, secret), secret);
        let mut all: Vec<_> = self.candidates.iter().map(answered).collect();
        all.sort_by_key(|&(answer, _)| answer);
        let runs = all.chunk_by(|one, other| one.0 == other.0);
        Vec::from_iter(runs.map(|run| (run[0].0, run.iter().map(|it| it.1).collect()))).into_iter()
    }
}

impl Game {
    /// Refuses a guess that is not legal after these turns, as happens in hard mode.
    pub fn check_guess(&self, earlier: &[Step], guess: Guess) -> Result<(), StepError> {
        if guess.index() >= self.guess_count() {
            return Err(StepError::OtherGame);
        }
        let mut demands = earlier.iter().flat_map(|&step| self.demands(step));
        demands.find(|it| !it.is_met_by(&self.word(guess))).map_or(Ok(()), |it| Err(it.error(self)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}", self.game)?;
        self.steps.iter().try_for_each(|&step| write!(f, " {}", self.game.step_text(step)))?;
        f.write_str(")")
    }
}
