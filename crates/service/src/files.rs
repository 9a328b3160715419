//! The files that a request names. `-` is standard input.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bestplay_text::ErrorCode;
use bestplay_text::file::{self, FileError};
use serde::{Deserialize, Serialize};

use crate::steps::Setbacks;
use crate::{Error, error};

/// A text that a request gives, or the file that holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// The path of a file in any encoding.
    File(PathBuf),
    /// The text itself.
    Text(String),
}

impl Input {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Text(_) => None,
        }
    }

    pub(crate) fn read(&self, limit: u64) -> Result<String, Error> {
        match self {
            Self::File(path) => read(path, limit),
            Self::Text(text) => Ok(text.clone()),
        }
    }
}

impl Error {
    /// Names the file that the error is about, if there is one.
    pub(crate) fn in_file<'a>(self, path: impl Into<Option<&'a Path>>) -> Self {
        match path.into() {
            Some(path) if is_standard_input(path) => self.about(name(path), "стандартный ввод"),
            Some(path) => self.about(name(path), name(path)),
            None => self,
        }
    }
}

/// What messages call an input.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The decoded text of a file of at most `limit` bytes.
pub(crate) fn read(path: &Path, limit: u64) -> Result<String, Error> {
    if is_standard_input(path) {
        return Ok(file::read_from(io::stdin().lock(), name(path).as_ref(), limit)?);
    }
    Ok(file::read(path, limit)?)
}

/// Fails now, before the long work, if an output could not be written later, or would replace the
/// input or another output.
pub(crate) fn check_outputs(
    input: Option<&Path>,
    outputs: &[&Option<PathBuf>],
) -> Result<(), Error> {
    let mut used = Vec::from_iter(input.filter(|path| !is_standard_input(path)));
    for path in outputs.iter().copied().flatten() {
        if used.iter().any(|other| file::is_same(path, other)) {
            let path = path.display();
            return Err(error!(
                Usage,
                "{path} is named twice; write to another file",
                "файл {path} указан дважды; выберите для записи другой",
            ));
        }
        file::check_writable(path)?;
        used.push(path);
    }
    Ok(())
}

impl Setbacks {
    /// Writes an output if it was asked for. A result that cannot be saved is still shown.
    pub fn save<T: AsRef<[u8]>>(
        &mut self,
        path: &Option<PathBuf>,
        contents: impl FnOnce() -> Option<T>,
    ) {
        if let Some((path, contents)) = path.as_ref().and_then(|path| Some((path, contents()?))) {
            self.survive(file::write(path, contents));
        }
    }
}

pub(crate) fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|cause| {
        let path = path.display();
        error!(
            Io,
            "cannot make the folder {path}: {cause}", "не удалось создать папку {path}: {cause}"
        )
    })
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        let code = match error {
            FileError::Read { .. } | FileError::Write { .. } => ErrorCode::Io,
            FileError::TooLarge { .. } => ErrorCode::TooLarge,
            FileError::Decode { .. } => ErrorCode::BadInput,
        };
        Self::caused(code, error)
    }
}
