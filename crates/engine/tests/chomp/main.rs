//! Chomp through its public API.

mod positions;
mod published;
mod surveys;
mod text;

use bestplay_engine::Control;
use bestplay_engine::chomp::{Board, BoardReport, survey};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The reports on every board within a box, in the order that they arrive.
fn reports(within: Board) -> Vec<BoardReport> {
    let mut reports = Vec::new();
    survey(within, &Control::new(), |report| reports.push(report)).unwrap();
    reports
}
