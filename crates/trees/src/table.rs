//! The take-or-pass table: a row for each round, with its mover and the payoffs of taking.

use std::collections::BTreeSet;

use bestplay_engine::tree::{BuildError, Builder, Limit, Number};
use bestplay_text::Place;
use bestplay_text::escape::excerpt;
use bestplay_text::sheet::{self, Cell, Row, Sheet};

use crate::error::{Problem, ReadError};
use crate::game::{Game, Telling};
use crate::names::{check_players, find_name, is_one_of};

const MOVER: &str = "mover|ходит|кто ходит";
/// Columns that number the rounds or add up a row.
const NOT_PAYOFFS: [&str; 11] =
    ["round", "offer", "step", "#", "№", "total", "раунд", "шаг", "номер", "итого", "всего"];
/// What the last row may have instead of a mover.
const NO_MOVER: [&str; 9] = ["", "-", "–", "—", "final", "end", "none", "конец", "никто"];

pub const TAKE: &str = "take";
const PASS: &str = "pass";

/// Whether the text has a header with a `mover` column.
pub fn recognises(text: &str) -> bool {
    sheet::has_header(text, &[MOVER])
}

/// Adds a round in which `mover` takes `payoffs` or, unless it is the last, passes.
pub fn add_round(
    builder: &mut Builder,
    mover: Option<usize>,
    payoffs: &[Number],
    is_last: bool,
) -> Result<(), BuildError> {
    if let Some(mover) = mover {
        builder.decision("", mover, [TAKE, PASS].into_iter().take(if is_last { 1 } else { 2 }))?;
    }
    builder.leaf("", payoffs)
}

pub fn read(text: &str) -> Result<Game, ReadError> {
    refuse_too_many_rounds(text)?;
    let sheet = Sheet::parse(text, &[MOVER])?;
    let mover_column = sheet.column(MOVER).expect("the header has the columns asked for");
    let header = sheet.header();
    let at_header = |problem| fault(header.at(mover_column), problem);
    let mut rows = sheet.rows().peekable();
    if rows.peek().is_none() {
        return Err(at_header(Problem::NoRounds));
    }
    let names: Vec<_> = header.cells().map(name).collect();
    let is_round = |row: &Row| {
        let mover = find_name(&names, row.at(mover_column).text());
        mover.is_some_and(|it| it != mover_column && !names[it].is_empty())
            && row.cells().count() > 1
    };
    if let Some(round) = sheet.titles().find(is_round) {
        return Err(fault(round.at(0), Problem::Sheet(sheet::Problem::DataAboveHeader)));
    }
    let columns = player_columns(&sheet, &names, mover_column);
    let players: Vec<_> = columns.iter().map(|&index| name(header.at(index))).collect();
    check_players(&players).map_err(at_header)?;
    let mut builder = Builder::new(players.clone()).map_err(|error| at_header(error.into()))?;

    let mut totals = Totals::new(players.len());
    while let Some(row) = rows.next() {
        let (cell, is_last) = (row.at(mover_column), rows.peek().is_none());
        let mover = match (find_name(&players, cell.text()), is_one_of(cell.text(), &NO_MOVER)) {
            (None, false) => Err(Problem::UnknownPlayer(excerpt(cell.text()))),
            (None, true) if !is_last => Err(Problem::NoMover),
            (mover, _) => Ok(mover),
        };
        let mover = mover.map_err(|problem| fault(cell, problem))?;
        let payoffs = payoffs(&row, &columns)?;
        if cell.text().is_empty() && totals.are(&payoffs) {
            return Err(fault(cell, Problem::Totals));
        }
        totals.add(&payoffs);
        add_round(&mut builder, mover, &payoffs, is_last)
            .map_err(|error| fault(cell, error.into()))?;
    }
    let tree = builder.finish().map_err(|error| at_header(error.into()))?;
    let ignored_columns = ignored_columns(&sheet, |it| it == mover_column || columns.contains(&it));
    Ok(Game { ignored_columns, ..Game::new(tree, Telling::TakeOrPass, "") })
}

