//! The proof of the least total number of guesses, from the start or after some turns.

use std::fmt;

use bestplay_engine::guessing::{Guess, Position, SearchError, SearchOptions, Solver};
use bestplay_text::{ErrorCode, escape};
use serde::{Deserialize, Serialize};

use super::choice;
use super::outcome::{Outcome, TreeFiles};
use super::played::{Played, unfinished};
use crate::steps::Setbacks;
use crate::{Context, Error, Pace, Reply, error};

/// Asks for the optimum.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OptimalRequest {
    /// The game so far.
    pub played: Played,
    /// No game may take more guesses than this, the given turns included.
    pub max_guesses: Option<usize>,
    /// Whether only candidates may be guessed.
    pub consistent_only: bool,
    /// The guess to make next.
    pub first: Option<String>,
    /// Whether to pick, among the trees of least total, one with the least worst case.
    pub shallow: bool,
    /// Where to write the strategy.
    pub files: TreeFiles,
}

/// The least total, and a strategy that reaches it.
#[derive(Serialize)]
pub struct Optimum {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(flatten)]
    setbacks: Setbacks,
    /// What narrows the claim, such as " after these turns".
    #[serde(skip)]
    scope: String,
}

impl OptimalRequest {
    /// Searches, and writes the files that were asked for.
    pub fn run(self, context: &Context) -> Result<Optimum, Error> {
        let position = unfinished(self.played.position(context)?)?;
        let (game, first) = (position.game(), self.first(&position)?);
        self.files.check(&position)?;
        let mut options = SearchOptions::default();
        options.max_guesses = self.max_guesses;
        options.consistent_only = self.consistent_only;
        options.shallow = self.shallow;
        let solver = Solver::new(game, options, context.control)?;
        let is_whole = position.steps().is_empty() && first.is_none() && !self.consistent_only;
        if is_whole && !choice::has_practical_optimum(game) {
            context.note(format_args!(
                "this may take very long; `bestplay bench --game {game} --strategy smart` comes close sooner"
            ));
        }
        let tree = context.stage("searching", Pace::Uneven, |control| match first {
            Some(guess) => solver.tree_after(&position, guess, control),
            None => solver.tree(&position, control),
        });
        let tree = tree.map_err(|error| self.failure(error, &position))?;
        let mut setbacks = Setbacks::default();
        self.files.write(game, &tree, &mut setbacks);
        let mut scope =
            if position.steps().is_empty() { "" } else { " after these turns" }.to_owned();
        scope.extend(first.map(|guess| format!(" with {} first", game.guess_text(guess))));
        Ok(Optimum { outcome: Outcome::new(&position, &tree), setbacks, scope })
    }

    fn first(&self, position: &Position) -> Result<Option<Guess>, Error> {
        let read = |text: &str| {
            let guess = position.game().parse_guess(text);
            guess.and_then(|guess| position.check_guess(guess).map(|()| guess)).map_err(|error| {
                let text = escape::excerpt(text);
                Error::caused(ErrorCode::BadInput, format_args!("--first {text}: {error}"))
            })
        };
        self.first.as_deref().map(read).transpose()
    }

    fn failure(&self, error: SearchError, position: &Position) -> Error {
        let (SearchError::NoStrategy, Some(cap)) = (&error, self.max_guesses) else {
            return error.into();
        };
        let game = position.game();
        let [english, russian] = match (self.consistent_only, &self.first) {
            (true, _) => {
                [" that guesses only candidates", ", называющая только возможные варианты,"]
            }
            (_, Some(_)) => [" with that first guess", " с таким первым ходом"],
            _ => ["", ""],
        };
        error!(
            NoStrategy,
            "no strategy{english} finds every secret of {game} by guess {cap}; raise --max-guesses",
            "ни одна стратегия{russian} не отгадывает все варианты {game} к ходу {cap}; увеличьте --max-guesses",
        )
    }
}

impl Reply for Optimum {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: the least total{} is {}", self.outcome.game, self.scope, self.outcome)
    }
}
