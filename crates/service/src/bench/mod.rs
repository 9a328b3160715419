//! The benchmark: every strategy against every secret, into a folder of CSV files and charts.

mod chart;
mod guessing;
mod sample;
mod spread;
mod step;
mod summary;
mod tasks;
mod work;

use std::path::PathBuf;
use std::str::FromStr;

use bestplay_harness::{Folder, Results};
use serde::{Deserialize, Serialize};

pub use self::chart::{ChartRequest, Redrawn};
pub(crate) use self::spread::BenchJob;
pub use self::summary::BenchReply;
use self::work::Work;
use crate::{Context, Error, SelectionRequest, error};

/// The folder of a command that names none.
pub const DEFAULT_FOLDER: &str = "bench-results";

/// Asks for a run. With nothing named it plays the default games of every kind.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BenchRequest {
    /// The folder of results. Without one, the rows are only in the reply.
    pub out: Option<PathBuf>,
    /// Whether to drop the folder's earlier rows.
    pub fresh: bool,
    /// The kinds of game to run, if not all that are named.
    pub only: Vec<Kind>,
    /// Heap tasks to run in place of the default ones.
    pub heaps: Vec<PathBuf>,
    /// The box within which every Chomp board is solved and played.
    pub chomp: Option<String>,
    /// Whether to record the guesses that each secret took.
    pub per_secret: bool,
    /// Play so many secrets, drawn by the seed, in place of every secret.
    pub sample: Option<u32>,
    /// The guesses after which a game of the sample is unsolved.
    pub max_guesses: Option<u32>,
    /// Whether the CSV files begin with a byte-order mark.
    pub bom: bool,
    /// The guessing games and their strategies.
    pub selection: SelectionRequest,
}

/// A kind of game on the bench.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Guessing games.
    Codes,
    /// Heap games.
    Heaps,
    /// Chomp.
    Chomp,
}

impl Kind {
    /// The name of every kind.
    pub const NAMES: [&str; 3] = ["codes", "heaps", "chomp"];
}

impl FromStr for Kind {
    type Err = serde_json::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(name.to_lowercase().into())
    }
}

impl BenchRequest {
    /// Measures, and then replaces the folder's rows for what was measured.
    pub fn run(self, context: &Context) -> Result<BenchReply, Error> {
        let work = Work::new(&self, context)?;
        let folder = self.out.as_ref().map(Folder::lock).transpose()?;
        let folder = folder.map(|folder| folder.byte_order_mark(self.bom));
        let mut all = match &folder {
            Some(folder) if !self.fresh => folder.read().map_err(|error| {
                Error::from(error).advise(
                    "mend the file, or start again with --fresh",
                    "исправьте файл или начните заново с --fresh",
                )
            })?,
            _ => Results::default(),
        };
        work.guessing.refuse_other_lists(&all)?;

        let (run, mut setbacks) = work.run(&self, &all, context)?;
        if context.control.check().is_err() {
            let kept = run.results.sample_games.len();
            setbacks.0.insert(
                0,
                error!(
                    Interrupted,
                    "the run was interrupted; finished games that are kept: {kept}",
                    "расчёт прерван; сохранено доигранных партий: {kept}",
                ),
            );
        }
        all.merge(run.results.clone());
        let is_saved = folder.filter(|_| !run.results.is_empty()).is_some_and(|folder| {
            all.warnings().iter().for_each(|warning| context.warn(warning));
            setbacks.survive(folder.write(&all)).is_some()
        });
        Ok(BenchReply { run, all, out: self.out, is_saved, setbacks })
    }
}