/// The sums of the rows so far. A spreadsheet's row of totals would pass for the final offer.
struct Totals {
    sums: Vec<Number>,
    rows: usize,
}

impl Totals {
    fn new(players: usize) -> Self {
        Self { sums: vec![Number::ZERO; players], rows: 0 }
    }

    fn add(&mut self, payoffs: &[Number]) {
        self.sums.iter_mut().zip(payoffs).for_each(|(sum, payoff)| *sum = &*sum + payoff);
        self.rows += 1;
        // No spreadsheet sums long fractions, and they would be slow to add.
        self.sums.retain(|sum| sum.bytes() == Number::ZERO.bytes());
    }

    fn are(&self, payoffs: &[Number]) -> bool {
        self.rows > 1 && self.sums == payoffs && payoffs.iter().any(|it| *it != Number::ZERO)
    }
}

/// Spares an oversized table the passes over its cells. A round has a digit and makes two nodes.
fn refuse_too_many_rounds(text: &str) -> Result<(), ReadError> {
    /// Room for the lines of titles and remarks.
    const OTHER_LINES: usize = 1000;
    let mut numeric = (1..).zip(text.lines()).filter(|(_, it)| it.contains(char::is_numeric));
    numeric.nth(Limit::Nodes.value() / 2 + OTHER_LINES).map_or(Ok(()), |(line, _)| {
        Err(ReadError { place: Place { line, column: 1 }, problem: Limit::Nodes.into() })
    })
}

/// The columns of those who move, and after the mover's column those of anyone else who is paid.
fn player_columns(sheet: &Sheet, names: &[&str], mover_column: usize) -> Vec<usize> {
    let (mut moves, mut has_number) = (vec![false; names.len()], vec![false; names.len()]);
    for row in sheet.rows() {
        if let Some(column) = find_name(names, row.at(mover_column).text()) {
            moves[column] = true;
        }
        for (cell, has_number) in row.cells().zip(&mut has_number) {
            *has_number = *has_number || sheet::is_number(cell.text());
        }
    }
    let is_paid = |column: usize| {
        column > mover_column && has_number[column] && !is_one_of(names[column], &NOT_PAYOFFS)
    };
    let others = (0..names.len()).filter(|&column| column != mover_column);
    others
        .filter(|&column| !names[column].is_empty() && (moves[column] || is_paid(column)))
        .collect()
}

/// The names of the columns that hold something and are not read. One with no name has its number.
fn ignored_columns(sheet: &Sheet, is_read: impl Fn(usize) -> bool) -> Vec<String> {
    let header = sheet.header();
    let mut used = BTreeSet::new();
    for row in sheet.rows().chain([header.clone()]) {
        let unread = row.cells().enumerate().filter(|(index, _)| !is_read(*index));
        used.extend(unread.filter(|(_, cell)| !cell.text().is_empty()).map(|(index, _)| index));
    }
    let name = |index| match header.at(index).text() {
        "" => format!("#{}", index + 1),
        name => excerpt(name),
    };
    used.into_iter().map(name).collect()
}

/// A column's name without its unit, as in `Sam ($)` or `Сэм, руб.`.
fn name(cell: Cell<'_>) -> &str {
    match cell.text().trim_end_matches(')').rsplit_once(['(', ',']) {
        Some((name, unit)) if sheet::is_currency(unit) => name.trim_end(),
        _ => cell.text(),
    }
}

fn payoffs(row: &Row, columns: &[usize]) -> Result<Vec<Number>, ReadError> {
    let payoff = |cell: Cell| {
        let parsed = cell.number()?.parse();
        parsed.map_err(|error| fault(cell, Problem::Number(excerpt(cell.text()), error)))
    };
    columns.iter().map(|&column| payoff(row.at(column))).collect()
}

fn fault(cell: Cell, problem: Problem) -> ReadError {
    ReadError { place: cell.place(), problem }
}
