//! Redraws the charts and the report of a folder from its CSV files.

use std::fmt;
use std::path::PathBuf;

use bestplay_harness::{Folder, Table};
use bestplay_text::file;
use serde::{Deserialize, Serialize};

use crate::{Context, Error, Reply, error, selection};

/// Asks for a folder's charts.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChartRequest {
    /// A folder that the benchmark has filled.
    pub dir: PathBuf,
    /// The games to draw, if not all.
    pub games: Vec<String>,
    /// The guessing strategies to draw, if not all.
    pub strategies: Vec<String>,
    /// Another folder, which gets the selected rows, their charts and their report.
    pub out: Option<PathBuf>,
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
        let out = self.out.as_ref().filter(|out| !file::is_same(out, &self.dir));
        let folder = Folder::lock(out.unwrap_or(&self.dir))?;
        let mut results = Folder::read_unlocked(&self.dir)?;
        if results.is_empty() {
            return Err(nothing_to_draw);
        }
        let games = selection::stored_games(&self.games, &[&results]);
        results
            .select(&games, &self.strategies)
            .map_err(|error| Error::from(error).in_file(&*self.dir))?;
        results.warnings().iter().for_each(|warning| context.warn(warning));
        if out.is_some() {
            let mut all = folder.read()?;
            all.merge(results);
            folder.write(&all)?;
        } else {
            folder.redraw(&results)?;
            if !games.is_empty() || !self.strategies.is_empty() {
                context.note("the report now shows this selection; the CSV files are whole, and `chart` alone draws them all");
            }
        }
        Ok(Redrawn { report: out.unwrap_or(&self.dir).join("README.md").display().to_string() })
    }
}

impl Reply for Redrawn {}

impl fmt::Display for Redrawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Redrew {} and its charts.", self.report)
    }
}
