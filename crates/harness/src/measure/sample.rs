//! One strategy against secrets drawn at random, each game played from its start to its end.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use bestplay_engine::guessing::{Game, Guess, Position, Step, Tree};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::mix_seed;
use bestplay_strategies::policies::{GuessError, Policy, Question, position_seed};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::guessers::{failure, recorded_name, subject};
use crate::rows::six_decimals;
use crate::statistics::Estimate;
use crate::{Error, Outcome, Results, SampleGameRow, SampleRow};

/// Which games a sample plays. Secrets are drawn independently, so one may come up twice, and a
/// larger sample begins with the games of a smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// How many, from 1 to [`MAX_GAMES`](Self::MAX_GAMES).
    pub games: u32,
    /// The source of the secrets and of each game's own seed.
    pub seed: u32,
    /// The guesses after which a game is unsolved, from 1 to [`MAX_GUESSES`](Self::MAX_GUESSES).
    pub max_guesses: u32,
    /// Whether games are played one after another, for a policy that keeps state in this process.
    pub one_at_a_time: bool,
}

/// A bot's complaint that its last guess leaves some secret unfound. In a sample only the one
/// secret matters, so the guess stands.
#[derive(Debug, thiserror::Error)]
#[error("{complaint}")]
pub(crate) struct LastGuess {
    pub guess: Guess,
    pub complaint: GuessError,
}

impl Sample {
    /// The most games.
    pub const MAX_GAMES: u32 = 100_000;
    /// The most guesses in a game, which is also the default.
    pub const MAX_GUESSES: u32 = Tree::MAX_GUESSES as u32;

    /// So many games, drawn by this seed.
    pub fn new(games: u32, seed: u32) -> Self {
        Self { games, seed, max_guesses: Self::MAX_GUESSES, one_at_a_time: false }
    }

    /// Refuses numbers that are out of range.
    pub fn validate(&self) -> Result<(), Error> {
        let (games, guesses) = (Self::MAX_GAMES, Self::MAX_GUESSES);
        if (1..=games).contains(&self.games) && (1..=guesses).contains(&self.max_guesses) {
            return Ok(());
        }
        Err(Error::bad_input(format_args!(
            "a sample has 1 to {games} games, each of 1 to {guesses} guesses"
        )))
    }

    /// Plays the game with this number, and returns its secret, its turns and how it ended.
    pub(super) fn play(
        &self,
        number: u32,
        start: &Position,
        control: &Control,
        mut choose: impl FnMut(&Question) -> Result<Guess, GuessError>,
    ) -> (Guess, Vec<Step>, Result<Outcome, GuessError>) {
        let (game, secret) = (start.game(), self.secret(number, start.candidates()));
        let (mut position, mut steps) = (start.clone(), Vec::new());
        while steps.len() < self.max_guesses as usize {
            let question =
                Question::new(&position, position_seed(self.seed, number, &position), control);
            let guess = control.check().map_err(GuessError::from).and_then(|()| choose(&question));
            let legal =
                guess.or_else(last_guess).and_then(|it| Ok(position.admit(it).map(|()| it)?));
            let step = match legal {
                Ok(guess) => game.step(guess, secret),
                Err(error) => return (secret, steps, Err(error)),
            };
            steps.push(step);
            if step.answer == game.win() {
                return (secret, steps, Ok(Outcome::Solved));
            }
            position = position.follow(&[step]).expect("the secret fits a legal turn");
        }
        (secret, steps, Ok(Outcome::Unsolved))
    }

    /// Stored samples depend on this, so it never changes. No game has the number `u32::MAX`, so
    /// the seeds that a strategy sees tell it nothing of the secrets.
    fn secret(&self, number: u32, secrets: &[Guess]) -> Guess {
        let draw = mix_seed(mix_seed(self.seed, u32::MAX), number);
        let bits = u128::from(mix_seed(draw, 0)) << 32 | u128::from(mix_seed(draw, 1));
        secrets[((bits * secrets.len() as u128) >> 64) as usize]
    }
}

fn last_guess(error: GuessError) -> Result<Guess, GuessError> {
    let GuessError::Failed(cause) = &error else { return Err(error) };
    cause.downcast_ref::<LastGuess>().map(|last| last.guess).ok_or(error)
}

