//! The game and the turns given on the command line, and what to say when they contradict.

use bestplay_engine::codes::{Contradiction, History, HistoryError, Plan, Rules, Turn};
use bestplay_text::escape;

use crate::failure::{ErrorCode, Failure};

#[derive(clap::Args)]
pub struct Position {
    /// bulls:LENGTHxSYMBOLS, the same with :no-leading-zero, or mastermind:LENGTHxSYMBOLS
    #[arg(long, default_value_t)]
    game: Rules,
    /// The turns so far, such as 1208=1b2c (also 1208=1A2B or 1208=1,2)
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

impl Position {
    pub fn history(&self) -> Result<History, Failure> {
        if self.turns.len() > Plan::MAX_GUESSES {
            let message = format!("a game may have at most {} turns", Plan::MAX_GUESSES);
            return Err(Failure::new(ErrorCode::TooLarge, message));
        }
        let parse = |(number, text): (usize, &String)| {
            self.game.parse_turn(text).map_err(|error| {
                let message = format!("turn {number}, {}: {error}", escape::excerpt(text));
                Failure::new(ErrorCode::BadInput, message)
            })
        };
        let turns = (1..).zip(&self.turns).map(parse).collect::<Result<Vec<_>, _>>()?;
        History::replay(self.game, &turns).map_err(|error| match error {
            HistoryError::Contradiction(contradiction) => {
                Failure::new(ErrorCode::Contradiction, explain(&contradiction, &turns))
            }
            error => Failure::new(ErrorCode::BadInput, error),
        })
    }
}

/// Whether the last turn found the secret.
pub fn is_won(history: &History) -> bool {
    history.turns().last().is_some_and(|turn| turn.wins())
}

pub fn count_candidates(count: usize) -> String {
    let noun = if count == 1 { "candidate" } else { "candidates" };
    format!("{count} {noun}")
}

fn explain(contradiction: &Contradiction, turns: &[Turn]) -> String {
    let mut text = format!("{contradiction}, {}\n", turns[contradiction.index]);
    if contradiction.repairs.is_empty() {
        return text + "No single correction repairs them: check at least two answers.";
    }
    text += "Any one of these corrections repairs them:";
    for repair in &contradiction.repairs {
        let turn = turns[repair.index];
        let (number, left) = (repair.index + 1, count_candidates(repair.candidates));
        let corrected = Turn { feedback: repair.feedback, ..turn };
        text +=
            &format!("\n  turn {number}: {corrected} instead of {} leaves {left}", turn.feedback);
    }
    text
}
