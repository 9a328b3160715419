//! Contradictory answers and their repairs.

use bestplay_engine::codes::{Feedback, History, HistoryError, Rules, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{rules, turns};

#[test]
fn the_repairs_are_all_the_single_corrections() {
    let rules = Rules::default();
    let turns = turns(rules, "0123=0b1c 4567=0b2c 8901=0b0c 2345=0b1c");
    let Err(HistoryError::Contradiction(contradiction)) = History::replay(rules, &turns) else {
        panic!("these answers fit no secret");
    };
    assert_eq!(contradiction.index, 2);

    let mut expected = Vec::new();
    for index in 0..turns.len() {
        for feedback in
            (0..=4).flat_map(|bulls| (0..=4).map(move |cows| Feedback::new(bulls, cows)))
        {
            let mut corrected = turns.clone();
            corrected[index].feedback = feedback;
            if let Ok(history) = History::replay(rules, &corrected) {
                expected.push((index, feedback, history.candidates().len()));
            }
        }
    }
    let found: Vec<_> =
        contradiction.repairs.iter().map(|r| (r.index, r.feedback, r.candidates)).collect();
    assert!(!found.is_empty());
    assert_eq!(found, expected);
}

#[test]
fn after_any_single_wrong_answer_the_true_repair_is_listed() {
    let rules = rules("mastermind:3x3");
    let code = || prop::sample::select(rules.codes());
    let config = ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let guesses = prop::collection::vec(code(), 2..7);
    proptest!(config, |(secret in code(), guesses in guesses, wrong: prop::sample::Index, other in code())| {
        let mut turns: Vec<_> = guesses.iter().map(|&guess| Turn::scored(guess, secret)).collect();
        let index = wrong.index(turns.len());
        let truth = std::mem::replace(&mut turns[index].feedback, guesses[index].against(other));
        if let Err(HistoryError::Contradiction(found)) = History::replay(rules, &turns) {
            prop_assert!(found.repairs.iter().any(|it| (it.index, it.feedback) == (index, truth)));
        }
    });
}

#[test]
fn a_turn_of_another_game_is_refused() {
    let result = History::replay(Rules::default(), &turns(rules("bulls:3x10"), "012=0b0c"));
    assert!(matches!(result, Err(HistoryError::Illegal { index: 0, .. })));
}
