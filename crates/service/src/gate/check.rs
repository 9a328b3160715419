//! Runs each row of a baseline again, and compares.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use bestplay_harness::{Baseline, Comparison, Leeway};
use bestplay_text::{ErrorCode, escape};
use serde::{Deserialize, Serialize};

use super::scope::Scope;
use crate::selection::{self, Selection};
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
    /// The level at which a strategy that uses the seed must test as worse to fail, if any.
    #[serde(default)]
    pub significance: Option<f64>,
    /// A file to which the table is added in Markdown, such as GitHub's step summary.
    #[serde(default)]
    pub summary: Option<PathBuf>,
    /// The rows to check, if not all, and the bots that they need.
    pub selection: SelectionRequest,
}

/// Each row beside its baseline.
#[derive(Serialize)]
pub struct Checked {
    passed: bool,
    pub(super) rows: Vec<Comparison>,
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
        let mut leeway = Leeway::default();
        (leeway.tolerance, leeway.significance) = (self.tolerance, self.significance);
        leeway.validate().map_err(Error::usage)?;
        let (selection, path) = (Selection::new(&self.selection, context)?, &self.baseline);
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
        for (pair @ (game, name), old) in &scope.rows {
            rows.extend(steps.take(
                selection::pace(name),
                format_args!("{name} on {game}"),
                |control| {
                    let policy = selection.policy(pair, control)?;
                    Ok::<_, Error>(Comparison::run_policy(old, &*policy, game, leeway, control)?)
                },
            )?);
        }
        let setbacks = steps.setbacks;
        let passed = setbacks.0.is_empty() && rows.iter().all(|it| !it.change.is_regression());
        let checked = Checked { passed, rows, setbacks };
        if let Some(path) = &self.summary {
            let file = File::options().create(true).append(true).open(path);
            // The verdict stands without its summary.
            if let Err(cause) = file.and_then(|mut file| writeln!(file, "{}", checked.markdown())) {
                context.warn(format_args!("cannot add the summary to {}: {cause}", path.display()));
            }
        }
        Ok(checked)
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
