//! Kills, full disks, rival runs and closed pipes: the earlier results stay whole.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{io, thread};

use crate::{SMALL, Scratch, assert_has, finish};

const FOLDER: &str = "bench-results";

fn with_results() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&format!("bench {SMALL}"), 0);
    scratch
}

/// A run that has measured one strategy and now waits for a bot that never answers.
fn stalled_run(scratch: &Scratch) -> Child {
    let mut command = scratch.command("bench --fresh --game bulls:2x3 --strategy random");
    command.args(["--bot-timeout", "600", "--bot", "mute=sh -c 'touch asked; cat > /dev/null; :'"]);
    let mut run = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !scratch.path("asked").exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    run
}

#[test]
fn a_second_run_is_refused_and_a_killed_one_leaves_no_trace() {
    let scratch = with_results();
    let before = scratch.files(FOLDER);
    let mut run = stalled_run(&scratch);
    for rival in [&format!("bench {SMALL}"), "chart"] {
        assert_has(&scratch.run(rival, 2).stderr, "another run has locked it");
    }
    run.kill().unwrap();
    run.wait().unwrap();
    scratch.run("chart", 0);
    assert!(scratch.files(FOLDER) == before);
}

#[test]
fn an_interrupt_changes_nothing_and_says_so() {
    let scratch = with_results();
    let before = scratch.files(FOLDER);
    let run = stalled_run(&scratch);
    finish(Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]), 0);
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&output.stderr), "interrupted; no file was changed");
    assert!(scratch.files(FOLDER) == before);
}

#[test]
fn a_write_that_fails_part_way_changes_nothing() {
    let scratch = with_results();
    let before = scratch.files(FOLDER);
    // The CSV files fit under this limit on a file's size, and the pictures do not.
    let script = "trap '' XFSZ; ulimit -f 40; exec \"$0\" bench --game bulls:2x3 --strategy random";
    let mut command = Command::new("sh");
    command.current_dir(scratch.path("")).args(["-c", script, env!("CARGO_BIN_EXE_bestplay")]);
    assert_has(&finish(&mut command, 2).stderr, "the earlier results are unchanged");
    assert!(scratch.files(FOLDER) == before);
}

#[test]
fn a_closed_pipe_changes_neither_the_files_nor_the_status() {
    let scratch = Scratch::new();
    let into_closed_pipe = |words: &str, status| {
        let (_, pipe) = io::pipe().unwrap();
        finish(scratch.command(words).stdout(pipe.try_clone().unwrap()).stderr(pipe), status);
    };
    into_closed_pipe(&format!("bench {SMALL}"), 0);
    into_closed_pipe("check --baseline bench-results/codes.csv", 0);
    scratch.write(
        "b.csv",
        "game,strategy,secrets,repeats,seed,total_guesses,worst\nbulls:3x5,entropy,60,1,1,150,3",
    );
    into_closed_pipe("check --baseline b.csv", 1);
}
