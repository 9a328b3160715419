//! A board, or with `--all` every board within it.

use std::collections::BTreeMap;

use bestplay_engine::Stopped;
use bestplay_engine::chomp::{Board, ChompError, survey};
use serde::Serialize;

use super::answer::Answer;
use super::csv_file::CsvFile;
use super::{Args, confirm, grundy_values, print, unsolved};
use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::output;
use crate::progress::{self, Clock};
use crate::session::Session;

type Decided = BTreeMap<Board, Answer>;

pub fn run(within: Board, args: &Args, session: &Session) -> Result<Verdict, Failure> {
    let mut file = args.csv.as_deref().map(|path| CsvFile::new(path, args.grundy)).transpose()?;
    let mut decided = decide(within, args, session, file.as_mut())?;
    if args.all {
        return report_all(within, &decided, file, session);
    }
    let Some(mut answer) = decided.remove(&within) else {
        let message = format!("{}; --all keeps the boards decided so far", Stopped::Cancelled);
        return Err(Failure::new(ErrorCode::Interrupted, message));
    };
    file.map(|file| file.finish([&answer].into_iter())).transpose()?;
    confirm(&mut answer, args, session)?;
    print(&answer, session)
}

/// The boards asked for, or after an interruption those decided by then. With `--all`, each is
/// printed and saved as it comes.
fn decide(
    within: Board,
    args: &Args,
    session: &Session,
    mut file: Option<&mut CsvFile>,
) -> Result<Decided, Failure> {
    let control = &session.control;
    let grundy = grundy_values(&within.into(), args, session)?;
    let mut decided = Decided::new();
    let mut write_failure = None;
    let surveyed = progress::watch("Solving", Clock::Remaining, control, |bar| {
        let mut publish = |board: Board, decided: &Decided| {
            if !session.json {
                let columns = Answer::columns(args.grundy);
                let header = (decided.len() == 1).then(|| columns.clone());
                for cells in header.into_iter().chain([decided[&board].cells()]) {
                    bar.suspend(|| output::line(table_row(within, &columns, &cells)))?;
                }
            }
            // The boards of one width arrive together, and the last spans the box's shorter side.
            let ends_width = board.rows() == within.rows() || board.cols() == within.cols();
            if let Some(file) = file.as_mut().filter(|file| ends_width && file.is_due()) {
                file.save_unfinished(decided.values())?;
            }
            Ok(())
        };
        survey(within, control, |report| {
            let board = report.board;
            if args.all || board == within {
                let grundy = grundy.as_ref().and_then(|values| values.of(&board.into()));
                decided.insert(board, Answer::of_board(report, grundy));
            }
            if args.all
                && let Err(failure) = publish(board, &decided)
            {
                write_failure.get_or_insert(failure);
                control.cancel();
            }
        })
    });
    match (write_failure, surveyed) {
        (Some(failure), _) => Err(failure),
        (None, Ok(()) | Err(ChompError::Stopped(Stopped::Cancelled))) => Ok(decided),
        (None, Err(error)) => Err(unsolved(&args.subject, error)),
    }
}

/// Rows are printed before the later ones are known, so the box decides the widths.
fn table_row(within: Board, columns: &[String], cells: &[String]) -> String {
    let positions = within.positions().unwrap_or(0);
    let largest = [within.rows().into(), within.cols().into(), positions, positions, 0];
    let (bites, numbers) = cells.split_last().expect("a row has cells");
    let aligned = numbers.iter().zip(columns).zip(largest).map(|((number, name), largest)| {
        format!("{number:>width$}  ", width = name.len().max(largest.to_string().len()))
    });
    (aligned.collect::<String>() + bites).trim_end().to_owned()
}

fn report_all(
    within: Board,
    decided: &Decided,
    mut file: Option<CsvFile>,
    session: &Session,
) -> Result<Verdict, Failure> {
    let whole = decided.get(&within);
    if whole.is_some() {
        file.map(|file| file.finish(decided.values())).transpose()?;
    } else {
        let saved = file.as_mut().map(|file| file.save_unfinished(decided.values())).transpose()?;
        let place = saved.map(|path| format!(", which are in {}", path.display()));
        let (count, place) = (decided.len(), place.unwrap_or_default());
        output::note(format_args!("{} after {count} boards{place}", Stopped::Cancelled));
    }
    if session.json {
        let head = match whole {
            Some(answer) => Head::Decided(answer),
            None => Head::Undecided { rows: within.rows(), cols: within.cols() },
        };
        let boards = decided.values().collect();
        output::json(&AllBoards { head, boards, complete: whole.is_some() })?;
    }
    Ok(if whole.is_some() { Verdict::Done } else { Verdict::Incomplete })
}

#[derive(Serialize)]
struct AllBoards<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    boards: Vec<&'a Answer>,
    complete: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Head<'a> {
    Decided(&'a Answer),
    Undecided { rows: u32, cols: u32 },
}
