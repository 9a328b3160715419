//! Chomp: every board within a box, solved by the fast solver and played on by the players.

use bestplay_engine::chomp::{Board, BoardReport, Chomp, ChompError, Shape, survey};
use bestplay_engine::game::SolveError;
use bestplay_engine::{Control, Stopped};

use super::matches::play_matches;
use super::{Settings, Stopwatch, timing};
use crate::rows::Row;
use crate::{ChompRow, Error, ErrorKind, MatchRow, Results, TimingRow};

/// What [`play_chomp`] played, and what it did not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ChompMatches {
    /// The matches.
    pub results: Results,
    /// The boards that are past the limits or the memory budget, in order.
    pub skipped: Vec<Board>,
}

impl ChompMatches {
    /// The most positions of a board that is played on. The players need a table of them all.
    pub const MAX_POSITIONS: u64 = 50_000_000;
    /// The most cells of such a board. A game takes time in proportion to their square.
    pub const MAX_CELLS: u64 = 600;
}

/// Solves every board within a box. Smaller boxes are timed too, for the chart of time against
/// size; together they have no more positions than this one.
pub fn measure_chomp(within: Board, control: &Control) -> Result<Results, Error> {
    let mut results = Results::default();
    for size in ladder(within) {
        let mut boards = Vec::new();
        let progress = if size == within { control.clone() } else { control.subtask() };
        let started = Stopwatch::start();
        survey(size, &progress, |report| boards.push(report)).map_err(|e| failure(e, within))?;
        results.timings.extend(timing(
            &format!("{}:{size}", MatchRow::CHOMP),
            TimingRow::SOLVER,
            started.elapsed(),
        ));
        if size == within {
            results.chomp = boards.into_iter().map(row).collect();
        }
    }
    results.chomp.sort_by_key(Row::key);
    results.timings.sort_by_key(Row::key);
    Ok(results)
}

/// Plays every ordered pair of players on every board within a box that is not too large.
pub fn play_chomp(
    within: Board,
    settings: &Settings,
    control: &Control,
) -> Result<ChompMatches, Error> {
    settings.validate()?;
    let (mut waiting, mut skipped): (Vec<_>, Vec<_>) =
        within.boards_within().partition(is_playable);
    let mut results = Results::default();
    control.begin(waiting.len() as u64);
    // The last board is within no other, and its solution serves all those within it.
    while let Some(&largest) = waiting.last() {
        let game = Chomp::new(largest).map_err(|error| failure(error, largest))?;
        let solution = match game.solve(&control.subtask()) {
            Ok(solution) => solution,
            Err(SolveError::Stopped(Stopped::OverBudget { .. })) => {
                skipped.extend(waiting.pop());
                control.advance(1);
                continue;
            }
            Err(error) => return Err(Error::unsolved(error)),
        };
        let mut starts = Vec::new();
        waiting.retain(|&board| {
            let position = solution.game().position(&Shape::from(board));
            starts.extend(position.map(|position| (board.to_string(), position)));
            position.is_none()
        });
        results.matches.extend(play_matches(
            MatchRow::CHOMP,
            &solution,
            &starts,
            settings,
            control,
        )?);
    }
    results.matches.sort_by_cached_key(Row::key);
    skipped.sort();
    Ok(ChompMatches { results, skipped })
}

fn is_playable(board: &Board) -> bool {
    u64::from(board.rows()) * u64::from(board.cols()) <= ChompMatches::MAX_CELLS
        && board.positions().is_some_and(|count| count <= ChompMatches::MAX_POSITIONS)
}

/// The box and ever smaller ones of about its shape, each with at most half the positions of the
/// one before.
fn ladder(within: Board) -> Vec<Board> {
    const STEPS: u32 = 16;
    let positions = |board: &Board| board.positions().unwrap_or(u64::MAX);
    let scaled = |step: u32| {
        let side = |full: u32| (full * step).div_ceil(STEPS);
        Board::new(side(within.rows()), side(within.cols())).ok()
    };
    let mut boxes: Vec<_> = (2..=STEPS).rev().filter_map(scaled).collect();
    boxes.dedup_by(|smaller, kept| positions(smaller) > positions(kept) / 2);
    boxes
}

fn row(report: BoardReport) -> ChompRow {
    ChompRow {
        rows: report.board.rows(),
        cols: report.board.cols(),
        positions: report.positions,
        losing_positions: report.losing_positions,
        winning_moves: report.winning_bites.iter().map(|bite| (bite.row, bite.col)).collect(),
    }
}

fn failure(error: ChompError, board: Board) -> Error {
    let error = match error {
        ChompError::Stopped(stopped) => stopped.into(),
        error => Error::new(ErrorKind::TooLarge, error),
    };
    error.about(format_args!("Chomp {board}"))
}
