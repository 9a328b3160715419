//! The words of a game, as files that a bot can read.

use std::path::PathBuf;
use std::{fs, io};

use bestplay_engine::guessing::WordList;
use tempfile::TempDir;

/// A temporary folder with the secrets and the guesses of one list, one word a line in UTF-8.
#[derive(Debug)]
pub struct ListFolder {
    folder: TempDir,
    list: WordList,
}

impl ListFolder {
    pub fn write(list: &WordList) -> io::Result<Self> {
        let folder = TempDir::with_prefix("bestplay-words-")?;
        for (kind, words) in
            [("secrets", Vec::from_iter(list.secrets())), ("guesses", list.guesses().collect())]
        {
            fs::write(
                folder.path().join(format!("{}-{kind}.txt", list.name())),
                words.join("\n") + "\n",
            )?;
        }
        Ok(Self { folder, list: list.clone() })
    }

    pub fn holds(&self, list: &WordList) -> bool {
        (self.list.name(), self.list.fingerprint()) == (list.name(), list.fingerprint())
    }

    /// The environment variable that leads a bot here.
    pub fn variable(&self) -> (&'static str, PathBuf) {
        ("BESTPLAY_WORDS", self.folder.path().to_owned())
    }
}
