//! `bench`, `chart` and `check`, run as a user runs them.

mod check;
mod compare;
#[cfg(unix)]
mod faults;
mod outsiders;
mod runs;
#[cfg(unix)]
mod samples;
mod words;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// One quick measurement.
const SMALL: &str = "--game bulls:3x5 --strategy entropy";

/// An empty folder to run in.
struct Scratch(TempDir);

struct Output {
    stdout: String,
    stderr: String,
}

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `words` are split at spaces.
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
        command.current_dir(self.0.path()).args(words.split_whitespace());
        command.env_remove("GITHUB_STEP_SUMMARY");
        command
    }

    #[track_caller]
    fn run(&self, words: &str, status: i32) -> Output {
        finish(&mut self.command(words), status)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Every file under a folder, by its path from there.
    fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let (root, mut files) = (self.path(folder), BTreeMap::new());
        let mut folders = vec![root.clone()];
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else {
                    files.insert(path.strip_prefix(&root).unwrap().into(), fs::read(path).unwrap());
                }
            }
        }
        files
    }

    /// The first `columns` cells of each row of a CSV file.
    fn rows(&self, name: &str, columns: usize) -> Vec<String> {
        let records = csv::Reader::from_path(self.path(name)).unwrap().into_records();
        records.map(|row| row.unwrap().iter().take(columns).collect::<Vec<_>>().join(",")).collect()
    }
}

#[track_caller]
fn finish(command: &mut Command, status: i32) -> Output {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{stdout}{stderr}");
    Output { stdout, stderr }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}
