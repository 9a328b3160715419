//! What `bench` prints. It has no times, so it is the same on every machine.

use std::path::Path;

use bestplay_engine::chomp::Board;
use bestplay_harness::{ChompMatches, PlayerRecord, Results, Standing};
use bestplay_text::escape;
use serde_json::{Value, json};

use super::work::Run;
use crate::output;

pub fn text(run: &Run, all: &Results, folder: &Path, is_saved: bool) -> String {
    let (settings, results) = (run.settings, &run.results);
    if results.is_empty() {
        return format!("Nothing was measured, and {} is unchanged.", folder.display());
    }
    let mut blocks = vec![format!("Seed {}, repeats {}.", settings.seed, settings.repeats)];
    for ranking in rankings(run, all) {
        let (row, lines) = (ranking[0].row, ranking.iter().map(Standing::cells));
        let table = plain_table(Standing::COLUMNS, lines);
        blocks.push(format!("{}, {} secrets\n{table}", row.game, row.secrets));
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
    let report = folder.join("README.md");
    blocks
        .extend(is_saved.then(|| format!("The report, with its charts, is {}.", report.display())));
    blocks.join("\n\n")
}

pub fn json(run: &Run, all: &Results, folder: &Path) -> Value {
    json!({
        "out": folder.to_string_lossy(),
        "seed": run.settings.seed,
        "repeats": run.settings.repeats,
        "codes": rankings(run, all).concat(),
        "players": run.results.player_records(),
        "skipped_boards": run.skipped.iter().map(Board::to_string).collect::<Vec<_>>(),
    })
}

/// The games of this run, each with all the strategies that the folder has for it.
fn rankings<'a>(run: &Run, all: &'a Results) -> Vec<Vec<Standing<'a>>> {
    let games = run.results.codes.chunk_by(|a, b| a.game == b.game);
    games.map(|rows| all.ranking(&rows[0].game)).collect()
}

fn plain_table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let plain = |row: Vec<String>| row.iter().map(|cell| escape::line(cell).into_owned()).collect();
    output::table(header, rows.map(plain))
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
