//! `bestplay heap-generate`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::heap_json;

#[track_caller]
fn generate(folder: &Path, words: &str, status: i32) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.args(["heap-generate", "--json", "--out"]).arg(folder).args(words.split_whitespace());
    serde_json::from_slice(&command.assert().code(status).get_output().stdout).unwrap()
}

#[test]
fn the_task_files_get_the_answers_of_the_key() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("11 а");
    let made = generate(&folder, "--count 3 --seed 5 --kind ban --kind two-heaps", 0);
    for (index, kind) in ["ban", "two-heaps", "ban"].into_iter().enumerate() {
        let variant = &made["variants"][index];
        assert_eq!(variant["kind"], kind);
        let solved = heap_json(&[variant["task"].as_str().unwrap()], 0);
        for question in 0..3 {
            let values = &variant["answers"][question]["values"];
            assert!(values.is_array() && *values == solved["answers"][question]["values"]);
        }
    }
    for page in ["test.html", "key.html"] {
        assert!(fs::read_to_string(folder.join(page)).unwrap().contains("<h1>Вариант 3</h1>"));
    }
    assert!(fs::read_to_string(folder.join("answers.html")).unwrap().contains("<tr><th>3</th>"));
}

#[test]
fn a_shorter_test_removes_only_the_task_files_of_the_longer_one() {
    let folder = TempDir::new().unwrap();
    generate(folder.path(), "--count 3", 0);
    fs::write(folder.path().join("variant-04.toml"), "moves = ['+1']").unwrap();
    generate(folder.path(), "--count 2", 0);
    let exists = |number| folder.path().join(format!("variant-0{number}.toml")).exists();
    assert_eq!([1, 2, 3, 4].map(exists), [true, true, false, true]);
}

#[test]
fn bad_arguments_are_refused() {
    let folder = TempDir::new().unwrap();
    for words in ["--count 0", "--count 201", "--kind nim"] {
        assert_eq!(generate(folder.path(), words, 2)["error"]["code"], "usage");
    }
    let file = folder.path().join("file");
    fs::write(&file, "").unwrap();
    assert_eq!(generate(&file, "", 2)["error"]["code"], "io");
}

#[test]
fn a_file_of_someone_else_is_never_replaced() {
    for name in ["test.html", "answers.html", "key.html", "variant-02.toml"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, "<!doctype html>\nmy own work").unwrap();
        let refusal = generate(folder.path(), "--count 2", 2);
        assert!(refusal["error"]["message"].as_str().unwrap().contains(name));
        assert_eq!(fs::read_to_string(&path).unwrap(), "<!doctype html>\nmy own work");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
