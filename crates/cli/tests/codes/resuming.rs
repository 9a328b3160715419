//! Proofs that are killed, stopped and resumed.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::{bestplay, outcome};

const JOURNAL: &str = "proof/journal.txt";

fn run(folder: &TempDir, arguments: &str) -> (i32, Value) {
    outcome(bestplay(&format!("codes optimal {arguments}")).current_dir(folder))
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap_or_default()
}

/// Starts a proof, and returns once its journal has grown to `length` bytes or it has ended.
fn started(folder: &TempDir, arguments: &str, length: usize) -> Child {
    let mut command = bestplay(&format!("codes optimal {arguments} --resume proof"));
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    while read(folder, JOURNAL).len() < length && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
    }
    child
}

/// Lengths below `most`, scattered by a fixed rule.
fn scattered(count: usize, most: usize) -> Vec<usize> {
    let mut lengths = Vec::from_iter((1..=count).map(|n| n.wrapping_mul(2_654_435_761) % most));
    lengths.sort_unstable();
    lengths
}

#[test]
fn a_proof_killed_again_and_again_ends_as_one_run_does() {
    let (folder, whole, game) = (tempdir().unwrap(), tempdir().unwrap(), "--game mastermind:4x7");
    let expected = run(&whole, &format!("{game} --save tree.txt"));
    assert_eq!(run(&whole, &format!("{game} --resume proof")), expected);
    for length in scattered(5, read(&whole, JOURNAL).len()) {
        let mut child = started(&folder, game, length);
        let _ = child.kill();
        child.wait().unwrap();
    }
    assert_eq!(run(&folder, &format!("{game} --resume proof --save tree.txt")), expected);
    assert_eq!(read(&folder, "tree.txt"), read(&whole, "tree.txt"));
}

#[test]
fn a_journal_cut_short_anywhere_is_resumed() {
    let (folder, proof) =
        (tempdir().unwrap(), "--game mastermind:4x5 --max-guesses 5 --resume proof");
    let expected = run(&folder, proof);
    let journal = read(&folder, JOURNAL);
    for length in scattered(8, journal.len()).into_iter().chain([0, 9, journal.len() - 1]) {
        fs::write(folder.path().join(JOURNAL), &journal[..length]).unwrap();
        assert_eq!(run(&folder, proof), expected, "{length}");
    }
    let finished = read(&folder, JOURNAL);
    assert_eq!((run(&folder, proof), read(&folder, JOURNAL)), (expected, finished));
}

#[test]
fn spaces_and_empty_lines_that_an_editor_leaves_in_a_journal_do_no_harm() {
    let (folder, proof) = (tempdir().unwrap(), "--game mastermind:3x4 --resume proof");
    let expected = run(&folder, proof);
    let edited = String::from_utf8(read(&folder, JOURNAL)).unwrap().replace('\n', " \r\n\n");
    fs::write(folder.path().join(JOURNAL), &edited).unwrap();
    assert_eq!((run(&folder, proof), read(&folder, JOURNAL)), (expected, edited.into_bytes()));
}

#[test]
fn a_stored_journal_still_opens() {
    let folder = tempdir().unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/codes/journal-1.txt");
    fs::create_dir(folder.path().join("proof")).unwrap();
    fs::copy(&stored, folder.path().join(JOURNAL)).unwrap();
    assert_eq!(run(&folder, "--game mastermind:4x4 --resume proof").1["total_guesses"], 905);
    assert!(read(&folder, JOURNAL).starts_with(&fs::read(stored).unwrap()));
}

#[test]
fn another_proofs_journal_and_a_damaged_one_are_refused_and_kept() {
    let folder = tempdir().unwrap();
    run(&folder, "--game mastermind:4x4 --resume proof");
    let journal = String::from_utf8(read(&folder, JOURNAL)).unwrap();
    for (text, arguments, cause) in [
        (journal.clone(), "--game mastermind:4x5", "journal of mastermind:4x4, not of"),
        (journal.clone(), "--game mastermind:4x4 --max-guesses 4", "max-guesses=4"),
        (journal.clone(), "--game mastermind:4x4 --consistent-only", "consistent-only"),
        (journal.clone(), "--game mastermind:4x4 --first 0011", "first=0011"),
        (journal.clone(), "--game mastermind:4x4 0011=1b0c", "0011=1b0c"),
        (journal.replacen("below ", "below 1", 1), "--game mastermind:4x4", "is damaged"),
        (journal.replacen("proof 1", "proof 99", 1), "--game mastermind:4x4", "later version"),
        ("my notes".to_owned(), "--game mastermind:4x4", "not a journal"),
    ] {
        fs::write(folder.path().join(JOURNAL), &text).unwrap();
        let (status, reply) = run(&folder, &format!("{arguments} --resume proof"));
        assert_eq!(status, 2, "{arguments}");
        assert!(reply["error"]["message"].as_str().unwrap().contains(cause), "{reply}");
        assert_eq!(read(&folder, JOURNAL), text.as_bytes());
    }
}

#[test]
#[cfg(unix)]
fn a_stopped_proof_gives_both_bounds_and_its_best_tree() {
    const OPTIMUM: u64 = 55632;
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("tree.txt"), "earlier").unwrap();
    // A later line follows the first tree, so that tree has been taken in.
    let child = started(&folder, "--game mastermind:4x10 --save tree.txt", 1);
    while read(&folder, JOURNAL).iter().filter(|&&byte| byte == b'\n').count() < 3 {
        sleep(Duration::from_millis(5));
    }
    let (_, busy) = run(&folder, "--game mastermind:4x10 --resume proof");
    assert!(busy["error"]["message"].as_str().unwrap().contains("another run"), "{busy}");
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), reply["error"]["code"].as_str()),
        (Some(2), Some("interrupted"))
    );
    let [lower, upper] = ["lower_bound", "upper_bound"].map(|key| reply[key].as_u64().unwrap());
    assert!(lower <= OPTIMUM && OPTIMUM <= upper && reply["total_guesses"].is_null(), "{reply}");
    assert_eq!(read(&folder, "tree.txt"), b"earlier");
    let replayed =
        outcome(bestplay("codes export --saved best=tree.txt.partial").current_dir(&folder));
    assert_eq!(replayed.1["total_guesses"], upper);
}
