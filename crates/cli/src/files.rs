//! The files named on the command line, with their errors as [`Failure`]s.

use std::io;
use std::path::{Path, PathBuf};

use bestplay_text::file::{self, FileError};

use crate::failure::{ErrorCode, Failure};

/// What messages call an input: its path, or "standard input" for `-`.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The decoded text of a file, or of standard input for `-`, of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<String, Failure> {
    if is_standard_input(path) {
        return Ok(file::read_from(io::stdin().lock(), name(path).as_ref(), limit)?);
    }
    Ok(file::read(path, limit)?)
}

/// Fails now, before the long work, if an output file could not be written later.
pub fn check_output(path: &Path) -> Result<(), Failure> {
    Ok(file::check_writable(path)?)
}

/// Checks each of a command's outputs, and that none would replace its input or another of them.
pub fn check_outputs(input: Option<&Path>, outputs: &[&Option<PathBuf>]) -> Result<(), Failure> {
    let mut used = Vec::from_iter(input.filter(|path| !is_standard_input(path)));
    for path in outputs.iter().copied().flatten() {
        if used.iter().any(|other| file::is_same(path, other)) {
            let message = format!("{} is named twice; write to another file", path.display());
            return Err(Failure::new(ErrorCode::Usage, message));
        }
        check_output(path)?;
        used.push(path);
    }
    Ok(())
}

/// Creates or replaces an output file atomically.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    Ok(file::write(path, contents)?)
}

/// Whether the path is `-`.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        let code = match error {
            FileError::Read { .. } | FileError::Write { .. } => ErrorCode::Io,
            FileError::TooLarge { .. } => ErrorCode::TooLarge,
            FileError::Decode { .. } => ErrorCode::BadInput,
        };
        Self::new(code, error)
    }
}
