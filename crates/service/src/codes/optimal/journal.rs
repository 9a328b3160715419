//! The file that keeps each finished job of a proof.
//!
//! Its first line names the proof, and each later one is a finding after its checksum. Lines are
//! only ever added, so a kill can damage none but the last.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bestplay_engine::guessing::{Finding, Proof, ProofError};
use bestplay_text::escape;

use crate::{Context, Error, Pace, error, files};

const FILE_NAME: &str = "journal.txt";
const MARK: &str = "bestplay-proof";
/// A killed process loses nothing that it wrote; a lost machine, this much.
const SYNC_EVERY: Duration = Duration::from_secs(5);

pub struct Journal {
    path: PathBuf,
    file: File,
    synced: Instant,
}

impl Journal {
    /// Opens or begins the journal of the proof that `subject` names, and gives `proof` its findings.
    pub fn resume(
        folder: &Path,
        subject: &str,
        proof: &mut Proof,
        context: &Context,
    ) -> Result<Self, Error> {
        files::create_folder(folder)?;
        let mut journal = Self::lock(folder.join(FILE_NAME))?;
        let header = format!("{MARK} {} {subject}\n", Proof::VERSION);
        let mut bytes = Vec::new();
        journal.file.read_to_end(&mut bytes).map_err(|cause| journal.failure(&cause))?;
        if header.as_bytes().starts_with(&bytes) {
            journal.append(&header.as_bytes()[bytes.len()..])?;
            return Ok(journal);
        }
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let text = String::from_utf8_lossy(&bytes[..whole]);
        // Whoever deletes a damaged line may leave spaces and empty lines behind.
        let mut lines = text.lines().map(str::trim_end);
        let first = lines.next().unwrap_or_default();
        if first != header.trim_end() {
            return Err(foreign(first, subject).in_file(&*journal.path));
        }
        let count = journal.replay(lines.collect(), proof, context)?;
        let cut = if whole < bytes.len() {
            "; its last line was cut short, and that job is done again"
        } else {
            ""
        };
        context.note(format_args!("{} has {count} finished jobs{cut}", journal.path.display()));
        let trimmed = journal
            .file
            .set_len(whole as u64)
            .and_then(|()| journal.file.seek(io::SeekFrom::End(0)));
        trimmed.map_err(|cause| journal.failure(&cause))?;
        Ok(journal)
    }

    pub fn keep(&mut self, finding: &Finding) -> Result<(), Error> {
        self.append(format!("{}\n", sealed(&finding.to_string())).as_bytes())
    }

    fn lock(path: PathBuf) -> Result<Self, Error> {
        let opened =
            File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let name = path.display();
        let file = opened.map_err(|cause| {
            error!(Io, "cannot open {name}: {cause}", "не удалось открыть {name}: {cause}")
        })?;
        // A file system without locks is no reason to refuse the work.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(error!(
                Io,
                "another run is using {name}", "файл {name} занят другим расчётом"
            ));
        }
        Ok(Self { path, file, synced: Instant::now() })
    }

    fn replay(
        &self,
        lines: Vec<&str>,
        proof: &mut Proof,
        context: &Context,
    ) -> Result<usize, Error> {
        context.stage("reading the journal", Pace::Uneven, |control| {
            control.begin(lines.len() as u64);
            for (number, line) in (2..).zip(&lines).filter(|(_, line)| !line.is_empty()) {
                let text =
                    line.split_once(' ').map(|(_, text)| text).filter(|text| sealed(text) == *line);
                let finding = text.ok_or(ProofError::Foreign).and_then(str::parse);
                match finding.and_then(|finding| proof.record(&finding, &control.subtask())) {
                    Ok(()) => control.advance(1),
                    Err(ProofError::Search(error)) => return Err(error.into()),
                    Err(_) => return Err(damaged(number).in_file(&*self.path)),
                }
            }
            Ok(lines.iter().filter(|line| !line.is_empty()).count())
        })
    }

    fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.file.write_all(bytes).map_err(|cause| self.failure(&cause))?;
        if self.synced.elapsed() >= SYNC_EVERY {
            self.file.sync_data().map_err(|cause| self.failure(&cause))?;
            self.synced = Instant::now();
        }
        Ok(())
    }

    fn failure(&self, cause: &io::Error) -> Error {
        let name = self.path.display();
        error!(Io, "cannot use {name}: {cause}", "ошибка при работе с {name}: {cause}")
    }
}

/// A refutation cannot be checked by replaying it, so one changed digit must not pass unseen.
fn sealed(text: &str) -> String {
    format!("{:08x} {text}", crc32fast::hash(text.as_bytes()))
}

fn foreign(header: &str, subject: &str) -> Error {
    let known = Proof::VERSION.to_string();
    match header.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [MARK, version, other] if version == known => {
            let other = escape::line(other);
            error!(
                BadInput,
                "it is the journal of {other}, not of {subject}; choose another folder",
                "это журнал для {other}, а не для {subject}; выберите другую папку",
            )
        }
        [MARK, ..] => error!(
            BadInput,
            "a later version of bestplay wrote this journal",
            "этот журнал записан более новой версией bestplay",
        ),
        _ => error!(
            BadInput,
            "it is not a journal; choose another folder", "это не журнал; выберите другую папку",
        ),
    }
}

fn damaged(line: usize) -> Error {
    error!(
        BadInput,
        "line {line} is damaged; delete it and the lines after it to resume from there",
        "строка {line} повреждена; удалите её и все следующие, чтобы продолжить с этого места",
    )
}
