//! A folder of results: locked against other runs, and changed all at once or not at all.
//!
//! New files are written to [`DRAFT`], so a full disk or a kill touches nothing. Renaming it to
//! [`READY`] commits them; then they are moved into place, by the next run if this one dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bestplay_text::file;
use rayon::prelude::*;

use crate::{Chart, Error, ErrorKind, Results, Table, report};

const REPORT: &str = "README.md";
const CHARTS: &str = "charts";
const LOCK: &str = ".lock";
const DRAFT: &str = ".bestplay-draft";
const READY: &str = ".bestplay-ready";

const MAX_FILE_BYTES: u64 = 64 << 20;

/// A file's path within the folder, and its new contents. Empty contents remove the file.
type Change = (PathBuf, Vec<u8>);

/// The CSV files, the report and the charts of one folder, which stays locked until this is
/// dropped. Any other file in the folder, such as a baseline, is left alone.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    lock: File,
    byte_order_mark: bool,
}

impl Folder {
    /// Creates the folder if need be and locks it. Fails now if it could not be written later.
    pub fn lock(path: impl Into<PathBuf>) -> Result<Self, Error> {
        let path = path.into();
        let unusable = |cause| Error::io("use the folder", &path, cause).advise("choose another");
        if path.is_file() {
            return Err(unusable(io::Error::other("it is a file")));
        }
        refuse_foreign_report(&path.join(REPORT))?;
        fs::create_dir_all(&path).map_err(unusable)?;
        let lock = File::options().write(true).create(true).truncate(false).open(path.join(LOCK));
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                let busy = Error::io("use the folder", &path, "another run has locked it");
                return Err(busy.advise("wait for that run to end, or choose another folder"));
            }
            Err(TryLockError::Error(cause)) if cause.kind() != io::ErrorKind::Unsupported => {
                return Err(unusable(cause));
            }
            _ => {}
        }
        let folder = Self { path, lock, byte_order_mark: false };
        folder.discard_draft();
        folder.move_into_place()?;
        folder.refuse_foreign_tables()?;
        folder.check_writable()?;
        Ok(folder)
    }

    /// Says whether CSV files are written with a byte-order mark. Excel garbles other alphabets
    /// without one, and some programs take it for part of the first column's name.
    #[must_use]
    pub fn byte_order_mark(mut self, is_written: bool) -> Self {
        self.byte_order_mark = is_written;
        self
    }

    /// The rows of all the CSV files that are there.
    pub fn read(&self) -> Result<Results, Error> {
        Self::read_unlocked(&self.path)
    }

    /// As [`read`](Self::read), from a folder that is left as it is, and may be read-only.
    pub fn read_unlocked(folder: impl AsRef<Path>) -> Result<Results, Error> {
        let mut results = Results::default();
        for &table in Table::all() {
            let path = folder.as_ref().join(table.file_name());
            match file::read(&path, MAX_FILE_BYTES) {
                Ok(text) => results.read_csv(table, &text).map_err(|e| e.about(path.display()))?,
                Err(error) if error.is_not_found() => {}
                Err(error) => return Err(Error::file(error)),
            }
        }
        Ok(results)
    }

    /// Replaces the CSV files, the report and the charts with those of `results`.
    pub fn write(&self, results: &Results) -> Result<(), Error> {
        let tables: Vec<_> = results.tables().collect();
        let mark = if self.byte_order_mark { "\u{feff}" } else { "" };
        let mut changes = Vec::new();
        for &table in Table::all() {
            let csv = tables.contains(&table).then(|| mark.to_owned() + &results.to_csv(table));
            let text = csv.unwrap_or_default();
            if text.len() as u64 > MAX_FILE_BYTES {
                let (name, limit) = (table.file_name(), MAX_FILE_BYTES >> 20);
                let message = format!("{name} would pass the limit of {limit} MiB");
                return Err(
                    Error::new(ErrorKind::TooLarge, message).advise("choose another folder")
                );
            }
            changes.push((table.file_name().into(), text.into()));
        }
        changes.extend(self.report_and_charts(results));
        self.apply(&changes)
    }

    /// Replaces the report and the charts, and leaves the CSV files as they are.
    pub fn redraw(&self, results: &Results) -> Result<(), Error> {
        self.apply(&self.report_and_charts(results))
    }

    fn report_and_charts(&self, results: &Results) -> Vec<Change> {
        let charts = Chart::all(results);
        let files = |chart: &Chart| {
            let path = |extension| Path::new(CHARTS).join(format!("{}.{extension}", chart.name()));
            [(path("svg"), chart.svg().into_bytes()), (path("png"), chart.png())]
        };
        let mut changes: Vec<_> = charts.par_iter().flat_map_iter(files).collect();
        let mut outdated = self.earlier_charts();
        outdated.retain(|path| changes.iter().all(|(drawn, _)| drawn != path));
        changes.extend(outdated.into_iter().map(|path| (path, Vec::new())));
        changes.push((REPORT.into(), report::markdown(results, &charts).into()));
        changes
    }

    /// The charts that the present report links to, which tells them from the user's own pictures.
    fn earlier_charts(&self) -> Vec<PathBuf> {
        let report = file::read(&self.path.join(REPORT), MAX_FILE_BYTES).unwrap_or_default();
        let mut charts = files_in(&self.path, CHARTS);
        charts.retain(|path| {
            let name = path.file_name().unwrap_or_default();
            report.contains(&format!("]({CHARTS}/{})", name.display()))
        });
        charts
    }

    /// Where no run has left its report, a `timings.csv` that we cannot read is somebody else's.
    fn refuse_foreign_tables(&self) -> Result<(), Error> {
        if self.path.join(REPORT).is_file() {
            return Ok(());
        }
        self.read().map(drop).map_err(|error| error.advise("mend the file, or move it away"))
    }

    fn check_writable(&self) -> Result<(), Error> {
        let charts = self.path.join(CHARTS);
        if charts.is_file() {
            return Err(Error::io("use the folder", &charts, "it is a file").advise("move it away"));
        }
        let names = Table::all().iter().map(|table| table.file_name()).chain([REPORT]);
        let mut paths: Vec<_> = names.map(|name| self.path.join(name)).collect();
        paths.extend(charts.is_dir().then(|| charts.join("chart.svg")));
        paths.iter().try_for_each(|path| file::check_writable(path)).map_err(Error::file)
    }

    fn apply(&self, changes: &[Change]) -> Result<(), Error> {
        if let Err(cause) = self.commit(changes) {
            self.discard_draft();
            let error = Error::io("write the results to", &self.path, cause);
            return Err(error.advise("the earlier results are unchanged"));
        }
        self.move_into_place()
    }

    fn commit(&self, changes: &[Change]) -> io::Result<()> {
        let draft = self.path.join(DRAFT);
        fs::create_dir_all(draft.join(CHARTS))?;
        for (name, contents) in changes {
            let mut file = File::create(draft.join(name))?;
            file.write_all(contents)?;
            // A full disk may show itself only here.
            file.sync_all()?;
        }
        fs::create_dir_all(self.path.join(CHARTS))?;
        fs::rename(draft, self.path.join(READY))
    }

    fn move_into_place(&self) -> Result<(), Error> {
        let ready = self.path.join(READY);
        if !ready.exists() {
            return Ok(());
        }
        for name in [files_in(&ready, ""), files_in(&ready, CHARTS)].concat() {
            let target = self.path.join(&name);
            replace_file(&ready.join(&name), &target).map_err(|cause| {
                Error::io("replace", &target, cause)
                    .advise("the new results are kept, and the next run puts them in place")
            })?;
        }
        fs::remove_dir_all(&ready).map_err(|cause| Error::io("remove", &ready, cause))
    }

    fn discard_draft(&self) {
        // There is usually none, and one that stays is overwritten.
        let _ = fs::remove_dir_all(self.path.join(DRAFT));
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing is not enough: a process that another thread is starting shares the file.
        let _ = self.lock.unlock();
    }
}

fn replace_file(new: &Path, old: &Path) -> io::Result<()> {
    match fs::metadata(new)?.len() {
        0 if old.exists() => fs::remove_file(old),
        0 => Ok(()),
        _ => fs::rename(new, old),
    }
}

/// The files directly in a subfolder, as paths from `root`.
fn files_in(root: &Path, subfolder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(root.join(subfolder)).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    files.map(|entry| Path::new(subfolder).join(entry.file_name())).collect()
}

fn refuse_foreign_report(path: &Path) -> Result<(), Error> {
    let is_ours = |text: String| text.trim().is_empty() || text.contains(report::MARKER);
    if path.is_file() && !file::read(path, MAX_FILE_BYTES).is_ok_and(is_ours) {
        let error = Error::io("replace", path, "it is not a report that bestplay wrote");
        return Err(error.advise("move it away, or choose another folder"));
    }
    Ok(())
}
