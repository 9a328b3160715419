//! `review`, `rank` and `export`, the optimum's options, and games of words.

use serde_json::{Value, json};

use crate::{bestplay, outcome};

fn reply(arguments: &str) -> Value {
    let (status, reply) = outcome(&mut bestplay(arguments));
    assert_eq!(status, 0, "{reply}");
    reply
}

fn lost(review: &Value) -> i64 {
    review["losses"].as_array().unwrap().iter().map(|loss| loss["lost"].as_i64().unwrap()).sum()
}

#[test]
fn a_review_lists_every_loss_unless_it_is_cut() {
    let review = reply("codes review --game mastermind:4x6 --strategy minimax");
    assert_eq!([&review["total_guesses"], &review["optimum"]], [5801, 5625]);
    assert_eq!((lost(&review), &review["lost_by_turn"][0]), (176, &json!(77)));
    let opening = json!({ "turns": [], "candidates": 1296, "guess": "0011", "best_guess": "0012", "lost": 77 });
    let cut = reply("codes review --game mastermind:4x6 --strategy minimax --top 1");
    assert_eq!((&cut["losses"], &cut["positions"]), (&json!([opening]), &review["positions"]));
}

#[test]
fn a_review_against_smart_claims_no_optimum() {
    let review = reply("codes review --game mastermind:3x5:bulls-only --strategy in-order");
    assert_eq!((&review["optimum"], &review["against"]), (&Value::Null, &json!("smart:width=8")));
    let total = |key: &str| review[key].as_i64().unwrap();
    assert_eq!(lost(&review), total("total_guesses") - total("against_total"));
}

#[test]
fn one_game_is_reviewed_by_the_same_measure() {
    let turns = &reply("codes review --game mastermind:4x6 0011=1b1c")["turns"];
    assert_eq!((&turns[0]["lost"], &turns[0]["better_guess"]), (&json!(77), &json!("0012")));
}

#[test]
fn openings_are_ranked_and_the_best_can_be_fixed() {
    let ranked = &reply("codes rank --game mastermind:4x6")["guesses"];
    assert_eq!(ranked.as_array().unwrap().len(), 5);
    assert_eq!((&ranked[0]["guess"], &ranked[0]["total_guesses"]), (&json!("0012"), &json!(5625)));
    assert_eq!(reply("codes optimal --game mastermind:4x6 --first 0011")["total_guesses"], 5702);
    let best = reply("codes export --game mastermind:4x6 --strategy entropy:first=best");
    assert_eq!(
        (&best["strategy"], &best["total_guesses"]),
        (&json!("entropy:first=0012"), &json!(5680))
    );
}

#[test]
fn a_shallow_optimum_costs_no_more() {
    let position = "codes optimal --game mastermind:4x6 3334=2b0c 1221=0b0c";
    let (any, shallow) = (reply(position), reply(&format!("{position} --shallow")));
    assert_eq!([&any["total_guesses"], &any["worst"]], [106, 4]);
    assert_eq!([&shallow["total_guesses"], &shallow["worst"]], [106, 3]);
}

#[test]
fn an_exported_strategy_of_words_is_reviewed_as_itself() {
    let folder = tempfile::tempdir().unwrap();
    let words = "bake cake lake make book look cook ball call tall noon".replace(' ', "\n");
    std::fs::write(folder.path().join("mine.txt"), words).unwrap();
    let run = |arguments: &str| {
        outcome(bestplay(&format!("codes {arguments} --words mine=mine.txt")).current_dir(&folder))
            .1
    };
    run("export --game wordle:mine:hard --strategy in-order --save tree.txt --dot tree.dot");
    let saved = run("review --saved it=tree.txt --chart losses.png");
    assert!(lost(&saved) > 0);
    assert_eq!(
        saved["losses"],
        run("review --game wordle:mine:hard --strategy in-order")["losses"]
    );
    assert!(std::fs::read(folder.path().join("losses.png")).unwrap().starts_with(b"\x89PNG"));

    assert_eq!(run("hint --game wordle:mine cake=ygbb")["error"]["code"], "contradiction");
    let error = &run("hint --game wordle:mine bake=bggg cake=bggg lake=bggg make=bggg")["error"];
    let repair = json!({ "turn": 4, "corrected": "make=gggg", "candidates": 1 });
    assert!(error["contradiction"]["repairs"].as_array().unwrap().contains(&repair), "{error}");
}

#[test]
fn repairs_are_data_and_a_bare_pair_is_echoed() {
    let (_, refusal) = outcome(&mut bestplay("codes hint 0123=2b2c 0132=1b2c"));
    let repair =
        json!({ "turn": 2, "bulls": 4, "cows": 0, "corrected": "0132=4b0c", "candidates": 1 });
    assert_eq!(refusal["error"]["contradiction"]["repairs"][6], repair);
    let said = |turn: &str| {
        bestplay(&format!("codes hint --strategy in-order {turn}")).output().unwrap().stderr
    };
    assert_eq!(said("0123=2,1"), b"note: 0123=2,1 is read as 2 bulls and 1 cow\n");
    assert_eq!(said("0123=2b1c"), b"");
}

#[test]
fn each_study_names_what_it_lacks() {
    for (arguments, code, message) in [
        ("codes review", "usage", "name a strategy"),
        ("codes review --strategy minimax 0123=0b1c", "usage", "cannot be used with"),
        ("codes export --strategy minimax --bot mine=cat", "usage", "one strategy"),
        ("codes rank --game mastermind:3x3-4", "usage", "one game"),
        ("codes rank 0123=4b0c", "bad-input", "has won"),
        ("codes optimal --first 0011", "bad-input", "--first 0011"),
        ("codes optimal --save it.txt 0123=0b1c", "usage", "whole game"),
        ("codes hint --game wordle:nowhere", "usage", "--words nowhere=FILE"),
    ] {
        let (status, refusal) = outcome(&mut bestplay(arguments));
        assert_eq!((status, &refusal["error"]["code"]), (2, &json!(code)), "{arguments}");
        assert!(refusal["error"]["message"].as_str().unwrap().contains(message), "{refusal}");
    }
}
