//! `bestplay tree`, run as a user runs it.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const TIE: &str = "players: A, B\nA\n l: 1, 0\n r: 1, 1/2\n";

/// Runs the command in a folder, with `input` as standard input, and returns its JSON.
#[track_caller]
fn tree(folder: &TempDir, words: &str, input: &str, status: i32) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.current_dir(folder).env("LANGUAGE", "en");
    command.args(["tree", "--json"]).args(words.split_whitespace());
    let finished = command.write_stdin(input).assert().code(status);
    serde_json::from_slice(&finished.get_output().stdout).unwrap()
}

#[test]
fn the_story_is_the_same_in_any_language_and_after_export() {
    let folder = TempDir::new().unwrap();
    let story = tree(&folder, "--lang ru --svg a.svg --export-efg a.efg", "", 0);
    assert_eq!(
        ["players", "equilibria", "payoffs", "path"].map(|key| story[key].clone()),
        [json!(["Sam", "Dave"]), json!("1"), json!([["100", "1"]]), json!(["take"])]
    );
    assert_eq!(tree(&folder, "a.efg", "", 0), story);
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().contains("Дэйв"));
}

#[test]
fn all_lists_equilibria_up_to_its_limit() {
    let folder = TempDir::new().unwrap();
    let tie = tree(&folder, "- --all", TIE, 0);
    let strategies = json!([[{"node": "0", "action": "r", "to": "2"}], []]);
    assert_eq!(
        tie["all"][1],
        json!({"path": ["r"], "value": ["1", "1/2"], "strategies": strategies})
    );
    assert_eq!(tie["complete"], true);

    let many = tree(&folder, "- --all", &format!("mover,A\n{}", "A,0\n".repeat(15)), 0);
    assert_eq!((&many["equilibria"], &many["complete"]), (&json!("16384"), &json!(false)));
    assert_eq!(many["all"].as_array().unwrap().len(), 10_000);
}

#[test]
fn refusals_have_their_codes_and_lose_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tie.txt"), TIE).unwrap();
    let blind = r#"EFG 2 R "" { "A" } p "" 1 1 "" { "a" } 0 p "" 1 1 0 t "" 0"#;
    let long = format!("mover,A\n{}", "A,0\n".repeat(3000));
    for (words, input, code, cause) in [
        ("-", blind, "imperfect-information", "information set 1"),
        ("-", "players: A\nA\n l: 1/0", "bad-input", "standard input: line 3, column 5"),
        ("- --lang ru", "players: A\nA\n l: 1/0", "bad-input", "строка 3, столбец 5"),
        ("- --svg a.svg", &long, "too-large", "6000 nodes"),
        ("- --memory 1KiB", &long, "over-budget", "--memory"),
        ("absent.efg", "", "io", "absent.efg"),
        ("- --svg a.svg --export-efg absent/a.efg", "", "io", "folder does not exist"),
        ("tie.txt --svg ./tie.txt", "", "usage", "named twice"),
    ] {
        let error = &tree(&folder, words, input, 2)["error"];
        assert_eq!(error["code"], code, "{error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("tie.txt")).unwrap(), TIE);
}
