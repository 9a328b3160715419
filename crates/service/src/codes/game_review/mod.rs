//! One game, guess by guess, beside the guesses that would have been better.

#[cfg(feature = "native")]
mod command;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Guess, Position, Score, Solver, Step};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{choice, contradiction, input};
use crate::{Context, Error, ErrorCode, Pace};

/// Candidates times guesses. Up to this, searching ahead takes about a second.
const MAX_QUICK_PAIRS: u64 = 1 << 25;

/// Asks how well one game was played on the page.
#[derive(Deserialize)]
pub struct GameReviewRequest {
    game: String,
    turns: Vec<String>,
    /// Whether to leave out the losses, which take a search.
    #[serde(default)]
    quick: bool,
}

/// Each turn beside the best one.
#[derive(Serialize, TS)]
pub struct GameReview {
    turns: Vec<ReviewedTurn>,
    /// The strategy that the losses are measured against: `optimal`, or else `smart`.
    against: String,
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
    /// The guesses that it loses, over all the candidates; null where they are too many to search.
    lost: Option<i64>,
    /// A guess that loses nothing, if this one does.
    better_guess: Option<String>,
}

impl GameReviewRequest {
    /// Reviews every turn.
    pub fn run(self, context: &Context) -> Result<GameReview, Error> {
        let rules = input::rules(&self.game)?;
        let game = rules.into();
        let steps = input::steps(&game, &input::turns(rules, &self.turns)?)?;
        let end = Position::replay(&game, &steps, context.control).map_err(|error| {
            contradiction::refusal(error, &game, &steps).with_code(ErrorCode::Usage)
        })?;
        GameReview::new(&end, !self.quick, context)
    }
}

impl GameReview {
    fn new(end: &Position, with_losses: bool, context: &Context) -> Result<Self, Error> {
        let (game, is_exact) = (end.game(), choice::has_practical_optimum(end.game()));
        let (solver, against) = choice::judge(game, is_exact, context.control)?;
        let turns = context.stage("reviewing", Pace::Uneven, |control| {
            control.begin(end.steps().len() as u64);
            let mut position = Position::start(game, control)?;
            let review = |&step: &Step| {
                control.check()?;
                let is_searched =
                    with_losses && (is_exact || choice::pairs(&position) <= MAX_QUICK_PAIRS);
                let mut turn = ReviewedTurn::new(
                    &position,
                    step.guess,
                    is_searched.then_some(&solver),
                    &control.subtask(),
                )?;
                position = position.clone().follow(&[step]).map_err(Error::internal)?;
                turn.after = position.candidates().len();
                control.advance(1);
                Ok(turn)
            };
            end.steps().iter().map(review).collect::<Result<_, Error>>()
        })?;
        Ok(Self { turns, against: against.to_string() })
    }
}

impl ReviewedTurn {
    fn new(
        position: &Position,
        guess: Guess,
        solver: Option<&Solver>,
        control: &Control,
    ) -> Result<Self, Error> {
        let (game, before) = (position.game(), position.candidates().len());
        let best = position.best_guess(Score::ExpectedSize, false, control)?;
        let lost = solver.map(|solver| loss(position, guess, solver, control)).transpose()?;
        let better = solver.filter(|_| lost > Some(0)).map(|it| it.best_guess(position, control));
        Ok(Self {
            guess: game.guess_text(guess),
            before,
            after: before,
            expected: expected_size(position, guess),
            best_guess: game.guess_text(best),
            best_expected: expected_size(position, best),
            lost,
            better_guess: better.transpose()?.map(|guess| game.guess_text(guess)),
        })
    }
}

fn loss(
    position: &Position,
    guess: Guess,
    solver: &Solver,
    control: &Control,
) -> Result<i64, Error> {
    // Where all openings are alike, as in the classic game, that saves its whole proof.
    if position.steps().is_empty()
        && position.is_candidate(guess)
        && position.distinct_guesses(control)?.len() == 1
    {
        return Ok(0);
    }
    let least = solver.total_guesses(position, control)?;
    Ok(solver.total_after(position, guess, control)? as i64 - least as i64)
}

/// How many candidates a guess leaves, on average over the secrets that are still possible.
fn expected_size(position: &Position, guess: Guess) -> f64 {
    let squares = position.parts(guess).into_iter().map(|(_, size)| (size as f64).powi(2));
    squares.sum::<f64>() / position.candidates().len() as f64
}
