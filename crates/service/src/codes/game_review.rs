//! A finished game, guess by guess, beside the guesses that would have narrowed it most.

use bestplay_engine::codes::{Code, History, Score, best_guess};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::input;
use crate::{Context, Error};

/// Asks how well one game was played.
#[derive(Deserialize)]
pub struct GameReviewRequest {
    game: String,
    turns: Vec<String>,
}

/// Each turn beside the best one.
#[derive(Serialize, TS)]
pub struct GameReview {
    turns: Vec<ReviewedTurn>,
}

#[derive(Serialize, TS)]
struct ReviewedTurn {
    guess: String,
    /// The candidates before the turn.
    before: usize,
    after: usize,
    /// The candidates that the guess leaves on average.
    expected: f64,
    /// The guess that leaves the fewest on average.
    best_guess: String,
    best_expected: f64,
}

impl GameReviewRequest {
    /// Reviews every turn.
    pub fn run(self, context: &Context) -> Result<GameReview, Error> {
        let rules = input::rules(&self.game)?;
        let turns = input::turns(rules, &self.turns)?;
        context.control.begin(turns.len() as u64);
        let mut rows = Vec::new();
        let mut before = History::new(rules);
        for (index, turn) in turns.iter().enumerate() {
            context.control.check()?;
            let after = History::replay(rules, &turns[..=index]).map_err(Error::usage)?;
            let best = best_guess(&before, Score::ExpectedSize, &context.control.subtask())?;
            rows.push(ReviewedTurn {
                guess: turn.guess.to_string(),
                before: before.candidates().len(),
                after: after.candidates().len(),
                expected: expected_size(&before, turn.guess),
                best_guess: best.to_string(),
                best_expected: expected_size(&before, best),
            });
            before = after;
            context.control.advance(1);
        }
        Ok(GameReview { turns: rows })
    }
}

/// How many candidates a guess leaves, on average over the secrets that are still possible.
fn expected_size(history: &History, guess: Code) -> f64 {
    let squares = history.part_sizes(guess).into_iter().map(|(_, size)| (size as f64).powi(2));
    squares.sum::<f64>() / history.candidates().len() as f64
}
