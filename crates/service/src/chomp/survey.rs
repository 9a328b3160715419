//! A board, or every board within it.

use std::collections::BTreeMap;
use std::{fmt, mem};

use bestplay_engine::Stopped;
use bestplay_engine::chomp::{Board, ChompError, survey};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::csv_file::CsvFile;
use super::solve::{ChompRequest, Found, Lines};
use crate::steps::Setbacks;
use crate::{Context, Error, error};

/// The boards within a box, or after an interruption those decided by then.
pub(super) struct Survey {
    within: Board,
    columns: Vec<String>,
    decided: BTreeMap<Board, Answer>,
}

impl ChompRequest {
    pub(super) fn boards(
        &self,
        within: Board,
        context: &Context,
        lines: Lines,
        setbacks: &mut Setbacks,
    ) -> Result<Found, Error> {
        let mut file =
            self.csv.as_deref().map(|path| CsvFile::new(path, self.grundy)).transpose()?;
        let mut survey = self.decide(within, context, lines, file.as_mut(), setbacks)?;
        if survey.decided.contains_key(&within) {
            file.and_then(|file| setbacks.survive(file.finish(survey.decided.values())));
        } else if self.all {
            let saved = file.as_mut().map(|file| file.save_unfinished(survey.decided.values()));
            let saved = saved.and_then(|saved| setbacks.survive(saved)).map(|path| path.display());
            let [english, russian] = [", which are in", ", они в файле"].map(|words| {
                saved.as_ref().map(|path| format!("{words} {path}")).unwrap_or_default()
            });
            let count = survey.decided.len();
            setbacks.0.push(error!(
                Interrupted,
                "the work was interrupted after {count} boards{english}",
                "расчёт прерван; решено досок: {count}{russian}",
            ));
        }
        if self.all {
            return Ok(Found::All(survey));
        }
        survey.decided.remove(&within).map(Found::One).ok_or_else(|| {
            Error::from(Stopped::Cancelled).advise(
                "--all keeps the boards decided so far",
                "с --all решённые доски сохраняются",
            )
        })
    }

    /// With `all`, each board is shown and saved as it comes, and the failure of one of those stops
    /// neither the other nor the work.
    fn decide(
        &self,
        within: Board,
        context: &Context,
        lines: Lines,
        mut file: Option<&mut CsvFile>,
        setbacks: &mut Setbacks,
    ) -> Result<Survey, Error> {
        let grundy = self.grundy_values(&within.into(), context)?;
        let columns = Answer::columns(self.grundy);
        let mut found = Survey { within, columns, decided: BTreeMap::new() };
        let (mut is_showing, mut has_warned) = (true, false);
        let mut publish = |board: Board, found: &Survey| {
            if is_showing {
                let header = (found.decided.len() == 1).then(|| found.columns.clone());
                let mut rows = header.into_iter().chain([found.decided[&board].cells()]);
                let shown = rows.try_for_each(|cells| lines(&found.line(&cells)));
                is_showing = setbacks.survive(shown).is_some();
                if !is_showing && file.is_none() {
                    context.control.cancel();
                }
            }
            // The boards of one width arrive together, and the last spans the box's shorter side.
            let ends_width = board.rows() == within.rows() || board.cols() == within.cols();
            if let Some(file) = file.as_mut().filter(|file| ends_width && file.is_due())
                && let Err(error) = file.save_unfinished(found.decided.values())
                && !mem::replace(&mut has_warned, true)
            {
                context
                    .warn(format_args!("{error}; the survey goes on, and saving is tried again"));
            }
        };
        self.stage("Solving", context, |control| {
            let surveyed = survey(within, control, |report| {
                let board = report.board;
                if self.all || board == within {
                    let grundy = grundy.as_ref().and_then(|values| values.of(&board.into()));
                    found.decided.insert(board, Answer::of_board(report, grundy));
                }
                if self.all {
                    publish(board, &found);
                }
            });
            match surveyed {
                Err(ChompError::Stopped(Stopped::Cancelled)) => Ok(()),
                other => other,
            }
        })?;
        Ok(found)
    }
}

impl Survey {
    /// Lines are shown before the later ones are known, so the box decides the widths.
    fn line(&self, cells: &[String]) -> String {
        let positions = self.within.positions().unwrap_or(0);
        let largest =
            [self.within.rows().into(), self.within.cols().into(), positions, positions, 0];
        let (bites, numbers) = cells.split_last().expect("a row has cells");
        let aligned =
            numbers.iter().zip(&self.columns).zip(largest).map(|((number, name), largest)| {
                format!("{number:>width$}  ", width = name.len().max(largest.to_string().len()))
            });
        (aligned.collect::<String>() + bites).trim_end().to_owned()
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(&self.columns))?;
        self.decided.values().try_for_each(|board| write!(f, "\n{}", self.line(&board.cells())))
    }
}

impl Serialize for Survey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.decided.get(&self.within);
        let head = match whole {
            Some(answer) => Head::Decided(answer),
            None => Head::Undecided { rows: self.within.rows(), cols: self.within.cols() },
        };
        let boards = self.decided.values().collect();
        AllBoards { head, boards, complete: whole.is_some() }.serialize(serializer)
    }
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
