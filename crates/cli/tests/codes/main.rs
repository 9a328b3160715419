//! `bestplay codes`, and the conventions that every command shares, as a user meets them.

mod resuming;
mod study;

use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn bestplay(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.args(arguments.split(' ')).arg("--json");
    command
}

fn outcome(command: &mut Command) -> (i32, Value) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn a_hint_gives_the_candidates_and_the_guess() {
    let (status, hint) = outcome(&mut bestplay("codes hint --strategy entropy 0123=0b1c"));
    assert_eq!((status, &hint["candidates"], &hint["guess"]), (0, &json!(1440), &json!("1456")));
    let (_, hint) = outcome(&mut bestplay("codes hint 0123=4b0c"));
    assert_eq!((&hint["solved"], &hint["guess"]), (&json!(true), &json!("0123")));
}

#[test]
fn each_refusal_has_its_code_and_its_message() {
    for (arguments, code, message) in [
        ("codes hint 0123=3b1c", "bad-input", "a cow has nowhere to move"),
        ("codes hint 0123=0b0c 0113=0b1c", "bad-input", "turn 2, 0113=0b1c: 1 is repeated"),
        ("codes hint 012=0b1c", "bad-input", "has 4 symbols, not 3"),
        ("codes hint 0123=2b2c 0132=1b2c", "contradiction", "turn 2: 0132=4b0c instead of 1b2c"),
        ("codes hint --game bulls:11x10", "usage", "10 symbols cannot fill 11 places"),
        ("codes hint --strategy best", "usage", "choose from: in-order"),
        ("codes hint --jobs 0", "usage", "--jobs"),
        ("codes optimal --game mastermind:4x6 --max-guesses 4", "no-strategy", "by guess 4"),
        ("codes optimal --memory 1MiB", "over-budget", "the budget is 1 MiB"),
        ("codes optimal --save no-such-folder/plan.txt", "io", "no-such-folder"),
    ] {
        let (status, report) = outcome(&mut bestplay(arguments));
        assert_eq!((status, &report["error"]["code"]), (2, &json!(code)), "{arguments}");
        assert!(report["error"]["message"].as_str().unwrap().contains(message), "{report}");
    }
}

#[test]
fn the_saved_optimum_is_the_same_on_every_path_and_thread_count() {
    let folder = tempfile::tempdir().unwrap();
    let paths = bestplay_engine::VectorPath::available();
    let saved: Vec<_> = (1..)
        .zip(paths.iter().chain(&paths[..1]))
        .map(|(jobs, path)| {
            let mut command = bestplay(&format!(
                "codes optimal --game mastermind:4x6 --jobs {jobs} --save plan.txt"
            ));
            let (_, report) =
                outcome(command.current_dir(&folder).env("BESTPLAY_SIMD", path.to_string()));
            assert_eq!(
                (&report["secrets"], &report["total_guesses"]),
                (&json!(1296), &json!(5625))
            );
            std::fs::read_to_string(folder.path().join("plan.txt")).unwrap()
        })
        .collect();
    assert_eq!(saved[0].matches('=').count(), 5625);
    assert!(saved.iter().all(|text| *text == saved[0]));
}

#[test]
fn an_unknown_vector_path_is_refused() {
    let (status, report) = outcome(bestplay("codes hint").env("BESTPLAY_SIMD", "mmx"));
    assert_eq!((status, &report["error"]["code"]), (2, &json!("usage")));
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = bestplay("codes hint --strategy in-order --all");
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
