//! Replays what each release was asked, and holds this build to the replies that it gave.
//!
//! A folder of `releases/` has the `files/` that a release wrote or read, the `steps.txt` to take,
//! and its `replies.jsonl`. None of them changes once it is recorded. To record a new release:
//!
//! ```sh
//! BESTPLAY_RECORD=path/to/its/binary cargo test --test compatibility every_release
//! ```

mod promise;
mod steps;

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use crate::promise::{breaches, without_wording};
use crate::steps::Desk;

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility/releases");
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn steps(release: &Path) -> Vec<String> {
    let text = fs::read_to_string(release.join("steps.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(String::from).collect()
}

fn replies(release: &Path) -> Vec<Value> {
    let text = fs::read_to_string(release.join("replies.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn record(release: &Path, binary: &Path) {
    let desk = Desk::new(binary, &release.join("files"));
    let line = |step: &String| format!("{}\n", without_wording(desk.take(step)));
    fs::write(release.join("replies.jsonl"), String::from_iter(steps(release).iter().map(line)))
        .unwrap();
}

#[test]
fn programs_and_files_of_every_release_still_work() {
    let mut broken = Vec::new();
    for release in releases() {
        if let Some(binary) = env::var_os("BESTPLAY_RECORD")
            && !release.join("replies.jsonl").exists()
        {
            record(&release, binary.as_ref());
        }
        let desk = Desk::new(env!("CARGO_BIN_EXE_bestplay").as_ref(), &release.join("files"));
        let (steps, replies) = (steps(&release), replies(&release));
        assert_eq!(steps.len(), replies.len());
        for (step, promised) in steps.iter().zip(&replies) {
            let found = breaches(promised, &desk.take(step));
            broken.extend(found.iter().map(|breach| format!("{step}\n    {breach}")));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

/// Each copy of `value` in which one key, at any depth, has another name.
fn with_one_key_renamed(value: &Value) -> Vec<Value> {
    let mut copies = Vec::new();
    match value {
        Value::Object(object) => {
            for (key, inner) in object {
                let mut renamed = object.clone();
                renamed.remove(key);
                renamed.insert(format!("{key}_2"), inner.clone());
                copies.push(renamed.into());
                for changed in with_one_key_renamed(inner) {
                    let mut copy = value.clone();
                    copy[key] = changed;
                    copies.push(copy);
                }
            }
        }
        Value::Array(items) => {
            for changed in items.first().map(with_one_key_renamed).unwrap_or_default() {
                let mut copy = value.clone();
                copy[0] = changed;
                copies.push(copy);
            }
        }
        _ => {}
    }
    copies
}

#[test]
fn renaming_any_recorded_key_or_column_is_a_breach() {
    for reply in releases().iter().flat_map(|release| replies(release)) {
        assert_eq!(breaches(&reply, &reply), [""; 0]);
        for renamed in with_one_key_renamed(&reply) {
            assert!(!breaches(&reply, &renamed).is_empty(), "{renamed}");
        }
    }
}

#[test]
fn only_additions_and_wording_are_free() {
    let table = |csv| json!({ "rows": steps::table(csv), "message": "one" });
    let promised = without_wording(table("game,worst\nbulls:2x3,3\n"));
    let is_kept = |reply: Value| breaches(&promised, &reply).is_empty();
    assert!(is_kept(table("list,worst,game\n,3,bulls:2x3\n")));
    assert!(is_kept(json!({ "rows": promised["rows"], "message": "two" })));
    assert!(!is_kept(json!({ "rows": promised["rows"], "message": 2 })));
    assert!(!is_kept(table("game\nbulls:2x3\n")));
    assert!(!is_kept(table("game,worst\nbulls:2x3,4\n")));
    assert!(!is_kept(table("game,worst\n")));
}
