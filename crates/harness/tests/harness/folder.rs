//! The folder of results.

use std::fs;

use bestplay_harness::{Folder, Results, Table};
use tempfile::tempdir;

use crate::{GAME, Named, heap_game, heaps, measure, settings};

fn one_heap(name: &str) -> Results {
    heaps(name, &heap_game("+1", "sum >= 3"), 2)
}

#[test]
fn writing_replaces_our_files_and_no_others() {
    let dir = tempdir().unwrap();
    let folder = Folder::lock(dir.path()).unwrap();
    folder.write(&one_heap("old")).unwrap();
    let theirs = ["baseline.csv", "census/boards.csv", "charts/heap-mine.png"];
    fs::create_dir(dir.path().join("census")).unwrap();
    for name in theirs {
        fs::write(dir.path().join(name), name).unwrap();
    }
    let results = measure(&Named("a|*b*"), GAME, settings(1, 1));
    folder.write(&results).unwrap();

    assert_eq!(folder.read().unwrap(), results);
    for name in theirs {
        assert_eq!(fs::read_to_string(dir.path().join(name)).unwrap(), name);
    }
    for gone in [
        "heaps.csv",
        "charts/heap-old.png",
        "charts/heap-old.svg",
        ".bestplay-draft",
        ".bestplay-ready",
    ] {
        assert!(!dir.path().join(gone).exists(), "{gone}");
    }
    let report = fs::read_to_string(dir.path().join("README.md")).unwrap();
    assert!(report.contains(r"| 1 | a\|\*b\* |"), "{report}");
}

#[test]
fn a_second_run_is_refused_until_the_first_ends() {
    let dir = tempdir().unwrap();
    let first = Folder::lock(dir.path()).unwrap();
    assert!(Folder::lock(dir.path()).unwrap_err().to_string().contains("another run"));
    drop(first);
    assert!(Folder::lock(dir.path()).is_ok());
}

#[test]
fn a_readme_of_the_users_own_is_never_replaced() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("README.md"), "# My project").unwrap();
    assert!(Folder::lock(dir.path()).unwrap_err().to_string().contains("not a report"));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn other_files_that_share_a_name_with_ours_are_not_lost() {
    let dir = tempdir().unwrap();
    let theirs = [".lock", ".draft/essay.txt", ".ready/essay.txt", "timings.csv"];
    for path in theirs.map(|name| dir.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "runner,minutes").unwrap();
    }
    let error = Folder::lock(dir.path()).unwrap_err().to_string();
    assert!(error.contains("timings.csv") && error.ends_with("move it away"), "{error}");
    for name in theirs {
        assert_eq!(fs::read_to_string(dir.path().join(name)).unwrap(), "runner,minutes");
    }
}

#[test]
fn a_killed_run_counts_only_if_it_had_written_everything() {
    let (old, new) = (one_heap("old"), one_heap("new"));
    for (left_behind, expected) in [(".bestplay-draft", &old), (".bestplay-ready", &new)] {
        let dir = tempdir().unwrap();
        fs::write(dir.path().join("heaps.csv"), old.to_csv(Table::Heaps)).unwrap();
        let staged = dir.path().join(left_behind);
        fs::create_dir(&staged).unwrap();
        fs::write(staged.join("heaps.csv"), new.to_csv(Table::Heaps)).unwrap();
        assert_eq!(Folder::lock(dir.path()).unwrap().read().unwrap().heaps, expected.heaps);
        assert!(!staged.exists());
    }
}
