//! A run that is stopped keeps what it found, and what was there before.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chomp;

/// Starts a run of many seconds, and waits until it has saved boards to `progress`.
fn start(folder: &Path, progress: &str) -> Child {
    let mut command = chomp("3x100000 --all --json --csv out.csv --memory 8GiB");
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut run = command.spawn().unwrap();
    while !folder.join(progress).exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(20));
    }
    run
}

#[test]
fn an_interrupted_run_reports_its_boards_and_spares_earlier_results() {
    let folder = TempDir::new().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("out.csv"), "earlier").unwrap();
    let run = start(folder.path(), "out.partial-1.csv");
    Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap();
    let output = run.wait_with_output().unwrap();

    assert_eq!(output.status.code(), Some(2));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["complete"], report.get("winner")), (&json!(false), None));
    let boards = report["boards"].as_array().unwrap();
    assert_eq!(boards[1]["winning_moves"], json!([[1, 2]]));
    assert_eq!(read("out.partial-1.csv").lines().count(), 1 + boards.len());
    assert!(String::from_utf8(output.stderr).unwrap().contains("out.partial-1.csv"));
    assert_eq!(read("out.csv"), "earlier");
}

#[test]
fn a_killed_run_leaves_a_whole_table() {
    let folder = TempDir::new().unwrap();
    let mut run = start(folder.path(), "out.csv");
    run.kill().unwrap();
    run.wait().unwrap();
    let table = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert!(table.contains("\n1,2,2,1,r1c2\n") && table.ends_with('\n'));
}