/// Plays a sample, and tells `finished` of each game as it ends, with the cause if it is invalid.
///
/// Games run in parallel, each wholly on one thread, so a [`Bot`](crate::Bot) may keep state. If
/// the control is cancelled, the result has the games that were finished by then.
pub fn measure_sample(
    policy: &dyn Policy,
    game: &Game,
    sample: &Sample,
    control: &Control,
    finished: impl Fn(&SampleGameRow, Option<&GuessError>) + Sync,
) -> Result<Results, Error> {
    measure(policy, game, sample, control, &finished)
        .map_err(|error| error.about(subject(policy, game)))
}

fn measure(
    policy: &dyn Policy,
    game: &Game,
    sample: &Sample,
    control: &Control,
    finished: &(dyn Fn(&SampleGameRow, Option<&GuessError>) + Sync),
) -> Result<Results, Error> {
    sample.validate()?;
    let strategy = recorded_name(policy)?;
    policy.prepare(game, control).map_err(failure)?;
    let (start, thinking) = (Position::start(game, control)?, control.subtask());
    control.begin(sample.games.into());

    // Games share their first positions, which are the costly ones. A bot must hear every turn.
    let is_remembered =
        !sample.one_at_a_time && !policy.uses_seed() && !strategy.starts_with("bot:");
    let memory = Mutex::new(HashMap::new());
    let memory = || memory.lock().unwrap_or_else(PoisonError::into_inner);
    let choose = |question: &Question| {
        let steps = question.position.steps();
        let known = memory().get(steps).copied();
        let guess = known.map_or_else(|| policy.guess(question), Ok)?;
        memory().extend(is_remembered.then(|| (steps.to_vec(), guess)));
        Ok(guess)
    };
    let play = |number| {
        let (secret, steps, ending) = sample.play(number, &start, &thinking, choose);
        match ending {
            // A bot that the same Ctrl-C has killed is not to blame.
            Err(_) if control.check().is_err() => return None,
            Err(GuessError::Stopped(stopped)) => return Some(Err(stopped)),
            _ => control.advance(1),
        }
        let row = SampleGameRow {
            game: game.to_string(),
            strategy: strategy.clone(),
            number,
            secret: game.guess_text(secret),
            guesses: steps.len() as u32,
            outcome: ending.as_ref().map_or(Outcome::Invalid, |&outcome| outcome),
        };
        finished(&row, ending.as_ref().err());
        Some(Ok(row))
    };
    let numbers = (1..=sample.games).take_while(|_| control.check().is_ok());
    let games: Result<Vec<_>, Stopped> = if sample.one_at_a_time {
        numbers.filter_map(play).collect()
    } else {
        numbers.par_bridge().filter_map(play).collect()
    };
    let mut games = games?;
    games.sort_by_key(|row| row.number);
    let samples = Vec::from_iter(summary(&games, game, sample));
    Ok(Results { samples, sample_games: games, ..Results::default() })
}

fn summary(games: &[SampleGameRow], game: &Game, sample: &Sample) -> Option<SampleRow> {
    let ended =
        |outcome| games.iter().filter(move |row| row.outcome == outcome).map(|row| row.guesses);
    let solved: Vec<_> = ended(Outcome::Solved).map(f64::from).collect();
    let interval = Estimate::of_games(&solved).map(Estimate::interval);
    Some(SampleRow {
        game: game.to_string(),
        strategy: games.first()?.strategy.clone(),
        sample: games.len() as u32,
        seed: sample.seed,
        max_guesses: sample.max_guesses,
        solved: solved.len() as u32,
        invalid: ended(Outcome::Invalid).count() as u32,
        mean: solved
            .first()
            .map(|_| six_decimals(solved.iter().sum::<f64>() / solved.len() as f64)),
        // No game takes less than one guess.
        mean_low: interval.map(|[low, _]| six_decimals(low.max(1.0))),
        mean_high: interval.map(|[_, high]| six_decimals(high)),
        worst: ended(Outcome::Solved).max(),
        list: game.fingerprint().map(str::to_owned),
    })
}
