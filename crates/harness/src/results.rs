//! All the rows of a run or a folder, and how newer rows replace older ones.

use std::collections::HashSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use crate::rows::{self, Row};
use crate::{
    ChompRow, CodeRow, Error, HeapRow, HistogramRow, MatchRow, SampleGameRow, SampleRow, SecretRow,
    TimingRow,
};

/// Measurements, as the rows of the CSV files. Charts and the report are made from these alone.
///
/// ```
/// use bestplay_harness::{Results, Table};
///
/// let mut results = Results::default();
/// results.read_csv(Table::Timings, "Seconds;Game;Strategy\n0,25;bulls:4x10;entropy\n")?;
/// assert_eq!(results.to_csv(Table::Timings), "game,strategy,seconds\nbulls:4x10,entropy,0.250000\n");
/// # Ok::<(), bestplay_harness::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Results {
    /// `codes.csv`
    pub codes: Vec<CodeRow>,
    /// `codes-histogram.csv`
    pub histogram: Vec<HistogramRow>,
    /// `codes-secrets.csv`
    pub secrets: Vec<SecretRow>,
    /// `heaps.csv`
    pub heaps: Vec<HeapRow>,
    /// `chomp.csv`
    pub chomp: Vec<ChompRow>,
    /// `matches.csv`
    pub matches: Vec<MatchRow>,
    /// `timings.csv`
    pub timings: Vec<TimingRow>,
    /// `codes-samples.csv`
    pub samples: Vec<SampleRow>,
    /// `codes-sample-games.csv`
    pub sample_games: Vec<SampleGameRow>,
}

/// One of the CSV files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Table {
    /// [`Results::codes`]
    Codes,
    /// [`Results::histogram`]
    Histogram,
    /// [`Results::secrets`]
    Secrets,
    /// [`Results::heaps`]
    Heaps,
    /// [`Results::chomp`]
    Chomp,
    /// [`Results::matches`]
    Matches,
    /// [`Results::timings`]
    Timings,
    /// [`Results::samples`]
    Samples,
    /// [`Results::sample_games`]
    SampleGames,
}

impl Table {
    /// Every table.
    pub fn all() -> &'static [Self] {
        use Table::*;
        &[Codes, Histogram, Secrets, Heaps, Chomp, Matches, Timings, Samples, SampleGames]
    }

    /// The name of its file.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Codes => "codes.csv",
            Self::Histogram => "codes-histogram.csv",
            Self::Secrets => "codes-secrets.csv",
            Self::Heaps => "heaps.csv",
            Self::Chomp => "chomp.csv",
            Self::Matches => "matches.csv",
            Self::Timings => "timings.csv",
            Self::Samples => "codes-samples.csv",
            Self::SampleGames => "codes-sample-games.csv",
        }
    }
}

/// Evaluates `$body` with `$rows` as the list that holds `$table`, whatever its type of row.
macro_rules! with_rows {
    ($results:expr, $table:expr, $rows:pat => $body:expr) => {
        match ($table, $results) {
            (Table::Codes, Results { codes: $rows, .. }) => $body,
            (Table::Histogram, Results { histogram: $rows, .. }) => $body,
            (Table::Secrets, Results { secrets: $rows, .. }) => $body,
            (Table::Heaps, Results { heaps: $rows, .. }) => $body,
            (Table::Chomp, Results { chomp: $rows, .. }) => $body,
            (Table::Matches, Results { matches: $rows, .. }) => $body,
            (Table::Timings, Results { timings: $rows, .. }) => $body,
            (Table::Samples, Results { samples: $rows, .. }) => $body,
            (Table::SampleGames, Results { sample_games: $rows, .. }) => $body,
        }
    };
}

impl Results {
    /// Whether there are no rows at all.
    pub fn is_empty(&self) -> bool {
        self.tables().next().is_none()
    }

    /// One table as CSV text.
    pub fn to_csv(&self, table: Table) -> String {
        with_rows!(self, table, list => rows::to_csv(list))
    }

    /// One table as records under the names of its columns. Numbers are numbers, codes are text,
    /// an empty cell is null, and `winning_moves` is a list.
    #[cfg(feature = "native")]
    pub fn to_records(&self, table: Table) -> Vec<serde_json::Value> {
        let mut records = with_rows!(self, table, list => rows::to_records(list));
        for (record, row) in records.iter_mut().zip(&self.codes).filter(|_| table == Table::Codes) {
            record["mean"] = row.mean().into();
        }
        records
    }

    /// Replaces one table with the rows of CSV text, as bestplay or a spreadsheet saved it.
    pub fn read_csv(&mut self, table: Table, text: &str) -> Result<(), Error> {
        with_rows!(self, table, list => {
            *list = rows::from_csv(text)?;
            list.sort_by_cached_key(Row::key);
        });
        Ok(())
    }

    /// Replaces what `newer` measured and keeps the rest: a strategy's rows on a game, its
    /// sample of a game, a whole heap game, or one Chomp board.
    pub fn merge(&mut self, newer: Self) {
        // Per-secret rows outlive a run without them only while they still add up to its row.
        for row in newer.codes.iter().filter(|row| !self.codes.contains(row)) {
            self.secrets.retain(|old| (&old.game, &old.strategy) != (&row.game, &row.strategy));
        }
        let pair = |game: &String, strategy: &String| (game.clone(), strategy.clone());
        replace(&mut self.codes, newer.codes, |row| pair(&row.game, &row.strategy));
        replace(&mut self.histogram, newer.histogram, |row| pair(&row.game, &row.strategy));
        replace(&mut self.secrets, newer.secrets, |row| pair(&row.game, &row.strategy));
        replace(&mut self.timings, newer.timings, |row| pair(&row.game, &row.strategy));
        replace(&mut self.samples, newer.samples, |row| pair(&row.game, &row.strategy));
        replace(&mut self.sample_games, newer.sample_games, |row| pair(&row.game, &row.strategy));
        replace(&mut self.heaps, newer.heaps, |row| row.game.clone());
        replace(&mut self.chomp, newer.chomp, |row| (row.rows, row.cols));
        replace(&mut self.matches, newer.matches, |row| {
            (row.game.clone(), (row.game == MatchRow::CHOMP).then(|| row.start.clone()))
        });
    }

    /// The tables that have rows.
    pub(crate) fn tables(&self) -> impl Iterator<Item = Table> {
        Table::all()
            .iter()
            .copied()
            .filter(move |&table| with_rows!(self, table, list => !list.is_empty()))
    }
}

fn replace<R: Row, Unit: Eq + Hash>(rows: &mut Vec<R>, newer: Vec<R>, unit: impl Fn(&R) -> Unit) {
    if newer.is_empty() {
        return;
    }
    let measured: HashSet<_> = newer.iter().map(&unit).collect();
    rows.retain(|row| !measured.contains(&unit(row)));
    rows.extend(newer);
    rows.sort_by_cached_key(Row::key);
}
