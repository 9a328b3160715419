//! Bots and saved strategies beside the built-in ones.

use std::fs;

use bestplay_engine::Control;
use bestplay_strategies::guessers::{Saved, Strategy, play_all};

use crate::{SMALL, Scratch, assert_has, finish, repository};

fn save(scratch: &Scratch, strategy: Strategy) {
    let rules = "mastermind:4x6".parse().unwrap();
    let plan = play_all(&*strategy.guesser(), &rules, 0, 0, &Control::new()).unwrap();
    scratch.write("plan.txt", Saved::write(&rules, &plan));
}

#[test]
fn a_saved_strategy_plays_its_own_game_and_fails_the_gate_when_made_worse() {
    let scratch = Scratch::new();
    save(&scratch, Strategy::Optimal);
    scratch.run("bench --out out --saved mine=plan.txt --strategy minimax", 0);
    assert_eq!(
        scratch.rows("out/codes.csv", 6),
        ["mastermind:4x6,minimax,1296,1,1,5801", "mastermind:4x6,saved:mine,1296,1,1,5625"]
    );
    assert_has(
        &scratch.run(&format!("bench --saved mine=plan.txt {SMALL}"), 2).stderr,
        "add --game",
    );
    scratch.run("check --saved mine=plan.txt --strategy saved:mine --update", 0);
    scratch.run("check --saved mine=plan.txt", 0);
    let unplayed = "--strategy saved:mine --game mastermind:4x6 --game bulls:3x5";
    let refusal = scratch.run(&format!("check --saved mine=plan.txt {unplayed}"), 2).stderr;
    assert_has(&refusal, "--game bulls:3x5: none of the chosen strategies plays it");
    save(&scratch, Strategy::Entropy);
    assert_has(&scratch.run("check --saved mine=plan.txt", 1).stdout, "5625 -> 5722");
}

#[test]
fn a_failed_bot_exits_2_and_the_others_are_still_written() {
    let scratch = Scratch::new();
    // bestplay itself is the one program that every system has, and it is no bot.
    let bot = format!("<b>,|=\"{}\" --no-such-flag", env!("CARGO_BIN_EXE_bestplay"));
    let output = finish(scratch.command(&format!("bench --json {SMALL} --bot")).arg(&bot), 2);
    for part in ["bot:<b>,| on bulls:3x5: the bot exited", "sent: bulls:3x5 ", "--no-such-flag"] {
        assert_has(&output.stderr, part);
    }
    assert_has(&output.stdout, r#""error":{"code":"strategy-failed""#);
    assert_eq!(scratch.rows("bench-results/codes.csv", 2), ["bulls:3x5,entropy"]);
}

#[test]
#[ignore = "needs python3"]
fn the_python_example_plays_as_in_order_does() {
    let scratch = Scratch::new();
    fs::copy(repository().join("examples/bot.py"), scratch.path("bot.py")).unwrap();
    let mut command = scratch.command("bench --strategy in-order --deterministic lowest");
    finish(command.args(["--bot", "lowest=python3 bot.py"]), 0);
    assert_eq!(
        scratch.rows("bench-results/codes.csv", 6),
        ["bulls:4x10,in-order,5040,1,1,28024", "bulls:4x10,bot:lowest,5040,1,1,28024"]
    );
}

#[test]
fn a_name_with_combining_marks_matches_its_own_rows() {
    // macOS spells `й` this way in the names of files.
    const NAME: &str = "и\u{306}";
    let scratch = Scratch::new();
    save(&scratch, Strategy::InOrder);
    scratch.write(&format!("{NAME}.toml"), "moves = ['+1']\nend = '>= 2'");
    let selection = format!("--saved {NAME}=plan.txt --strategy saved:{NAME}");
    for _ in 0..2 {
        scratch.run(&format!("bench --out out --heap {NAME}.toml {selection}"), 0);
    }
    assert_eq!(scratch.rows("out/heaps.csv", 2), ["й,1"]);
    assert_eq!(scratch.rows("out/codes.csv", 2), ["mastermind:4x6,saved:й"]);
    scratch.run(&format!("check {selection} --update"), 0);
    scratch.run(&format!("check {selection}"), 0);
}
