//! The regression gate: stored rows, run again and compared as exact totals.

mod comparison;

use std::collections::HashMap;
#[cfg(feature = "native")]
use std::path::Path;

use bestplay_engine::Control;
use bestplay_strategies::guessers::Guesser;
use bestplay_text::escape;
#[cfg(feature = "native")]
use bestplay_text::file;

pub use self::comparison::{Change, Comparison, Leeway};
use crate::rows::{self, Row, strategy_name};
use crate::{CodeRow, Error};

/// The results that strategies are held to, in the columns of `codes.csv`.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_harness::{Baseline, Change};
/// use bestplay_strategies::guessers::Strategy;
///
/// let baseline = Baseline::parse(
///     "game,strategy,secrets,repeats,seed,total_guesses,worst
///      mastermind:4x6,minimax,1296,1,1,5801,5",
/// )?;
/// let comparisons = baseline.check(&*Strategy::Minimax.guesser(), 0.0, &Control::new())?;
/// assert_eq!(comparisons[0].change, Change::Same);
/// # Ok::<(), bestplay_harness::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    rows: Vec<CodeRow>,
    warnings: Vec<String>,
}

impl PartialEq for Baseline {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Baseline {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads CSV text as bestplay or a spreadsheet saved it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (mut lines, mut warnings) = (HashMap::new(), Vec::new());
        let rows = rows::from_csv_where(text, |row: &CodeRow, cells| {
            warnings.extend(row.other_mean(cells).map(|(stated, _)| {
                let (line, mean) = (cells.line(), row.mean());
                format!("line {line}: the mean is {stated}, but the total, which is what counts, makes it {mean:.6}")
            }));
            lines.insert(identity(row), cells.line())
        })?;
        Ok(Self { rows, warnings })
    }

    /// What was doubtful in the text that it was read from.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Reads a file in any usual encoding.
    #[cfg(feature = "native")]
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let text = file::read(path.as_ref(), Self::MAX_BYTES).map_err(Error::file)?;
        Self::parse(&text).map_err(|error| error.about(path.as_ref().display()))
    }

    /// Creates or replaces a file in one step.
    #[cfg(feature = "native")]
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        file::write(path.as_ref(), rows::to_csv(&self.rows)).map_err(Error::file)
    }

    /// The rows. A strategy may have several for one game, with different repeats or seeds.
    pub fn rows(&self) -> &[CodeRow] {
        &self.rows
    }

    /// Adds a row, in place of any with the same game, strategy, repeats and seed.
    pub fn record(&mut self, row: CodeRow) {
        self.remove(&row);
        self.rows.push(row);
        self.rows.sort_by_cached_key(identity);
    }

    /// Removes the row with this one's game, strategy, repeats and seed.
    pub fn remove(&mut self, row: &CodeRow) {
        self.rows.retain(|other| identity(other) != identity(row));
    }

    /// Runs all the rows of one guesser again. It is an error if there are none, so that a gate
    /// cannot pass by checking nothing.
    pub fn check(
        &self,
        guesser: &dyn Guesser,
        tolerance: f64,
        control: &Control,
    ) -> Result<Vec<Comparison>, Error> {
        let name = strategy_name(&guesser.name());
        let rows: Vec<_> = self.rows.iter().filter(|row| row.strategy == name).collect();
        if rows.is_empty() {
            let name = escape::line(&name);
            return Err(Error::bad_input(format_args!("the baseline has no row for {name}")));
        }
        rows.into_iter().map(|row| Comparison::run(row, guesser, tolerance, control)).collect()
    }
}

fn identity(row: &CodeRow) -> impl Ord + std::hash::Hash + use<> {
    (row.key(), row.repeats, row.seed)
}
