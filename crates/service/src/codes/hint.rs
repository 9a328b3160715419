//! The next guess and the remaining candidates for a game played elsewhere.

use std::fmt;

use bestplay_engine::guessing::{Game, Guess};
use bestplay_text::Lang;
use serde::{Deserialize, Serialize, Serializer};

use super::choice::{self, Choice};
use super::contradiction::count_candidates;
use super::played::Played;
use crate::{Context, Error, Pace, Reply};

const LISTED: usize = 30;
const PER_LINE: usize = 10;

/// Asks for the next guess.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HintRequest {
    /// The game so far.
    pub played: Played,
    /// Who guesses.
    pub strategy: Choice,
    /// The seed of a strategy that uses one.
    pub seed: u32,
    /// Whether to list every candidate, and not only the first 30.
    pub all: bool,
}

/// A guess, and what the secret may still be.
#[derive(Serialize)]
pub struct Hint {
    candidates: usize,
    guess: String,
    strategy: String,
    solved: bool,
    listed: Listed,
}

/// A million candidates fit in memory as numbers, and not as texts.
struct Listed(Game, Vec<Guess>);

impl HintRequest {
    /// Replays the turns and guesses.
    pub fn run(self, context: &Context) -> Result<Hint, Error> {
        let position = self.played.position(context)?;
        let (game, candidates) = (position.game(), position.candidates());
        let policy = self.strategy.recipe(&position).policy();
        let guess = context.stage("thinking", Pace::Uneven, |control| {
            choice::ask(&*policy, &position, self.seed, control)
        })?;
        let listed = if self.all { candidates.len() } else { LISTED.min(candidates.len()) };
        Ok(Hint {
            candidates: candidates.len(),
            guess: game.guess_text(guess),
            strategy: policy.name(),
            solved: position.is_won(),
            listed: Listed(game.clone(), candidates[..listed].to_vec()),
        })
    }
}

impl Serialize for Listed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&guess| self.0.guess_text(guess)))
    }
}

impl Reply for Hint {}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { candidates, guess, strategy, solved, listed: Listed(game, listed) } = self;
        if *solved {
            return write!(f, "Solved: the secret is {guess}.");
        }
        write!(f, "Guess {guess} ({strategy}).\n{}:", count_candidates(*candidates, Lang::En))?;
        for line in listed.chunks(PER_LINE) {
            f.write_str("\n ")?;
            line.iter().try_for_each(|&guess| write!(f, " {}", game.guess_text(guess)))?;
        }
        if listed.len() < *candidates {
            write!(f, "\n  and {} more; --all lists them", candidates - listed.len())?;
        }
        Ok(())
    }
}
