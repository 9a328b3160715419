//! A board, or with `--all` every board within it.

use std::collections::BTreeMap;
use std::mem;

use bestplay_engine::Stopped;
use bestplay_engine::chomp::{Board, ChompError, survey};
use serde::Serialize;

use super::answer::Answer;
use super::csv_file::CsvFile;
use super::{Args, conclude, grundy_values, unsolved};
use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::output;
use crate::progress::{self, Clock};
use crate::session::Session;
use crate::steps::Setbacks;

type Decided = BTreeMap<Board, Answer>;

pub fn run(within: Board, args: &Args, session: &Session) -> Result<Verdict, Failure> {
    let mut file = args.csv.as_deref().map(|path| CsvFile::new(path, args.grundy)).transpose()?;
    let mut setbacks = Setbacks::default();
    let mut decided = decide(within, args, session, file.as_mut(), &mut setbacks)?;
    if args.all {
        return report_all(within, &decided, file, setbacks, session);
    }
    let Some(answer) = decided.remove(&within) else {
        let message = format!("{}; --all keeps the boards decided so far", Stopped::Cancelled);
        return Err(Failure::new(ErrorCode::Interrupted, message));
    };
    setbacks.survive(file.map_or(Ok(()), |file| file.finish([&answer].into_iter())));
    conclude(answer, setbacks, args, session)
}

/// The boards asked for, or after an interruption those decided by then. With `--all`, each is
/// printed and saved as it comes, and the failure of one of those stops neither the other nor the work.
fn decide(
    within: Board,
    args: &Args,
    session: &Session,
    mut file: Option<&mut CsvFile>,
    setbacks: &mut Setbacks,
) -> Result<Decided, Failure> {
    let control = &session.control;
    let grundy = grundy_values(&within.into(), args, session)?;
    let mut decided = Decided::new();
    let (mut is_printing, mut has_warned) = (!session.json, false);
    let surveyed = progress::watch("Solving", Clock::Remaining, control, |bar| {
        let mut publish = |board: Board, decided: &Decided| {
            if is_printing {
                let columns = Answer::columns(args.grundy);
                let header = (decided.len() == 1).then(|| columns.clone());
                let mut rows = header.into_iter().chain([decided[&board].cells()]);
                let print = |cells: Vec<_>| output::line(table_row(within, &columns, &cells));
                is_printing = setbacks.survive(bar.suspend(|| rows.try_for_each(print)));
                if !is_printing && file.is_none() {
                    control.cancel();
                }
            }
            // The boards of one width arrive together, and the last spans the box's shorter side.
            let ends_width = board.rows() == within.rows() || board.cols() == within.cols();
            if let Some(file) = file.as_mut().filter(|file| ends_width && file.is_due())
                && let Err(failure) = file.save_unfinished(decided.values())
                && !mem::replace(&mut has_warned, true)
            {
                let next = "the survey goes on, and saving is tried again";
                bar.suspend(|| output::note(format_args!("warning: {failure}; {next}")));
            }
        };
        survey(within, control, |report| {
            let board = report.board;
            if args.all || board == within {
                let grundy = grundy.as_ref().and_then(|values| values.of(&board.into()));
                decided.insert(board, Answer::of_board(report, grundy));
            }
            if args.all {
                publish(board, &decided);
            }
        })
    });
    match surveyed {
        Ok(()) | Err(ChompError::Stopped(Stopped::Cancelled)) => Ok(decided),
        Err(error) => Err(unsolved(&args.subject, error)),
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
    mut setbacks: Setbacks,
    session: &Session,
) -> Result<Verdict, Failure> {
    let whole = decided.get(&within);
    if whole.is_some() {
        setbacks.survive(file.map_or(Ok(()), |file| file.finish(decided.values())));
    } else {
        let mut place = String::new();
        if let Some(saved) = file.as_mut().map(|file| file.save_unfinished(decided.values())) {
            setbacks
                .survive(saved.map(|path| place = format!(", which are in {}", path.display())));
        }
        output::note(format_args!("{} after {} boards{place}", Stopped::Cancelled, decided.len()));
    }
    let head = match whole {
        Some(answer) => Head::Decided(answer),
        None => Head::Undecided { rows: within.rows(), cols: within.cols() },
    };
    let all = AllBoards { head, boards: decided.values().collect(), complete: whole.is_some() };
    let verdict = if whole.is_some() { Verdict::Done } else { Verdict::Incomplete };
    // The table has been printed already.
    setbacks.conclude(session.json, "", all, verdict)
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
