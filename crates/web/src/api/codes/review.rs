//! A finished game, guess by guess, beside the guesses that would have narrowed it most.

use bestplay_engine::codes::{Code, History, Rules, Score, best_guess};
use serde::Deserialize;
use serde_json::{Value, json};

use super::input;
use crate::api::Context;
use crate::error::Error;

#[derive(Deserialize)]
pub struct Review {
    turns: Vec<String>,
}

impl Review {
    pub fn run(self, rules: Rules, context: &Context) -> Result<Value, Error> {
        let turns = input::turns(rules, &self.turns)?;
        context.control.begin(turns.len() as u64);
        let mut rows = Vec::new();
        let mut before = History::new(rules);
        for (index, turn) in turns.iter().enumerate() {
            context.control.check()?;
            let after = History::replay(rules, &turns[..=index]).map_err(Error::usage)?;
            let best = best_guess(&before, Score::ExpectedSize, &context.control.subtask())?;
            rows.push(json!({
                "guess": turn.guess.to_string(),
                "before": before.candidates().len(),
                "after": after.candidates().len(),
                "expected": expected_size(&before, turn.guess),
                "best_guess": best.to_string(),
                "best_expected": expected_size(&before, best),
            }));
            before = after;
            context.control.advance(1);
        }
        Ok(json!({ "turns": rows }))
    }
}

/// How many candidates a guess leaves, on average over the secrets that are still possible.
fn expected_size(history: &History, guess: Code) -> f64 {
    let squares = history.part_sizes(guess).into_iter().map(|(_, size)| (size as f64).powi(2));
    squares.sum::<f64>() / history.candidates().len() as f64
}
