//! The proof of the least total number of guesses, from the start or after some turns.

use std::fmt;
use std::path::PathBuf;

use bestplay_engine::codes::{History, Plan, Search, SearchError, SearchOptions};
use bestplay_strategies::guessers::{Saved, Strategy, to_graphviz};
use bestplay_text::ErrorCode;
use serde::{Deserialize, Serialize};

use super::played::{Position, is_won};
use crate::steps::Setbacks;
use crate::{Context, Error, Pace, Reply, error, files, reply};

/// Asks for the optimum.
#[derive(Deserialize)]
pub struct OptimalRequest {
    /// The game so far.
    #[serde(flatten)]
    pub position: Position,
    /// No game may take more guesses than this, the given turns included.
    pub max_guesses: Option<usize>,
    /// Whether only candidates may be guessed.
    #[serde(default)]
    pub consistent_only: bool,
    /// Where to write the strategy as text; whole games only.
    pub save: Option<PathBuf>,
    /// Where to write the strategy as a Graphviz graph.
    pub dot: Option<PathBuf>,
}

/// The least total, and a strategy that reaches it.
#[derive(Serialize)]
pub struct Optimum {
    game: String,
    secrets: usize,
    total_guesses: u64,
    worst: usize,
    histogram: Vec<u64>,
    guess: String,
    #[serde(flatten)]
    setbacks: Setbacks,
    #[serde(skip)]
    is_whole_game: bool,
}

impl OptimalRequest {
    /// Searches, and writes the files that were asked for.
    pub fn run(self, context: &Context) -> Result<Optimum, Error> {
        let history = self.position.history(context)?;
        let is_whole_game = history.turns().is_empty();
        if is_won(&history) {
            return Err(error!(
                BadInput,
                "the last turn has won; leave it out", "последний ход выиграл игру; уберите его",
            ));
        }
        if self.save.is_some() && !is_whole_game {
            return Err(error!(
                Usage,
                "only the strategy of a whole game can be saved; leave the turns out",
                "сохранить можно только стратегию целой игры; уберите ходы",
            ));
        }
        files::check_outputs(None, &[&self.save, &self.dot])?;
        let plan = self.search(&history, context)?;
        let mut setbacks = Setbacks::default();
        setbacks.save(&self.save, || Some(Saved::write(&history.rules(), &plan)));
        setbacks.save(&self.dot, || Some(to_graphviz(&plan)));
        Ok(Optimum {
            game: history.rules().to_string(),
            secrets: history.candidates().len(),
            total_guesses: plan.total_guesses(),
            worst: plan.worst(),
            histogram: plan.histogram(),
            guess: plan.guess().to_string(),
            setbacks,
            is_whole_game,
        })
    }

    fn search(&self, history: &History, context: &Context) -> Result<Plan, Error> {
        let rules = history.rules();
        let mut options = SearchOptions::default();
        options.max_guesses = self.max_guesses;
        options.consistent_only = self.consistent_only;
        let search = Search::new(rules, options, context.control)?;
        if history.turns().is_empty()
            && !self.consistent_only
            && !Strategy::Optimal.is_practical(&rules)
        {
            context.note(format_args!(
                "this may take very long; `bestplay bench --game {rules} --strategy smart` comes close sooner"
            ));
        }
        let plan = context.stage("searching", Pace::Uneven, |it| search.plan(history, it));
        plan.map_err(|error| match (error, self.max_guesses) {
            (SearchError::Stopped(stopped), _) => stopped.into(),
            (SearchError::NoStrategy, Some(cap)) => {
                let [english, russian] = match self.consistent_only {
                    true => [" that guesses only candidates", ", называющая только возможные варианты,"],
                    false => ["", ""],
                };
                error!(
                    NoStrategy,
                    "no strategy{english} finds every secret of {rules} by guess {cap}; raise --max-guesses",
                    "ни одна стратегия{russian} не отгадывает все варианты {rules} к ходу {cap}; увеличьте --max-guesses",
                )
            }
            (error, _) => Error::caused(ErrorCode::StrategyFailed, error),
        })
    }
}

impl Reply for Optimum {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, secrets, total_guesses: total, guess, .. } = self;
        let further = if self.is_whole_game { "" } else { " after these turns" };
        let mean = *total as f64 / *secrets as f64;
        let rows = (1..)
            .zip(&self.histogram)
            .map(|(guesses, found): (u32, _)| vec![guesses.to_string(), found.to_string()]);
        write!(
            f,
            "{game}: the least total{further} is {total} for {secrets} secrets, a mean of {mean:.4} guesses.\n\
             Start with {guess}.\n\n{}",
            reply::table(&["guesses", "secrets"], rows),
        )
    }
}
