//! `compare`.

use serde_json::Value;

use crate::{Scratch, assert_has};

#[test]
fn two_strategies_and_two_runs_are_compared() {
    let scratch = Scratch::new();
    scratch.run("bench --out a --game mastermind:4x6 --strategy minimax --strategy entropy --strategy random --repeats 3", 0);
    scratch.run("bench --out b --game mastermind:4x6 --strategy in-order --strategy random --repeats 3 --seed 2", 0);
    let json = |words: &str| {
        serde_json::from_str::<Value>(&scratch.run(&format!("compare --json {words}"), 0).stdout)
            .unwrap()
    };

    let row = &json("a --strategy minimax --strategy entropy")["rows"][0];
    assert!((row["difference"].as_f64().unwrap() - (5722.0 - 5801.0) / 1296.0).abs() < 1e-12);
    assert_eq!((&row["old"]["worst"], &row["new"]["worst"]), (&5.into(), &6.into()));
    assert!(
        row["interval"].is_null()
            && row["race"]["new_wins"].as_f64() > row["race"]["old_wins"].as_f64()
    );

    let runs = json("a b");
    assert_eq!(
        ["rows", "only_old", "only_new"].map(|key| runs[key].as_array().unwrap().len()),
        [1, 2, 1]
    );
    assert!(runs["rows"][0]["interval"][0].as_f64() < runs["rows"][0]["difference"].as_f64());
    let markdown = scratch.run("compare a/codes.csv b --markdown", 0).stdout;
    assert_has(&markdown, "| mastermind:4x6 | random |");
    assert_has(&markdown, "Only in b: in-order on mastermind:4x6.");

    for (words, cause) in [
        ("a", "--strategy twice"),
        ("a nowhere", "no results of guessing games in nowhere"),
        ("a --strategy minimax --strategy smart", "is of smart"),
        ("a b --game bulls:4x10", "is of bulls:4x10"),
    ] {
        assert_has(&scratch.run(&format!("compare {words}"), 2).stderr, cause);
    }
}
