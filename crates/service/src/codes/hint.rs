//! The next guess and the remaining candidates for a game played elsewhere.

use std::fmt;

use bestplay_engine::codes::Code;
use bestplay_text::Lang;
use serde::{Deserialize, Serialize, Serializer};

use super::choice::{self, Choice};
use super::played::{Position, count_candidates, is_won};
use crate::{Context, Error, Pace, Reply};

const LISTED: usize = 30;
const PER_LINE: usize = 10;

/// Asks for the next guess.
#[derive(Deserialize)]
pub struct HintRequest {
    /// The game so far.
    #[serde(flatten)]
    pub position: Position,
    /// Who guesses.
    #[serde(default)]
    pub strategy: Choice,
    /// The seed of a strategy that uses one.
    #[serde(default)]
    pub seed: u32,
    /// Whether to list every candidate, and not only the first 30.
    #[serde(default)]
    pub all: bool,
}

/// A guess, and what the secret may still be.
#[derive(Serialize)]
pub struct Hint {
    candidates: usize,
    guess: String,
    strategy: String,
    solved: bool,
    /// A million candidates fit in memory as codes, and not as texts.
    #[serde(serialize_with = "as_texts")]
    listed: Vec<Code>,
}

impl HintRequest {
    /// Replays the turns and guesses.
    pub fn run(self, context: &Context) -> Result<Hint, Error> {
        let history = self.position.history(context)?;
        let strategy = self.strategy.strategy(&history);
        let guess = context.stage("thinking", Pace::Uneven, |control| {
            choice::ask(&*strategy.guesser(), &history, self.seed, control)
        })?;
        let candidates = history.candidates();
        let listed = if self.all { candidates.len() } else { LISTED.min(candidates.len()) };
        Ok(Hint {
            candidates: candidates.len(),
            guess: guess.to_string(),
            strategy: strategy.to_string(),
            solved: is_won(&history),
            listed: candidates[..listed].to_vec(),
        })
    }
}

fn as_texts<S: Serializer>(codes: &[Code], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(codes.iter().map(Code::to_string))
}

impl Reply for Hint {}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { candidates, guess, strategy, solved, listed } = self;
        if *solved {
            return write!(f, "Solved: the secret is {guess}.");
        }
        write!(f, "Guess {guess} ({strategy}).\n{}:", count_candidates(*candidates, Lang::En))?;
        for line in listed.chunks(PER_LINE) {
            f.write_str("\n ")?;
            line.iter().try_for_each(|code| write!(f, " {code}"))?;
        }
        if listed.len() < *candidates {
            write!(f, "\n  and {} more; --all lists them", candidates - listed.len())?;
        }
        Ok(())
    }
}
