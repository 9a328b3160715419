//! Results that others have published, read from `tests/data`. `chomp-counts.csv` names the source
//! of each row; a bite in `chomp-openings.csv` is `row:column`.

use std::collections::HashMap;
use std::ops::Range;

use bestplay_engine::Control;
use bestplay_engine::chomp::{Board, BoardReport, GrundyValues};

use crate::reports;

const OPENINGS: &str = include_str!("../data/chomp-openings.csv");
const COUNTS: &str = include_str!("../data/chomp-counts.csv");

/// The cells of `column` that are about a board with so many positions, with that board.
fn published(table: &str, column: &str, positions: &Range<u64>) -> Vec<(Board, String)> {
    let rows = csv::Reader::from_reader(table.as_bytes()).into_deserialize();
    let cells = rows.map(|row| {
        let row: HashMap<String, String> = row.unwrap();
        let board = Board::new(row["rows"].parse().unwrap(), row["cols"].parse().unwrap());
        (board.unwrap(), row[column].clone())
    });
    cells.filter(|(board, _)| positions.contains(&board.positions().unwrap())).collect()
}

/// Checks the openings and the counts of the boards with so many positions.
fn assert_published(positions: Range<u64>) {
    let openings = published(OPENINGS, "winning_moves", &positions);
    let counts = published(COUNTS, "losing_positions", &positions);
    assert!(!counts.is_empty());
    let mut solved: HashMap<Board, BoardReport> = HashMap::new();
    let mut report =
        |board| solved.entry(board).or_insert_with(|| reports(board).pop().unwrap()).clone();
    for (board, expected) in openings {
        let bites = report(board).winning_bites;
        let bites: Vec<_> = bites.iter().map(|it| format!("{}:{}", it.row, it.col)).collect();
        assert_eq!(bites.join(" "), expected, "{board}");
    }
    for (board, expected) in counts {
        assert_eq!(report(board).losing_positions.to_string(), expected, "{board}");
    }
}

#[test]
fn small_boards() {
    assert_published(0..2_000_000_000);
}

/// All but 19x19 and 20x20, which need gigabytes: `scripts/census.py` checks those.
#[test]
#[ignore = "slow"]
fn large_boards() {
    assert_published(2_000_000_000..30_000_000_000);
    for (board, expected) in published(COUNTS, "losing_positions", &(30_000_000_000..u64::MAX)) {
        if board.rows() <= 4 {
            assert_eq!(reports(board).pop().unwrap().losing_positions.to_string(), expected);
        }
    }
}

#[test]
fn grundy_values() {
    let values = GrundyValues::new(crate::board("12x12"), &Control::new()).unwrap();
    let mut expected = published(COUNTS, "grundy", &(0..u64::MAX));
    expected.retain(|(_, value)| !value.is_empty());
    assert_eq!(expected.len(), 3);
    for (board, value) in expected {
        assert_eq!(values.of(&board.into()), value.parse().ok(), "{board}");
    }
}
