//! The reply of a run. It has no times, so it is the same on every machine.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use bestplay_engine::chomp::Board;
use bestplay_harness::{Chart, ChompMatches, PlayerRecord, Results, SampleRow, Standing, Table};
use bestplay_text::escape;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::work::Run;
use crate::steps::Setbacks;
use crate::{Error, Reply, reply};

/// What a run measured, ranked among the earlier rows of its folder.
pub struct BenchReply {
    pub(super) run: Run,
    pub(super) all: Results,
    pub(super) out: Option<PathBuf>,
    pub(super) is_saved: bool,
    pub(super) setbacks: Setbacks,
}

#[derive(Serialize)]
struct Summary<'a> {
    out: Option<String>,
    seed: u32,
    repeats: u32,
    codes: Vec<Standing<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    samples: Vec<&'a SampleRow>,
    players: Vec<PlayerRecord>,
    skipped_boards: Vec<String>,
    #[serde(flatten)]
    setbacks: &'a Setbacks,
}

impl BenchReply {
    /// The rows that this run measured, by the names of their files.
    pub fn tables(&self) -> BTreeMap<&'static str, Vec<Value>> {
        let records = |&table: &Table| (table.file_name(), self.run.results.to_records(table));
        Table::all().iter().map(records).collect()
    }

    /// The name and the SVG of each chart of those rows.
    pub fn charts(&self) -> Vec<(String, String)> {
        Chart::all(&self.run.results).iter().map(|it| (it.name().to_owned(), it.svg())).collect()
    }
}

impl Reply for BenchReply {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl Serialize for BenchReply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { run, all, out, setbacks, .. } = self;
        Summary {
            out: out.as_ref().map(|out| out.display().to_string()),
            seed: run.settings.seed,
            repeats: run.settings.repeats,
            codes: rankings(run, all).concat(),
            samples: samples(run, all).concat(),
            players: run.results.player_records(),
            skipped_boards: run.skipped.iter().map(Board::to_string).collect(),
            setbacks,
        }
        .serialize(serializer)
    }
}

impl fmt::Display for BenchReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.run.results.is_empty() {
            f.write_str("Nothing was measured")?;
            return match &self.out {
                Some(out) => write!(f, ", and {} is unchanged.", out.display()),
                None => f.write_str("."),
            };
        }
        f.write_str(&blocks(&self.run, &self.all).join("\n\n"))?;
        if let Some(out) = self.out.as_ref().filter(|_| self.is_saved) {
            write!(f, "\n\nThe report, with its charts, is {}.", out.join("README.md").display())?;
        }
        Ok(())
    }
}

fn blocks(run: &Run, all: &Results) -> Vec<String> {
    let (settings, results) = (run.settings, &run.results);
    let has_repeats = !results.codes.is_empty() || !results.matches.is_empty();
    let mut blocks = Vec::from_iter(
        has_repeats.then(|| format!("Seed {}, repeats {}.", settings.seed, settings.repeats)),
    );
    for ranking in rankings(run, all) {
        let (row, lines) = (ranking[0].row, ranking.iter().map(Standing::cells));
        let table = plain_table(Standing::COLUMNS, lines);
        blocks.push(format!("{}, {} secrets\n{table}", row.game, row.secrets));
    }
    for rows in samples(run, all) {
        let table = plain_table(SampleRow::HEADINGS, rows.iter().map(|row| row.cells()));
        blocks.push(format!(
            "{}, sampled; each mean is over the games solved\n{table}",
            rows[0].game
        ));
    }
    let mut solved = Vec::new();
    if !results.heaps.is_empty() {
        solved.push(format!("Heap starts solved: {}.", results.heaps.len()));
    }
    if let Some(last) = results.chomp.last() {
        let (boards, rows, cols) = (results.chomp.len(), last.rows, last.cols);
        solved.push(format!("Chomp boards solved: {boards}, up to {rows}x{cols}."));
    }
    solved.extend((!run.skipped.is_empty()).then(|| skipped(&run.skipped)));
    blocks.extend((!solved.is_empty()).then(|| solved.join("\n")));
    if !results.matches.is_empty() {
        let records = results.player_records();
        blocks.push(plain_table(PlayerRecord::COLUMNS, records.iter().map(PlayerRecord::cells)));
    }
    blocks
}

/// The games of this run, each with all the strategies that the folder has for it.
fn rankings<'a>(run: &Run, all: &'a Results) -> Vec<Vec<Standing<'a>>> {
    let games = run.results.codes.chunk_by(|a, b| a.game == b.game);
    games.map(|rows| all.ranking(&rows[0].game)).collect()
}

/// Likewise for the games that it sampled.
fn samples<'a>(run: &Run, all: &'a Results) -> Vec<Vec<&'a SampleRow>> {
    let games = run.results.samples.chunk_by(|a, b| a.game == b.game);
    games.map(|rows| all.sample_ranking(&rows[0].game)).collect()
}

fn plain_table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let plain = |row: Vec<String>| row.iter().map(|cell| escape::line(cell).into_owned()).collect();
    reply::table(header, rows.map(plain))
}

/// Names the skipped boards in runs of one height, such as `14x15 to 14x16`.
fn skipped(boards: &[Board]) -> String {
    const MOST_RUNS: usize = 12;
    let name = |run: &[Board]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let mut runs = boards.chunk_by(|a, b| (a.rows(), a.cols() + 1) == (b.rows(), b.cols()));
    let mut names: Vec<_> = runs.by_ref().take(MOST_RUNS).map(name).collect();
    names.extend(runs.next().map(|_| "and more".to_owned()));
    format!(
        "Boards skipped in the matches: {} ({}).\n\
         A board is played on if it has at most {} cells and {} positions, and fits in --memory.",
        boards.len(),
        names.join(", "),
        ChompMatches::MAX_CELLS,
        ChompMatches::MAX_POSITIONS,
    )
}
