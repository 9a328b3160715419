//! The regression gate.

use bestplay_engine::Control;
use bestplay_engine::codes::Code;
use bestplay_harness::{Baseline, Change, CodeRow, Comparison};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation, Strategy};

use crate::{GAME, Named, measure, settings};

/// `entropy` with a fault: it repeats its first guess.
struct Stutter;

impl Guesser for Stutter {
    fn name(&self) -> String {
        "entropy".to_owned()
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        match situation.turns() {
            [first] => Ok(first.guess),
            _ => Strategy::Entropy.guesser().guess(situation),
        }
    }
}

/// The verdict on a strategy whose stored row was changed by `edit`.
fn change(strategy: Strategy, tolerance: f64, edit: impl Fn(&mut CodeRow)) -> Change {
    let guesser = strategy.guesser();
    let mut old = measure(&*guesser, GAME, settings(4, 99)).codes.remove(0);
    edit(&mut old);
    Comparison::run(&old, &*guesser, tolerance, &Control::new()).unwrap().change
}

#[test]
fn a_strategy_that_is_made_worse_fails() {
    let entropy = Strategy::Entropy.guesser();
    let mut baseline = Baseline::default();
    baseline.record(measure(&*entropy, GAME, settings(1, 1)).codes.remove(0));
    let check = |guesser| baseline.check(guesser, 0.0, &Control::new()).unwrap().remove(0);
    assert_eq!(check(&*entropy).change, Change::Same);
    let worse = check(&Stutter);
    assert_eq!((worse.change, worse.difference), (Change::WorseMean, 59.0 / 60.0));
}

#[test]
fn one_guess_in_all_decides_unless_it_is_tolerated() {
    assert_eq!(change(Strategy::Random, 0.0, |_| {}), Change::Same);
    assert_eq!(change(Strategy::Random, 0.0, |old| old.total_guesses -= 1), Change::WorseMean);
    assert_eq!(change(Strategy::Random, 0.0, |old| old.total_guesses += 1), Change::Improved);
    // 6 guesses over 60 secrets are exactly the tolerance.
    assert_eq!(change(Strategy::Entropy, 0.1, |old| old.total_guesses -= 6), Change::Tolerated);
    assert_eq!(change(Strategy::Entropy, 0.1, |old| old.total_guesses -= 7), Change::WorseMean);
}

#[test]
fn a_worse_worst_case_fails_a_deterministic_strategy_that_did_not_improve() {
    let with_total = |gain: i64| {
        move |old: &mut CodeRow| {
            old.worst -= 1;
            old.total_guesses = old.total_guesses.strict_add_signed(gain);
        }
    };
    assert_eq!(change(Strategy::Entropy, 0.0, with_total(0)), Change::WorseWorstCase);
    assert_eq!(change(Strategy::Entropy, 1.0, with_total(-1)), Change::WorseWorstCase);
    assert_eq!(change(Strategy::Entropy, 0.0, with_total(1)), Change::Improved);
    assert_eq!(change(Strategy::Random, 0.0, with_total(0)), Change::Same);
}

#[test]
fn nothing_passes_unchecked() {
    let header = "game,strategy,secrets,repeats,seed,total_guesses,worst\n";
    for (row, tolerance, cause) in [
        ("", 0.0, "no row for mine"),
        ("bulls:3x5,other,60,1,1,999,9", 0.0, "no row for mine"),
        ("bulls:3x5,mine,6,1,1,999,9", 0.0, "the row has 6 secrets and the game has 60"),
        ("chess,mine,60,1,1,999,9", 0.0, "mine on chess"),
        ("bulls:3x5,mine,60,1,1,999,9", f64::NAN, "tolerance"),
    ] {
        let baseline = Baseline::parse(&format!("{header}{row}")).unwrap();
        let error = baseline.check(&Named("mine"), tolerance, &Control::new()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
