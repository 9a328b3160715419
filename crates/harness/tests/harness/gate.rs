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
    let mut old = measure(&*guesser, "bulls:3x6", settings(4, 99)).codes.remove(0);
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
    // 12 guesses over 120 secrets are exactly the tolerance.
    assert_eq!(change(Strategy::Entropy, 0.1, |old| old.total_guesses -= 12), Change::Tolerated);
    assert_eq!(change(Strategy::Entropy, 0.1, |old| old.total_guesses -= 13), Change::WorseMean);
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
        ("bulls:3x5,other,60,1,1,240,9", 0.0, "no row for mine"),
        ("chess,mine,60,1,1,240,9", 0.0, "mine on chess"),
        ("bulls:3x5,mine,60,1,1,240,9", f64::NAN, "tolerance"),
    ] {
        let baseline = Baseline::parse(&format!("{header}{row}")).unwrap();
        let error = baseline.check(&Named("mine"), tolerance, &Control::new()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_impossible_row_is_refused() {
    let header = "game,strategy,secrets,repeats,seed,total_guesses,mean,std_error,worst";
    let parse = |row| Baseline::parse(&format!("{header}\nmastermind:3x4,random,{row}"));
    for (row, cause) in [
        ("64,1,1,2167,3.385937,0.038630,6", "a mean of 33.9, above the worst case of 6"),
        ("64,9,1,2167,3.385937,0.038630,6", "those of 10 repeats, not 9"),
        ("64,10,1,2167,7.5,0.038630,6", "a mean of 7.5 cannot go with a worst case of 6"),
        ("64,20,1,2167,,,6", "1280 games take at least 2544 guesses"),
        ("60,10,1,2167,,,6", "the row has 60 secrets and the game has 64"),
        ("64,1,1,2167,,,101", "no game goes past 100"),
        ("64,1,1,217,,0.03,6", "standard error"),
    ] {
        let error = parse(row).unwrap_err().to_string();
        assert!(
            error.starts_with("line 2: this row is impossible") && error.contains(cause),
            "{error}"
        );
    }
    assert!(parse("64,10,1,2167,3.39,0.04,6").unwrap().warnings().is_empty());
    assert!(parse("64,10,1,2167,3.2,0.04,6").unwrap().warnings()[0].contains("makes it 3.3859"));
}
