//! Reading text files within a limit, and replacing files so that a fault leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::decode::decode_start;
use crate::{DecodeError, normalize};

/// Why a file could not be read or written. The message names the file.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum FileError {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("{} is larger than the limit of {}", path.display(), size(*limit))]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{}: {source}", path.display())]
    Decode { path: PathBuf, source: DecodeError },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
}

impl FileError {
    /// Whether the file to read does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Read { source, .. } if source.kind() == ErrorKind::NotFound)
    }
}

fn size(bytes: u64) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

/// Reads and [decodes](crate::decode()) a file of at most `limit` bytes, both as it is and in UTF-8.
pub fn read(path: &Path, limit: u64) -> Result<String, FileError> {
    let file = refuse_folder(path)
        .and_then(|()| File::open(path))
        .map_err(|source| FileError::Read { path: path.into(), source })?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > limit {
        return Err(FileError::TooLarge { path: path.into(), limit });
    }
    read_into(Vec::with_capacity(length as usize), file, path, limit)
}

/// Like [`read`], from a stream that errors call `name`.
pub fn read_from(stream: impl Read, name: &Path, limit: u64) -> Result<String, FileError> {
    read_into(Vec::new(), stream, name, limit)
}

fn read_into(
    mut bytes: Vec<u8>,
    stream: impl Read,
    name: &Path,
    limit: u64,
) -> Result<String, FileError> {
    let too_large = || FileError::TooLarge { path: name.into(), limit };
    let most = usize::try_from(limit).unwrap_or(usize::MAX);
    let read = stream.take(limit.saturating_add(1)).read_to_end(&mut bytes);
    if read.map_err(|source| FileError::Read { path: name.into(), source })? > most {
        return Err(too_large());
    }
    let text = decode_start(bytes, most);
    let text = text.map_err(|source| FileError::Decode { path: name.into(), source })?;
    if text.len() > most { Err(too_large()) } else { Ok(normalize(text)) }
}

/// Fails if [`write()`] could not start on this path. Changes nothing.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    if is_stream(path) {
        return Ok(());
    }
    draft_for(path).map(drop).map_err(|source| FileError::Write { path: path.into(), source })
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(a: &Path, b: &Path) -> bool {
    resolve(a).is_ok_and(|a| resolve(b).is_ok_and(|b| a == b))
}

/// Creates or replaces a file in one step: after any failure, the old file is as it was.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    write_with(path, |out| out.write_all(contents.as_ref()))
}

/// Like [`write()`], for contents that are made piece by piece.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out).and_then(|()| out.flush())
    };
    let written = if is_stream(path) {
        File::create(path).and_then(|stream| fill(&stream))
    } else {
        draft_for(path).and_then(|(draft, target)| {
            fill(draft.as_file())?;
            // A full disk may show itself only now, and must do so before the old file goes.
            draft.as_file().sync_all()?;
            draft.persist(target).map(drop).map_err(|failed| failed.error)
        })
    };
    written.map_err(|source| FileError::Write { path: path.into(), source })
}

/// A device or a pipe, which is written to and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| {
        // The file is still to be made, but its folder may have other names.
        let path = std::path::absolute(path)?;
        let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
        Ok(folder.zip(path.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(path))
    })
}

fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder; name a file"));
    }
    Ok(())
}

/// An empty temporary file beside the file that `path` leads to, and that file's own path.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    refuse_folder(path)?;
    // Following links keeps them, and the rename stays within one file system.
    let target = resolve(path)?;
    let Some(folder) = target.parent().filter(|folder| folder.is_dir()) else {
        return Err(io::Error::new(ErrorKind::NotFound, "its folder does not exist; create it"));
    };
    let permissions = match fs::metadata(&target) {
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Made by hand because tempfile's own files are private to their owner.
    let draft = (tempfile::Builder::new().prefix(".bestplay-").suffix(".tmp"))
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set, which is no reason to lose the result.
        let _ = draft.as_file().set_permissions(permissions);
    }
    Ok((draft, target))
}
