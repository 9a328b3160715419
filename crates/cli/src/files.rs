//! The files named on the command line, with their errors as [`Failure`]s.

use std::io;
use std::path::Path;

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
