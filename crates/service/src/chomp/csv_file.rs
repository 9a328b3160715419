//! The `--csv` file, saved as the run goes so that not even a killed run loses much.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bestplay_text::file;

use super::answer::Answer;
use crate::Error;

const SAVE_EVERY: Duration = Duration::from_secs(1);

pub struct CsvFile {
    path: PathBuf,
    /// Where an unfinished table goes: beside the file, if that holds earlier results.
    unfinished: PathBuf,
    header: String,
    saved: Instant,
}

impl CsvFile {
    pub fn new(path: &Path, with_grundy: bool) -> Result<Self, Error> {
        file::check_writable(path)?;
        let is_taken = |path: &Path| fs::metadata(path).is_ok_and(|file| file.len() > 0);
        let mut unfinished = path.to_owned();
        let mut attempt = 0;
        while is_taken(&unfinished) {
            attempt += 1;
            unfinished = path.with_extension(format!("partial-{attempt}.csv"));
        }
        let header = Answer::columns(with_grundy).join(",");
        Ok(Self { path: path.to_owned(), unfinished, header, saved: Instant::now() })
    }

    pub fn is_due(&self) -> bool {
        self.saved.elapsed() >= SAVE_EVERY
    }

    /// Saves the boards decided so far, and says where.
    pub fn save_unfinished<'a>(
        &mut self,
        boards: impl Iterator<Item = &'a Answer>,
    ) -> Result<&Path, Error> {
        let written = file::write(&self.unfinished, self.table(boards));
        self.saved = Instant::now();
        Ok(written.map(|()| &*self.unfinished)?)
    }

    pub fn finish<'a>(self, boards: impl Iterator<Item = &'a Answer>) -> Result<(), Error> {
        file::write(&self.path, self.table(boards))?;
        if self.unfinished != self.path {
            // A short run never made it, and one left behind does no harm.
            let _ = fs::remove_file(&self.unfinished);
        }
        Ok(())
    }

    fn table<'a>(&self, boards: impl Iterator<Item = &'a Answer>) -> String {
        let rows: String = boards.map(|board| board.cells().join(",") + "\n").collect();
        format!("{}\n{rows}", self.header)
    }
}
