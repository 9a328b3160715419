//! Looking one turn ahead: how each guess would split the candidates.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::digits::{self, Digits, Symmetry};
use super::kernels::{Kernels, Parts};
use super::listed::{self, Listed};
use super::{Answer, Guess, Position};
use crate::{Control, Stopped, VectorPath};

/// What makes one partition of the candidates better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The smallest largest part, as in Knuth's strategy.
    Minimax,
    /// The smallest sum of squared part sizes.
    ExpectedSize,
    /// The smallest sum of n log n over the parts.
    Entropy,
    /// The most non-empty parts.
    MostParts,
}

/// How many candidates would give each answer to each legal guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartSizes {
    /// One for each row: [`Position::guesses`].
    pub guesses: Vec<Guess>,
    /// One for each column: [`Game::answers`](super::Game::answers).
    pub answers: Vec<Answer>,
    /// The counts, row after row.
    pub sizes: Vec<u32>,
}

/// The codes, the kernels' tables of them and of the candidates, and the lists in between.
const BYTES_PER_GUESS: u64 = 80;

impl Position {
    /// The legal guess with the best score, or the best candidate if `consistent`. The winning
    /// answer counts as a part, and ties go to a candidate, then to the lowest guess.
    pub fn best_guess(
        &self,
        score: Score,
        consistent: bool,
        control: &Control,
    ) -> Result<Guess, Stopped> {
        self.best_guess_on(VectorPath::current(), score, consistent, control)
    }

    pub(crate) fn best_guess_on(
        &self,
        path: VectorPath,
        score: Score,
        consistent: bool,
        control: &Control,
    ) -> Result<Guess, Stopped> {
        if self.candidates().len() <= 2 {
            return Ok(self.candidates()[0]);
        }
        control.require_memory(self.game().guess_count() as u64 * BYTES_PER_GUESS)?;
        let members = self.members();
        match self.game().tuned_space() {
            Some(space) => digits::best_guess(space, path, &members, score, consistent, control),
            None => listed::best_guess(self, score, consistent, control),
        }
        .map(Guess)
    }

    /// The part sizes of every legal guess, from which any score can be computed.
    pub fn part_sizes(&self, control: &Control) -> Result<PartSizes, Stopped> {
        let (game, answers) = (self.game(), self.game().answers());
        let per_guess = BYTES_PER_GUESS + 4 * answers.len() as u64;
        control.require_memory(game.guess_count() as u64 * per_guess)?;
        let (guesses, members) = (self.guesses(), self.members());
        let mut sizes = vec![0; guesses.len() * answers.len()];
        // Tasks are large, so that a small position is done before another thread could wake.
        let rows = (1 << 20) / (members.len() + 64) + 1;
        let tasks = guesses.par_chunks(rows).zip(sizes.par_chunks_mut(rows * answers.len()));
        let fill = match game.tuned_space() {
            Some(space) => digits::counter(space, &members, &answers),
            None => listed::counter(game, &members, &answers),
        };
        tasks.try_for_each(|(guesses, sizes)| control.check().map(|()| fill(guesses, sizes)))?;
        drop(fill);
        Ok(PartSizes { guesses, answers, sizes })
    }

    /// The legal guesses that are worth telling apart, in ascending order. A guess is left out if
    /// it tells nothing, if a symmetry of the candidates maps it to a lower one, or if a lower one
    /// leaves the same parts (outside hard mode, where it would leave other guesses).
    pub fn distinct_guesses(&self, control: &Control) -> Result<Vec<Guess>, Stopped> {
        let game = self.game();
        control.require_memory(game.guess_count() as u64 * 2 * BYTES_PER_GUESS)?;
        let mut guesses = self.guesses();
        if let Some(symmetry) = Symmetry::in_game(game, &self.members()) {
            guesses.retain(|guess| symmetry.is_lowest(guess.0));
        }
        match game.is_tuned() {
            true => self.splitting_differently(&Digits::new(game, 0).0, guesses, control),
            false => self.splitting_differently(&Listed::new(game, 0).0, guesses, control),
        }
    }

    fn splitting_differently<K: Kernels>(
        &self,
        kernels: &K,
        guesses: Vec<Guess>,
        control: &Control,
    ) -> Result<Vec<Guess>, Stopped> {
        let (set, mut split) = (kernels.set(self.members()), K::Split::default());
        let (mut seen, mut distinct) = (FxHashSet::default(), Vec::new());
        for guess in guesses {
            control.check()?;
            kernels.split(&set, guess.0, &mut split);
            let tells = self.is_candidate(guess)
                || !split.sizes().contains(&(self.candidates().len() as u32));
            if tells && (self.game().is_hard() || seen.insert(split.fingerprint())) {
                distinct.push(guess);
            }
        }
        Ok(distinct)
    }
}

/// Writes the rows of [`PartSizes::sizes`] for some guesses.
pub(super) type Counter<'a> = Box<dyn Fn(&[Guess], &mut [u32]) + Sync + 'a>;
