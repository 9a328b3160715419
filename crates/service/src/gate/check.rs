//! Runs each row of a baseline again, and compares.

use std::fmt;
use std::path::{Path, PathBuf};

use bestplay_harness::{Baseline, Change, Comparison};
use bestplay_text::{ErrorCode, escape};
use serde::{Deserialize, Serialize};

use super::scope::Scope;
use super::table;
use crate::selection::Selection;
use crate::steps::{Setbacks, Steps};
use crate::{Context, Error, Reply, SelectionRequest, error, files};

/// Asks whether any strategy needs more guesses than its baseline says.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    /// The stored results.
    pub baseline: PathBuf,
    /// How much higher a mean may be.
    pub tolerance: f64,
    /// The rows to check, if not all, and the bots that they need.
    pub selection: SelectionRequest,
}

/// Each row beside its baseline.
#[derive(Serialize)]
pub struct Checked {
    passed: bool,
    rows: Vec<Comparison>,
    #[serde(flatten)]
    setbacks: Setbacks,
}

impl CheckRequest {
    /// Measures and compares.
    pub fn run(self, context: &Context) -> Result<Checked, Error> {
        if !(0.0..f64::INFINITY).contains(&self.tolerance) {
            return Err(error!(
                Usage,
                "--tolerance: write a number of guesses, 0 or more, such as 0.01",
                "--tolerance: нужно число ходов от 0, например 0.01",
            ));
        }
        let (selection, path) = (Selection::new(&self.selection)?, &self.baseline);
        if selection.repeats.is_some() || selection.seed.is_some() {
            context.note("each row has its own repeats and seed; only --update changes them");
        }
        let baseline = super::read(path)?;
        for warning in baseline.warnings() {
            context.warn(format_args!("{}: {warning}", files::name(path)));
        }
        let scope = Scope::new(&baseline, &selection, context);
        refuse_gaps(path, &baseline, &scope)?;

        let mut steps = Steps::new(scope.rows.len(), context);
        let mut rows = Vec::new();
        for (_, old) in &scope.rows {
            let guesser = selection.guesser(&old.strategy);
            let label = format!("{} on {}", old.strategy, old.game);
            rows.extend(
                steps.take(label, |it| Comparison::run(old, &*guesser, self.tolerance, it))?,
            );
        }
        let setbacks = steps.setbacks;
        let passed = setbacks.0.is_empty() && rows.iter().all(|it| !it.change.is_regression());
        Ok(Checked { passed, rows, setbacks })
    }
}

/// A gate must not pass by checking less than it was asked to.
fn refuse_gaps(path: &Path, baseline: &Baseline, scope: &Scope) -> Result<(), Error> {
    let mut gaps = scope.unrunnable.clone();
    if baseline.rows().is_empty() {
        gaps.push("it has no rows; --update adds them".to_owned());
    } else if !scope.missing.is_empty() {
        let name = |(game, strategy): &(_, String)| format!("{} on {game}", escape::line(strategy));
        let missing = Vec::from_iter(scope.missing.iter().map(name)).join(", ");
        gaps.push(format!("it has no row for {missing}; --update adds what is missing"));
    }
    if gaps.is_empty() {
        return Ok(());
    }
    Err(Error::caused(ErrorCode::BadInput, gaps.join("\n  ")).in_file(path))
}

impl Reply for Checked {
    fn holds(&self) -> bool {
        self.passed
    }

    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |change| match change {
            Change::Same => "same",
            Change::Improved => "improved",
            Change::Tolerated => "worse, within the tolerance",
            Change::WorseWorstCase => "WORSE worst case",
            _ => "WORSE",
        };
        f.write_str(&table::of(
            self.rows.iter().map(|it| (Some(&it.old), &it.new, word(it.change))),
        ))?;
        let worse = self.rows.iter().filter(|it| it.change.is_regression()).count();
        let failed = self.errors().len();
        let asked = self.rows.len() + failed;
        match (worse, failed) {
            (0, 0) => write!(f, "Passed. Rows checked: {asked}."),
            (_, 0) => write!(f, "Failed. Rows worse than the baseline: {worse} of {asked}."),
            _ => write!(f, "Failed. Rows that could not be run: {failed} of {asked}."),
        }?;
        if self.rows.iter().any(|it| it.change == Change::Improved) {
            f.write_str("\nTo record the improvement, run this again with --update.")?;
        }
        Ok(())
    }
}
