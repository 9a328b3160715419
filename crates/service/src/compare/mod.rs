//! Two runs, or two strategies of one run, side by side.

mod text;

use std::path::{Path, PathBuf};

use bestplay_harness::{Baseline, Contrasts, Folder, Results};
use serde::{Deserialize, Serialize};

use crate::{Context, Error, Reply, error, files, selection};

/// Asks which of two measurements of guessing games is better, and by how much.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CompareRequest {
    /// A folder of results, or a baseline.
    pub old: PathBuf,
    /// A later one. Without it, two strategies of the first are compared.
    pub new: Option<PathBuf>,
    /// The games, if not all.
    pub games: Vec<String>,
    /// With one folder the two strategies, and with two those to show, if not all.
    pub strategies: Vec<String>,
    /// Whether the text is Markdown.
    pub markdown: bool,
}

/// The rows that both sides have, and those that only one has.
#[derive(Serialize)]
pub struct Compared {
    #[serde(flatten)]
    contrasts: Contrasts,
    /// What the old side and the new are called.
    #[serde(skip)]
    sides: [String; 2],
    #[serde(skip)]
    markdown: bool,
}

impl Reply for Compared {}

impl CompareRequest {
    /// Reads and compares. Nothing is measured or written.
    pub fn run(self, context: &Context) -> Result<Compared, Error> {
        let mut old = read(&self.old, context)?;
        let (contrasts, sides) = match (&self.new, &self.strategies[..]) {
            (Some(path), _) => {
                let mut new = read(path, context)?;
                let games = selection::stored_games(&self.games, &[&old, &new]);
                // A name that only one run has is no error, so they are checked together.
                let mut both = old.clone();
                both.merge(new.clone());
                both.select(&games, &self.strategies)?;
                let _ = [&mut old, &mut new].map(|run| run.select(&games, &self.strategies));
                (Contrasts::of_runs(&old, &new), [&self.old, path].map(|it| files::name(it)))
            }
            (None, [one, other]) => {
                let games = selection::stored_games(&self.games, &[&old]);
                old.select(&games, &self.strategies)
                    .map_err(|error| Error::from(error).in_file(&*self.old))?;
                (Contrasts::of_strategies(&old, one, other), [one.clone(), other.clone()])
            }
            (None, _) => {
                return Err(error!(
                    Usage,
                    "name two folders, or one folder and --strategy twice",
                    "укажите две папки или одну папку и дважды --strategy",
                ));
            }
        };
        Ok(Compared { contrasts, sides, markdown: self.markdown })
    }
}

fn read(path: &Path, context: &Context) -> Result<Results, Error> {
    let mut results = Results::default();
    if path.is_file() || files::is_standard_input(path) {
        let baseline = Baseline::parse(&files::read(path, Baseline::MAX_BYTES)?);
        results.codes = baseline.map_err(|error| Error::from(error).in_file(path))?.rows().to_vec();
    } else {
        results = Folder::read_unlocked(path)?;
    }
    if results.codes.is_empty() && results.samples.is_empty() {
        let path = path.display();
        return Err(error!(
            BadInput,
            "there are no results of guessing games in {path}; `bestplay bench --out DIR` writes them",
            "в {path} нет результатов игр на отгадывание; их записывает `bestplay bench --out ПАПКА`",
        ));
    }
    for warning in results.warnings() {
        context.warn(format_args!("{}: {warning}", files::name(path)));
    }
    Ok(results)
}
