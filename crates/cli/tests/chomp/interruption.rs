//! A run that is stopped keeps what it found, and what was there before.

use std::io::{BufRead, BufReader};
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

#[test]
fn a_survey_outlives_a_failed_save() {
    let root = TempDir::new().unwrap();
    let folder = root.path();
    let mut run = start(folder, "out.csv");
    let table = folder.join("out.csv");
    // A folder in the file's place makes every save fail. A save may put the file back first.
    while fs::remove_file(&table).and_then(|()| fs::create_dir(&table)).is_err() {}
    let mut warning = String::new();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut warning).unwrap();
    assert!(warning.contains("the survey goes on"), "{warning}");
    fs::remove_dir(&table).unwrap();
    while !table.exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(20));
    }
    run.kill().unwrap();
    run.wait().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_is_printed_though_it_cannot_be_saved() {
    for (words, boards) in [("7x4", None), ("7x4 --all", Some(28))] {
        let output = chomp(&format!("{words} --json --csv /dev/full")).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &report["error"]["code"]), (Some(2), &json!("io")));
        assert_eq!(report["winning_moves"], json!([[4, 3]]));
        assert_eq!(report["boards"].as_array().map(Vec::len), boards);
    }
}
