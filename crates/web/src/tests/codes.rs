//! The route of the code-guessing games.

use serde_json::{Value, json};

use super::client::SHARED;

fn guess(game: &str, strategy: &str, turns: &[&str]) -> Value {
    json!({ "action": "guess", "game": game, "strategy": strategy, "turns": turns })
}

#[test]
fn a_guess_comes_with_the_candidates_after_each_turn() {
    let reply = SHARED.result("codes", guess("bulls:4x10", "entropy", &["0123=0b1c"]));
    assert_eq!(reply["guess"], "1456");
    assert_eq!(
        reply["log"],
        json!([{ "guess": "0123", "bulls": 0, "cows": 1, "candidates": 1440 }])
    );
}

#[test]
fn intelligent_play_is_as_exact_as_the_game_allows() {
    let strategy =
        |game, turns| SHARED.result("codes", guess(game, "intelligent", turns))["strategy"].clone();
    assert_eq!(strategy("bulls:3x6", &[]), "optimal");
    assert_eq!(strategy("bulls:5x10", &["01234=0b5c"]), "smart:width=8");
    assert_eq!(strategy("bulls:6x10", &[]), "entropy");
    assert_eq!(SHARED.refusal("codes", guess("bulls:5x10", "optimal", &[])), "too-large");
}

#[test]
fn the_players_number_checks_every_answer_and_changes_no_guess() {
    let mut request = guess("bulls:4x10", "random", &["1208=1b2c", "4567=0b0c"]);
    let unchecked = SHARED.result("codes", request.clone());
    request["secret"] = "8301".into();
    assert_eq!(SHARED.result("codes", request.clone()), unchecked);
    for (secret, code) in [("8391", "miscounted"), ("", "bad-input"), ("8831", "bad-input")] {
        request["secret"] = secret.into();
        assert_eq!(SHARED.refusal("codes", request.clone()), code, "{secret}");
    }
}

#[test]
fn a_contradiction_comes_with_corrections() {
    let reply = SHARED.result("codes", guess("bulls:2x3", "in-order", &["01=0b2c", "10=1b0c"]));
    assert_eq!(reply["contradiction"]["turn"], 2);
    let repairs = reply["contradiction"]["repairs"].as_array().unwrap();
    assert!(repairs.iter().any(|it| [&it["turn"], &it["bulls"], &it["cows"]] == [2, 2, 0]));
    assert_eq!(reply["guess"], Value::Null);
}

#[test]
fn the_secret_is_told_only_when_the_game_ends() {
    let answer = |guesses: &[&str], give_up: bool| {
        let request = json!({
            "action": "answer", "game": "bulls:4x10", "seed": 7, "guesses": guesses, "give_up": give_up,
        });
        SHARED.result("codes", request)
    };
    assert_eq!(answer(&["0123"], false)["secret"], Value::Null);
    let given_up = answer(&[], true);
    assert_eq!(answer(&[given_up["secret"].as_str().unwrap()], false)["solved"], true);
}

#[test]
fn a_review_never_finds_a_guess_better_than_the_best() {
    let turns = ["0123=0b1c", "0124=0b1c"];
    let reply =
        SHARED.result("codes", json!({ "action": "review", "game": "bulls:4x10", "turns": turns }));
    let [first, second] = [0, 1].map(|turn| &reply["turns"][turn]);
    assert_eq!((&first["before"], &first["after"]), (&json!(5040), &json!(1440)));
    assert_eq!(first["expected"], first["best_expected"]);
    assert!(second["expected"].as_f64() > second["best_expected"].as_f64());
}

#[test]
fn a_test_gives_knuths_total() {
    let test = |repeats: u32| json!({ "action": "test", "game": "mastermind:4x6", "strategies": ["minimax"], "repeats": repeats });
    let reply = SHARED.result("codes", test(10));
    assert_eq!(reply["strategies"][0]["total_guesses"], 5801);
    assert_eq!(reply["strategies"][0]["histogram"], json!([1, 6, 62, 533, 694]));
    assert_eq!(SHARED.refusal("codes", test(11)), "usage");
}

#[test]
fn games_and_histories_are_limited() {
    assert_eq!(SHARED.refusal("codes", guess("mastermind:6x16", "random", &[])), "too-large");
    assert_eq!(SHARED.refusal("codes", guess("mastermind:7x2", "random", &[])), "usage");
    assert_eq!(SHARED.refusal("codes", guess("bulls:6x4", "random", &[])), "bad-input");
    assert_eq!(
        SHARED.refusal("codes", guess("bulls:4x10", "random", &["0123=0b1c"; 101])),
        "too-large"
    );
}
