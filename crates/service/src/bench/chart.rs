//! Redraws the charts and the report of a folder from its CSV files.

use std::fmt;
use std::path::PathBuf;

use bestplay_harness::{Folder, Table};
use serde::{Deserialize, Serialize};

use crate::{Context, Error, Reply, error};

/// Asks for a folder's charts.
#[derive(Deserialize)]
pub struct ChartRequest {
    /// A folder that the benchmark has filled.
    pub dir: PathBuf,
}

/// Where the report is.
#[derive(Serialize)]
pub struct Redrawn {
    report: String,
}

impl ChartRequest {
    /// Draws.
    pub fn run(self, context: &Context) -> Result<Redrawn, Error> {
        let dir = self.dir.display();
        let nothing_to_draw = error!(
            BadInput,
            "there are no results in {dir}; `bestplay bench --out DIR` writes them",
            "в папке {dir} нет результатов; их записывает `bestplay bench --out ПАПКА`",
        );
        // Locking would create the folder.
        if !Table::all().iter().any(|table| self.dir.join(table.file_name()).exists()) {
            return Err(nothing_to_draw);
        }
        let folder = Folder::lock(&self.dir)?;
        let results = folder.read()?;
        if results.is_empty() {
            return Err(nothing_to_draw);
        }
        results.warnings().iter().for_each(|warning| context.warn(warning));
        folder.redraw(&results)?;
        Ok(Redrawn { report: self.dir.join("README.md").display().to_string() })
    }
}

impl Reply for Redrawn {}

impl fmt::Display for Redrawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Redrew {} and its charts.", self.report)
    }
}
