//! Two runs or two strategies side by side.

use bestplay_harness::{Contrasts, Results, Sample};
use bestplay_strategies::guessers::Strategy;

use crate::{GAME, measure, policy, sampled, settings};

fn whole(strategy: Strategy, repeats: u32, seed: u32) -> Results {
    measure(&*strategy.guesser(), GAME, settings(repeats, seed))
}

#[test]
fn exact_rows_have_no_interval_and_a_race_over_every_pair_of_secrets() {
    let mut settings = settings(1, 1);
    settings.per_secret = true;
    let [mut results, other] =
        [Strategy::InOrder, Strategy::Optimal].map(|it| measure(&*it.guesser(), GAME, settings));
    let pairs =
        results.secrets.iter().flat_map(|old| other.secrets.iter().map(move |new| (old, new)));
    let new_wins = pairs.filter(|(old, new)| new.guesses < old.guesses).count();
    let gain = other.codes[0].mean() - results.codes[0].mean();
    results.merge(other);

    let row = Contrasts::of_strategies(&results, "in-order", "Optimal").rows.remove(0);
    assert_eq!((row.difference, row.interval), (Some(gain), None));
    let race = row.race.unwrap();
    assert!((race.new_wins - new_wins as f64 / 3600.0).abs() < 1e-12);
    assert!((race.old_wins + race.draws + race.new_wins - 1.0).abs() < 1e-12);
}

#[test]
fn what_only_one_run_has_is_listed() {
    let (mut old, mut new) = (whole(Strategy::Entropy, 1, 1), whole(Strategy::Entropy, 1, 1));
    old.merge(whole(Strategy::Minimax, 1, 1));
    new.merge(sampled(&*policy("entropy"), GAME, Sample::new(5, 1)));
    let found = Contrasts::of_runs(&old, &new);
    assert_eq!((found.rows.len(), found.rows[0].difference), (1, Some(0.0)));
    assert_eq!(
        (found.only_old[0].strategy(), found.only_new[0].sample().unwrap().sample),
        ("minimax", 5)
    );
    new.codes[0].list = Some("other".into());
    new.samples.clear();
    assert!(Contrasts::of_runs(&old, &new).rows.is_empty());
}

/// The share of 400 seeded trials whose interval holds `truth`. Its standard error is 0.011.
fn coverage(truth: f64, contrast: impl Fn(u32) -> Contrasts) -> f64 {
    let holds = |&trial: &u32| {
        let [low, high] = contrast(trial).rows[0].interval.unwrap();
        (low..=high).contains(&truth)
    };
    (0..400).filter(holds).count() as f64 / 400.0
}

#[test]
fn intervals_cover_the_true_difference_about_95_times_in_100() {
    let exact = [Strategy::InOrder, Strategy::Entropy].map(|it| whole(it, 1, 1));
    let truth = exact[1].codes[0].mean() - exact[0].codes[0].mean();
    let policies = ["in-order", "entropy"].map(policy);
    let sample = |side: usize, seed| sampled(&*policies[side], GAME, Sample::new(40, seed));
    let between = |mut old: Results, new| {
        old.merge(new);
        Contrasts::of_strategies(&old, "in-order", "entropy")
    };
    let repeats = |seed| whole(Strategy::Random, 8, seed);
    assert_eq!(between(sample(0, 1), sample(1, 1)).rows[0].paired_games, Some(40));
    let shares = [
        coverage(truth, |seed| between(sample(0, seed), sample(1, seed))),
        coverage(truth, |seed| between(sample(0, seed), sample(1, seed + 1000))),
        coverage(truth, |seed| between(exact[0].clone(), sample(1, seed))),
        coverage(0.0, |seed| Contrasts::of_runs(&repeats(seed), &repeats(seed + 1000))),
    ];
    println!("{shares:?}");
    assert!(shares.iter().all(|share| (0.92..=0.98).contains(share)), "{shares:?}");
}
