//! `bestplay chomp`, run as a user runs it.

#[cfg(unix)]
mod interruption;

use std::fs;
use std::process::Command;

use bestplay_harness::{Results, Table};
use serde_json::{Value, json};
use tempfile::TempDir;

/// `words` are split at spaces.
fn chomp(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.arg("chomp").args(words.split(' '));
    command
}

#[track_caller]
fn stdout(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn answer(words: &str, status: i32) -> Value {
    serde_json::from_str(&stdout(chomp(words).arg("--json"), status)).unwrap()
}

#[test]
fn a_board_in_every_spelling() {
    let expected = json!({"rows": 7, "cols": 4, "winner": "first", "positions": 329,
        "losing_positions": 30, "winning_moves": [[4, 3]]});
    for board in ["7x4", "7×4", "7X4", "7х4"] {
        assert_eq!(answer(board, 0), expected);
    }
}

#[test]
fn the_poison_alone_is_a_loss() {
    let expected = json!({"rows": 1, "cols": 1, "winner": "second", "positions": 1,
        "losing_positions": 1, "winning_moves": [], "grundy": 0});
    assert_eq!(answer("1x1 --grundy", 0), expected);
    assert!(stdout(&mut chomp("1x1"), 0).contains("loses, with no winning bite"));
}

#[test]
fn a_position_is_answered_and_drawn() {
    let expected = json!({"shape": [5, 5, 3, 1], "winner": "first",
        "winning_moves": [[1, 3], [4, 1]], "confirmed": true});
    assert_eq!(answer("5,5,3,1 --confirm", 0), expected);
    let expected = json!({"shape": [3, 2], "winner": "second", "winning_moves": [], "grundy": 0});
    assert_eq!(answer("3,2,0 --grundy", 0), expected);
    let drawing = "4  W\n3  . . .\n2  . . . . .\n1  P . W . .\n   1 2 3 4 5\n";
    assert!(stdout(&mut chomp("5,5,3,1"), 0).contains(drawing));
}

#[test]
fn all_lists_each_board_as_it_is_alone() {
    let all = answer("3x2 --all --grundy", 0);
    let boards = ["1x1", "1x2", "2x1", "2x2", "3x1", "3x2"];
    let alone = boards.map(|board| answer(&format!("{board} --grundy"), 0));
    let mut expected = alone[5].clone();
    expected["boards"] = json!(alone);
    expected["complete"] = json!(true);
    assert_eq!(all, expected);
}

#[test]
fn the_csv_file_has_the_columns_of_the_bench() {
    let folder = TempDir::new().unwrap();
    let table = |words| {
        stdout(chomp(words).args(["--csv", "out.csv"]).current_dir(&folder), 0);
        fs::read_to_string(folder.path().join("out.csv")).unwrap()
    };
    let (all, mut results) = (table("10x8 --all"), Results::default());
    results.read_csv(Table::Chomp, &all).unwrap();
    assert_eq!((results.chomp.len(), &results.to_csv(Table::Chomp)), (80, &all));
    assert!(all.ends_with("\n10,8,43757,1000,r6c5 r9c4\n"));
    assert_eq!(
        table("8x10 --grundy"),
        "rows,cols,positions,losing_positions,grundy,winning_moves\n8,10,43757,1000,51,r4c9 r5c6\n"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn threads_and_vector_paths_change_nothing() {
    let plain = stdout(chomp("12x16 --all --jobs 1").env("BESTPLAY_SIMD", "scalar"), 0);
    assert_eq!(plain.lines().count(), 1 + 12 * 16);
    assert_eq!(stdout(&mut chomp("12x16 --all --jobs 3"), 0), plain);
}

#[test]
fn refusals_have_their_code_and_name_the_cause() {
    for (words, code, cause) in [
        ("0x5", "bad-input", "at least 1 row"),
        ("3,5", "bad-input", "row 2 is longer than row 1"),
        ("7by4", "bad-input", "such as 7x4"),
        ("1000x1000", "too-large", "10^18 positions"),
        ("1000x1000 --all --grundy", "too-large", "10^18 positions"),
        ("1x100001", "too-large", "at most 100000"),
        ("18x18 --all --memory 100MiB", "over-budget", "the budget is 100 MiB"),
        ("14x14 --grundy --memory 100MiB", "over-budget", "needs 154 MiB"),
        ("5,5 --all", "usage", "need a board"),
        ("20x20 --csv no/such/folder/out.csv", "io", "out.csv"),
    ] {
        let error = &answer(words, 2)["error"];
        assert_eq!(error["code"], code, "{words}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{words}: {error}");
    }
}
