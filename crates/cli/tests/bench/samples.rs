//! `bench --sample`, with bots that keep state, fail and are interrupted.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::{Scratch, assert_has, finish, repository};

const ALONE: &str = "bench --game bulls:1x4 --strategy bot:b --jobs 1 --sample";
const SAMPLES: &str = "bench-results/codes-samples.csv";

#[test]
#[ignore = "needs Python"]
fn the_example_that_keeps_state_solves_every_game() {
    let scratch = Scratch::new();
    fs::copy(repository().join("examples/stateful_bot.py"), scratch.path("bot.py")).unwrap();
    let mut command = scratch.command("bench --game wordle:ru:hard --sample 12 --strategy bot:b");
    finish(command.args(["--bot", "b=python3 bot.py"]), 0);
    assert_eq!(scratch.rows(SAMPLES, 7), ["wordle:ru:hard,bot:b,12,1,100,12,0"]);
}

#[test]
fn a_sample_stays_apart_from_exact_rows_and_is_compared_game_by_game() {
    let scratch = Scratch::new();
    let both = "--game bulls:3x5 --strategy entropy --strategy in-order";
    assert_has(
        &scratch.run(&format!("bench {both} --sample 30 --max-guesses 9"), 0).stdout,
        "100.0%",
    );
    assert!(!scratch.path("bench-results/codes.csv").exists());
    assert_has(&scratch.read("bench-results/README.md"), "charts/sample-bulls-3x5.png");
    let compared = scratch.run("compare bench-results --strategy entropy --strategy in-order", 0);
    assert_has(&compared.stdout, "both sides solved, 30 in all");
    for options in
        ["--sample 0", "--max-guesses 6", "--sample 5 --max-guesses 101", "--sample 5 --per-secret"]
    {
        scratch.run(&format!("bench {both} {options}"), 2);
    }
}

#[test]
fn a_sample_that_breaks_off_keeps_its_games_and_spares_a_larger_one() {
    let scratch = Scratch::new();
    // At the start of the game that its argument names, it says so and hangs.
    let script = "while read game seed turns; do
        [ -z \"$turns\" ] && games=$((games + 1)) && [ $games = $1 ] && touch stuck && sleep 600
        set -- $1 $turns; echo $(($# - 1))
    done";
    scratch.write("bot.sh", script);
    let command = |games, bot: &str| {
        let mut command = scratch.command(&format!("{ALONE} {games} --bot-timeout 600"));
        command.args(["--bot", bot]);
        command
    };
    let interrupt_at = |game: u32| {
        let mut command = command(50, &format!("b=sh bot.sh {game}"));
        let run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while fs::remove_file(scratch.path("stuck")).is_err() {
            thread::sleep(Duration::from_millis(20));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap();
        let output = run.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    };
    assert_has(&interrupt_at(8), "finished games that are kept: 7");
    assert_eq!(scratch.rows("bench-results/codes-sample-games.csv", 1).len(), 7);
    interrupt_at(3);
    assert_eq!(scratch.rows(SAMPLES, 3), ["bulls:1x4,bot:b,7", "bulls:1x4,bot:b (unfinished),2"]);
    assert_has(&finish(&mut command(9, "b=no-such-program"), 2).stderr, "every game was invalid");
    assert_eq!(scratch.rows(SAMPLES, 7)[0], "bulls:1x4,bot:b,7,1,100,7,0");
}

#[test]
#[cfg(unix)]
fn a_bot_that_dies_half_way_spares_every_better_sample() {
    let scratch = Scratch::new();
    // It counts up from 0 until its quota of games is spent.
    let bot = "while read game seed turns; do set -- $turns; left=$(($(cat quota) - ($# == 0)))
        echo $left > quota; [ $left -ge 0 ] || exit 1; echo $#; done";
    scratch.write("bot.sh", bot);
    for quota in ["9", "5", "2"] {
        scratch.write("quota", quota);
        finish(scratch.command(&format!("{ALONE} 9")).args(["--bot", "b=sh bot.sh"]), 0);
    }
    let mut rows = scratch.rows(SAMPLES, 6);
    rows.sort();
    let kept = [" (unfinished 2),9,1,100,2", " (unfinished),9,1,100,5", ",9,1,100,9"];
    assert_eq!(rows, kept.map(|row| format!("bulls:1x4,bot:b{row}")));
}

#[test]
fn recording_a_bot_that_is_not_reproducible_gets_a_warning() {
    let scratch = Scratch::new();
    // It counts up from 0, or from a number of its own choosing.
    scratch.write(
        "bot.sh",
        "while read game seed turns; do set -- $turns; echo $((($# + $(cat from)) % 4)); done",
    );
    scratch.write("own.sh", "echo $(($(cat from) + 1)) > from; exec sh bot.sh");
    scratch.write("from", "0");
    let warns = |bot| {
        let mut command =
            scratch.command("check --update --game bulls:1x4 --strategy bot:b --jobs 1");
        finish(command.args(["--bot", bot]), 0).stderr.contains("not reproducible")
    };
    assert_eq!([warns("b=sh bot.sh"), warns("b=sh own.sh")], [false, true]);
}
