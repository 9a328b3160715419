//! Samples: games played one by one.

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_harness::{Outcome, Results, Sample, Table, measure_policy, measure_sample};

use crate::{GAME, policy, sampled, settings};

fn secrets(results: &Results) -> Vec<&str> {
    results.sample_games.iter().map(|row| &*row.secret).collect()
}

#[test]
fn every_strategy_meets_the_same_secrets_and_plays_them_as_it_does_in_a_whole_run() {
    let [minimax, random] =
        ["minimax", "random"].map(|name| sampled(&*policy(name), GAME, Sample::new(600, 3)));
    assert_eq!(secrets(&minimax), secrets(&random));
    assert_eq!(
        secrets(&sampled(&*policy("minimax"), GAME, Sample::new(9, 3))),
        secrets(&minimax)[..9]
    );
    assert_ne!(
        secrets(&sampled(&*policy("minimax"), GAME, Sample::new(9, 4))),
        secrets(&minimax)[..9]
    );

    let mut settings = settings(1, 1);
    settings.per_secret = true;
    let whole =
        measure_policy(&*policy("minimax"), &GAME.parse().unwrap(), &settings, &Control::new())
            .unwrap();
    let guesses: HashMap<_, _> =
        whole.secrets.iter().map(|row| (&*row.secret, row.guesses)).collect();
    assert!(minimax.sample_games.iter().all(|row| guesses[&*row.secret] == row.guesses));
    assert!(guesses.keys().all(|secret| secrets(&minimax).contains(secret)));
}

#[test]
fn the_mean_is_over_the_games_solved_within_the_limit() {
    let mut sample = Sample::new(50, 1);
    sample.max_guesses = 3;
    let results = sampled(&*policy("in-order"), GAME, sample);
    let solved = results.sample_games.iter().filter(|row| row.outcome == Outcome::Solved);
    let (count, total) = (solved.clone().count(), solved.map(|row| row.guesses).sum::<u32>());
    let row = &results.samples[0];
    assert!((1..50).contains(&count));
    assert_eq!((row.solved as usize, row.invalid, row.worst), (count, 0, Some(3)));
    assert!((row.mean.unwrap() - f64::from(total) / count as f64).abs() < 1e-6);
    let header =
        "game,strategy,sample,seed,max_guesses,solved,invalid,mean,mean_low,mean_high,worst,list\n";
    assert!(results.to_csv(Table::Samples).starts_with(header));
    assert!(
        results
            .to_csv(Table::SampleGames)
            .starts_with("game,strategy,number,secret,guesses,outcome\n")
    );
}

#[test]
fn an_interrupted_sample_keeps_its_finished_games() {
    let (game, control) = (GAME.parse().unwrap(), Control::new());
    let results =
        measure_sample(&*policy("random"), &game, &Sample::new(100_000, 1), &control, |row, _| {
            if row.number == 5 {
                control.cancel();
            }
        });
    let Results { samples, sample_games, .. } = results.unwrap();
    assert!(sample_games.iter().any(|row| row.number == 5) && sample_games.len() < 100_000);
    assert_eq!([samples[0].sample, samples[0].solved], [sample_games.len() as u32; 2]);
}
