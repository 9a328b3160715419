//! The review of typed turns, and its table.

use std::fmt;

use super::{GameReview, ReviewedTurn};
use crate::codes::Played;
use crate::{Context, Error, Reply, reply};

impl Played {
    /// Reviews each of the turns.
    pub fn review(&self, context: &Context) -> Result<GameReview, Error> {
        GameReview::new(&self.position(context)?, true, context)
    }
}

impl Reply for GameReview {}

impl fmt::Display for GameReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |turn: &ReviewedTurn| {
            let mean = turn.lost.map(|lost| format!("{:.4}", lost as f64 / turn.before as f64));
            vec![
                turn.guess.clone(),
                turn.before.to_string(),
                turn.after.to_string(),
                mean.unwrap_or_else(|| "-".to_owned()),
                turn.better_guess.clone().unwrap_or_default(),
            ]
        };
        let header = ["Guess", "Candidates", "Left", "Lost", "Better"];
        let table = reply::table(&header, self.turns.iter().map(cells));
        write!(
            f,
            "{table}\n\nLost: how many more guesses it takes on average than that of {}.",
            self.against
        )?;
        if self.turns.iter().any(|turn| turn.lost.is_none()) {
            f.write_str("\nA dash: too many candidates to search.")?;
        }
        Ok(())
    }
}
