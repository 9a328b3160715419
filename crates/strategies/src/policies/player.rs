//! The policy that plays a recipe.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Position, SearchOptions};

use super::built_in::Method;
use super::rank::rank;
use super::searcher::Searcher;
use super::{First, GuessError, Policy, Question, Recipe, play_from};

pub(super) struct Player {
    recipe: Recipe,
    searcher: Searcher,
}

impl Player {
    pub fn new(recipe: Recipe) -> Self {
        let mut options = SearchOptions::default();
        options.width = recipe.width().map(Into::into);
        options.consistent_only = recipe.is_consistent();
        Self { recipe, searcher: Searcher::new(options) }
    }

    /// The guess that the recipe fixes for the start of a game, if any.
    pub fn opening(&self, game: &Game, control: &Control) -> Result<Option<Guess>, GuessError> {
        Ok(match self.recipe.first() {
            None => None,
            Some(First::Best) => Some(self.best_opening(game, control)?),
            Some(First::Guess(text)) => Some(game.parse_guess(text).map_err(|error| {
                GuessError::failed(format!("first={text} is no guess of {game}: {error}"))
            })?),
        })
    }

    /// The distinct opening of least total, and then the lowest.
    fn best_opening(&self, game: &Game, control: &Control) -> Result<Guess, GuessError> {
        let start = Position::start(game, control)?;
        let mut openings = start.distinct_guesses(control)?;
        openings.retain(|&guess| !self.recipe.is_consistent() || start.is_candidate(guess));
        Ok(rank(self, &start, openings, 0, control)?[0].1)
    }
}

impl Policy for Player {
    fn name(&self) -> String {
        self.recipe.to_string()
    }

    fn uses_seed(&self) -> bool {
        self.recipe.built_in().uses_seed
    }

    fn prepare(&self, game: &Game, control: &Control) -> Result<(), GuessError> {
        if self.recipe.first() == Some(&First::Best) {
            return Ok(());
        }
        let opening = self.opening(game, control)?;
        if let Method::Search = self.recipe.built_in().method {
            let solver = self.searcher.solver(game, control)?;
            let start = Position::start(game, control)?;
            match opening {
                Some(guess) => solver.total_after(&start, guess, control)?,
                None => solver.total_guesses(&start, control)?,
            };
        }
        Ok(())
    }

    fn total_after(
        &self,
        position: &Position,
        guess: Guess,
        seed: u32,
        control: &Control,
    ) -> Result<u64, GuessError> {
        Ok(match self.recipe.built_in().method {
            Method::Search => self
                .searcher
                .solver(position.game(), control)?
                .total_after(position, guess, control)?,
            _ => play_from(self, position, Some(guess), seed, 0, control)?.total_guesses(),
        })
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        let &Question { position, control, .. } = question;
        if position.steps().is_empty()
            && let Some(opening) = self.opening(position.game(), control)?
        {
            return Ok(opening);
        }
        let consistent = self.recipe.is_consistent();
        Ok(match self.recipe.built_in().method {
            Method::Own(choose) => choose(question, consistent)?,
            Method::Scored(score) => position.best_guess(score, consistent, control)?,
            Method::Search => {
                self.searcher.solver(position.game(), control)?.best_guess(position, control)?
            }
        })
    }
}
