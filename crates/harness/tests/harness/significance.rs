//! The gate's test of significance, by seeded simulation.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess};
use bestplay_harness::{Change, Comparison, Error, Leeway, measure_policy};
use bestplay_strategies::mix_seed;
use bestplay_strategies::policies::{GuessError, Policy, Question};

use crate::{GAME, settings};

/// Guesses a random candidate. In `slips` of 1000 positions where it knows the secret, it repeats
/// its last guess instead.
struct Salted {
    salt: u32,
    slips: u32,
}

impl Policy for Salted {
    fn name(&self) -> String {
        "bot:salted".to_owned()
    }

    fn uses_seed(&self) -> bool {
        true
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        let (position, draw) = (question.position, mix_seed(question.seed, self.salt));
        Ok(match (position.candidates(), position.steps()) {
            ([_], [.., last]) if draw % 1000 < self.slips => last.guess,
            (candidates, _) => candidates[draw as usize % candidates.len()],
        })
    }
}

/// Records a row with one salt, and checks it with another.
fn check(game: &str, repeats: u32, trial: u32, slips: u32) -> Result<Comparison, Error> {
    let (game, control): (Game, _) = (game.parse().unwrap(), Control::new());
    let [old, new] = [Salted { salt: 2 * trial, slips: 0 }, Salted { salt: 2 * trial + 1, slips }];
    let row = measure_policy(&old, &game, &settings(repeats, 1), &control)?.codes.remove(0);
    let mut leeway = Leeway::default();
    leeway.significance = Some(0.01);
    Comparison::run_policy(&row, &new, &game, leeway, &control)
}

#[test]
fn an_equally_strong_bot_fails_about_once_in_a_hundred() {
    let changes: Vec<_> =
        (0..1000).map(|trial| check(GAME, 10, trial, 0).unwrap().change).collect();
    let count = |change| changes.iter().filter(|&&it| it == change).count();
    let (failed, spared) = (count(Change::WorseMean), count(Change::WithinNoise));
    println!("{failed} failed and {spared} were within noise");
    assert!((3..=20).contains(&failed) && spared > 400, "{failed} {spared}");
}

#[test]
fn a_bot_that_is_three_hundredths_worse_is_caught() {
    let trials: Vec<_> = (0..10).map(|trial| check("bulls:4x10", 10, trial, 50).unwrap()).collect();
    let worse = trials.iter().map(|it| it.difference).sum::<f64>() / 10.0;
    let caught = trials.iter().filter(|it| it.change == Change::WorseMean).count();
    println!("{worse} worse, caught {caught} times");
    assert!((0.026..0.032).contains(&worse) && caught >= 9, "{worse} {caught}");
}

#[test]
fn a_row_of_one_repeat_cannot_be_tested() {
    assert!(check(GAME, 1, 0, 0).unwrap_err().to_string().contains("two or more repeats"));
}
