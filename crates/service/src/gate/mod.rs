//! The regression gate: strategies held to the rows of a baseline.

mod check;
mod scope;
mod table;
mod update;
mod verdict;

use std::path::Path;

use bestplay_harness::Baseline;

pub use self::check::{CheckRequest, Checked};
pub use self::update::{UpdateRequest, Updated};
use crate::{Error, error, files};

/// The baseline of a command that names none.
pub const DEFAULT_BASELINE: &str = "bench-results/baseline.csv";

fn read(path: &Path) -> Result<Baseline, Error> {
    if !path.exists() && !files::is_standard_input(path) {
        let path = path.display();
        return Err(error!(
            Io,
            "there is no baseline at {path}; --update creates it",
            "файла {path} нет; его создаёт --update",
        ));
    }
    let text = files::read(path, Baseline::MAX_BYTES)?;
    Baseline::parse(&text).map_err(|error| Error::from(error).in_file(path))
}
