//! Each distinct next guess, by the total when a strategy plays on from it.

use std::fmt;

use bestplay_strategies::policies::rank_guesses;
use bestplay_text::{Lang, escape};
use serde::{Deserialize, Serialize};

use super::contender::Contender;
use super::contradiction::count_candidates;
use crate::{Context, Error, Pace, Reply, SelectionRequest, reply};

/// Asks which guess is best now.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RankRequest {
    /// One game, and at most one strategy: by default `optimal`, or `entropy` where that is slow.
    pub selection: SelectionRequest,
    /// The turns so far.
    pub turns: Vec<String>,
    /// How many guesses to list, if not all.
    pub top: Option<usize>,
}

/// The guesses, the best first.
#[derive(Serialize)]
pub struct Ranking {
    game: String,
    strategy: String,
    candidates: usize,
    /// How many guesses were tried, listed or not.
    distinct: usize,
    guesses: Vec<Ranked>,
}

#[derive(Serialize)]
struct Ranked {
    guess: String,
    total_guesses: u64,
    mean: f64,
    is_candidate: bool,
}

impl RankRequest {
    /// Tries every distinct guess.
    pub fn run(self, context: &Context) -> Result<Ranking, Error> {
        let Contender { position, policy, seed } =
            Contender::after(&self.turns, &self.selection, context)?;
        let ranked = context
            .stage("ranking", Pace::Even, |it| rank_guesses(&*policy, &position, seed, it))?;
        let (game, candidates) = (position.game(), position.candidates().len());
        let listed = ranked.iter().take(self.top.unwrap_or(usize::MAX));
        let guesses = listed.map(|&(total_guesses, guess)| Ranked {
            guess: game.guess_text(guess),
            total_guesses,
            mean: total_guesses as f64 / candidates as f64,
            is_candidate: position.is_candidate(guess),
        });
        Ok(Ranking {
            game: game.to_string(),
            strategy: policy.name(),
            candidates,
            distinct: ranked.len(),
            guesses: guesses.collect(),
        })
    }
}

impl Reply for Ranking {}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, strategy, candidates, distinct, guesses } = self;
        let least = guesses.first().map_or(0, |best| best.total_guesses);
        let cells = |it: &Ranked| {
            let (total, may_win) = (it.total_guesses, if it.is_candidate { "yes" } else { "no" });
            vec![
                it.guess.clone(),
                total.to_string(),
                format!("{:.4}", it.mean),
                format!("+{}", total - least),
                may_win.into(),
            ]
        };
        write!(
            f,
            "{game}, {}: each distinct guess, when {} plays on from it.\n\n{}",
            count_candidates(*candidates, Lang::En),
            escape::line(strategy),
            reply::table(
                &["Guess", "Total", "Mean", "Behind", "May win"],
                guesses.iter().map(cells)
            ),
        )?;
        if guesses.len() < *distinct {
            write!(f, "\nand {} more", distinct - guesses.len())?;
        }
        Ok(())
    }
}
