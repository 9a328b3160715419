//! The proof of the least total number of guesses, from the start or after some turns.

mod jobs;
mod journal;
mod reply;

use std::path::PathBuf;

use bestplay_engine::guessing::{Guess, Position, Proof, SearchError, SearchOptions, Solver, Tree};
use bestplay_text::{ErrorCode, escape};
use serde::{Deserialize, Serialize};

pub(crate) use self::jobs::ProofJob;
use self::jobs::Prover;
use self::journal::Journal;
pub use self::reply::Optimum;
use self::reply::{Bounds, Found};
use super::choice;
use super::outcome::{Outcome, TreeFiles};
use super::played::{Played, unfinished};
use crate::steps::Setbacks;
use crate::{Context, Error, Pace, error};

/// Asks for the optimum.
#[derive(Clone, Default, Serialize, Deserialize)]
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
    /// The folder whose journal keeps each finished job of the proof.
    pub resume: Option<PathBuf>,
}

impl OptimalRequest {
    /// Searches, and writes the files that were asked for.
    pub fn run(self, context: &Context) -> Result<Optimum, Error> {
        let (position, first) = self.start(context)?;
        self.files.check(&position)?;
        let (game, is_start) = (position.game(), position.steps().is_empty());
        let wants_jobs = self.resume.is_some() || context.executor.is_some();
        if wants_jobs && self.shallow {
            return Err(error!(
                Usage,
                "--shallow is not split into jobs; find the total first, then lower --max-guesses",
                "--shallow не делится на задания; найдите сумму, а затем уменьшайте --max-guesses",
            ));
        }
        let solver = Solver::new(game, self.options(), context.control)?;
        let is_long = !choice::has_practical_optimum(game);
        if is_long && is_start && first.is_none() && !self.consistent_only && !wants_jobs {
            context.note(format_args!(
                "this may take very long; --resume DIR keeps the work, and \
                 `bestplay bench --game {game} --strategy smart` comes close sooner"
            ));
        }
        let mut setbacks = Setbacks::default();
        let found = if wants_jobs || is_long && !self.shallow {
            self.prove(&solver, &position, first, &mut setbacks, context)?
        } else {
            let tree = context.stage("searching", Pace::Uneven, |control| match first {
                Some(guess) => solver.tree_after(&position, guess, control),
                None => solver.tree(&position, control),
            });
            let tree = tree.map_err(|error| self.failure(error, &position))?;
            self.proven(&position, &tree, &mut setbacks)
        };
        let mut scope = if is_start { "" } else { " after these turns" }.to_owned();
        scope.extend(first.map(|guess| format!(" with {} first", game.guess_text(guess))));
        Ok(Optimum { found, setbacks, scope })
    }

    /// The search in jobs, which has something to show whenever it is stopped.
    fn prove(
        &self,
        solver: &Solver,
        position: &Position,
        first: Option<Guess>,
        setbacks: &mut Setbacks,
        context: &Context,
    ) -> Result<Found, Error> {
        let mut proof = Proof::new(solver, position, first, context.control)?;
        let subject = self.subject(position, first);
        let journal =
            self.resume.as_ref().map(|it| Journal::resume(it, &subject, &mut proof, context));
        let ended = Prover { request: self, subject, journal: journal.transpose()? }
            .finish(&mut proof, context);
        let (standing, tree) = (proof.standing(), proof.tree());
        let (Some(lower_bound), Err(error)) = (standing.lower, ended) else {
            let tree = tree.ok_or_else(|| self.failure(SearchError::NoStrategy, position))?;
            return Ok(self.proven(position, &tree, setbacks));
        };
        setbacks.0.push(error);
        let files = self.files.sparing_earlier();
        let is_saved = tree.is_some_and(|tree| files.write(position.game(), &tree, setbacks));
        Ok(Found::Bounded(Bounds {
            game: position.game().to_string(),
            secrets: position.candidates().len(),
            lower_bound,
            upper_bound: standing.best,
            done: standing.done,
            written: files.save.into_iter().chain(files.dot).filter(|_| is_saved).collect(),
        }))
    }

    fn proven(&self, position: &Position, tree: &Tree, setbacks: &mut Setbacks) -> Found {
        self.files.write(position.game(), tree, setbacks);
        Found::Proven(Outcome::new(position, tree))
    }

    fn start(&self, context: &Context) -> Result<(Position, Option<Guess>), Error> {
        let position = unfinished(self.played.position(context)?)?;
        let first = self.first(&position)?;
        Ok((position, first))
    }

    fn options(&self) -> SearchOptions {
        let mut options = SearchOptions::default();
        options.max_guesses = self.max_guesses;
        options.consistent_only = self.consistent_only;
        options.shallow = self.shallow;
        options
    }

    /// All that decides what the proof is of, spelt in one way.
    fn subject(&self, position: &Position, first: Option<Guess>) -> String {
        let game = position.game();
        let mut words = vec![game.to_string()];
        words.extend(game.fingerprint().map(|list| format!("list={list}")));
        words.extend(self.max_guesses.map(|cap| format!("max-guesses={cap}")));
        words.extend(self.consistent_only.then(|| "consistent-only".to_owned()));
        words.extend(first.map(|guess| format!("first={}", game.guess_text(guess))));
        words.extend(position.steps().iter().map(|&step| game.step_text(step)));
        words.join(" ")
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
