//! The rows of a guesser.

use std::sync::atomic::{AtomicBool, Ordering};

use bestplay_engine::Control;
use bestplay_engine::codes::Code;
use bestplay_harness::{ErrorKind, Results, Table, measure_guesser};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation, Strategy};

use crate::{GAME, Named, measure, settings};

#[test]
fn knuths_strategy_has_his_total_and_runs_once() {
    let results = measure(&*Strategy::Minimax.guesser(), "mastermind:4x6", settings(10, 3));
    assert_eq!(
        results.to_csv(Table::Codes),
        "game,strategy,secrets,repeats,seed,total_guesses,mean,std_error,worst\n\
         mastermind:4x6,minimax,1296,1,3,5801,4.476080,,5\n"
    );
    let histogram: Vec<_> = results.histogram.iter().map(|row| (row.guesses, row.games)).collect();
    assert_eq!(histogram, [(1, 1), (2, 6), (3, 62), (4, 533), (5, 694)]);
}

#[test]
fn the_rows_of_a_seeded_strategy_follow_from_its_games() {
    let mut settings = settings(2, 5);
    settings.per_secret = true;
    let results = measure(&*Strategy::Random.guesser(), "bulls:3x7", settings);
    let total = |repeat| -> u32 {
        results.secrets.iter().filter(|row| row.repeat == repeat).map(|row| row.guesses).sum()
    };
    let row = &results.codes[0];
    assert_ne!(total(1), total(2));
    assert_eq!((results.secrets.len(), row.total_guesses), (420, (total(1) + total(2)).into()));
    assert_eq!(results.histogram.iter().map(|row| row.games).sum::<u64>(), 420);
    assert_eq!(results.secrets.iter().map(|row| row.guesses).max(), Some(row.worst));
    // The standard error of two values is half the gap between them.
    let half_gap = f64::from(total(1).abs_diff(total(2))) / 210.0 / 2.0;
    assert!((row.std_error.unwrap() - half_gap).abs() < 1e-6);
}

#[test]
fn the_ranking_shares_ranks_and_measures_from_the_optimum() {
    let mut results = Results::default();
    for guesser in
        [Strategy::InOrder.guesser(), Box::new(Named("twin")), Strategy::Optimal.guesser()]
    {
        results.merge(measure(&*guesser, "mastermind:4x6", settings(1, 1)));
    }
    let ranking = results.ranking("mastermind:4x6");
    let places: Vec<_> = ranking.iter().map(|it| (it.rank, &*it.row.strategy)).collect();
    assert_eq!(places, [(1, "optimal"), (2, "in-order"), (2, "twin")]);
    assert_eq!(ranking[1].above_optimum, Some((7471.0 - 5625.0) / 1296.0));
    assert!(ranking[1].cells().contains(&"+32.82%".to_owned()));
}

#[test]
fn per_secret_rows_last_as_long_as_their_total() {
    let random = Strategy::Random.guesser();
    let mut detailed = settings(2, 1);
    detailed.per_secret = true;
    let mut results = measure(&*random, GAME, detailed);
    results.merge(measure(&*random, GAME, settings(2, 1)));
    assert_eq!(results.secrets.len(), 120);
    results.merge(measure(&*random, GAME, settings(2, 2)));
    assert_eq!((results.secrets.len(), results.codes.len(), results.codes[0].seed), (0, 1, 2));
}

#[test]
fn impossible_settings_and_cancellation_are_errors() {
    let (random, control) = (Strategy::Random.guesser(), Control::new());
    let kind = |settings| {
        measure_guesser(&*random, &Default::default(), &settings, &control).unwrap_err().kind()
    };
    assert_eq!(kind(settings(0, 1)), ErrorKind::BadInput);
    let mut huge = settings(10_000, 1);
    huge.per_secret = true;
    assert_eq!(kind(huge), ErrorKind::TooLarge);
    control.cancel();
    assert_eq!(kind(settings(1, 1)), ErrorKind::Cancelled);
}

#[test]
fn the_interval_of_three_repeats_is_students() {
    let row = measure(&*Strategy::Random.guesser(), GAME, settings(3, 1)).codes.remove(0);
    let [low, high] = row.interval().unwrap();
    // The tables give 4.303 for two degrees of freedom.
    assert!(((high - low) / 2.0 / row.std_error.unwrap() - 4.303).abs() < 0.001);
    assert!((low.midpoint(high) - row.mean()).abs() < 1e-12);
    assert_eq!(
        measure(&*Strategy::Entropy.guesser(), GAME, settings(3, 1)).codes[0].interval(),
        None
    );
}

#[test]
fn a_guesser_that_turns_out_to_use_the_seed_gets_all_its_repeats() {
    struct Late(AtomicBool);
    impl Guesser for Late {
        fn name(&self) -> String {
            "random".to_owned()
        }
        fn uses_seed(&self) -> bool {
            self.0.load(Ordering::Relaxed)
        }
        fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
            self.0.store(true, Ordering::Relaxed);
            Strategy::Random.guesser().guess(situation)
        }
    }
    let rows = |guesser: &dyn Guesser| measure(guesser, GAME, settings(3, 1)).codes;
    assert_eq!(rows(&Late(false.into())), rows(&*Strategy::Random.guesser()));
}
