//! Every start of a task with its winner.

use bestplay_engine::Control;
use bestplay_engine::game::{Game, Outcome};
use bestplay_engine::heap::{HeapSolution, Position, Starts, solve};
use bestplay_text::Lang;
use serde::Serialize;
use ts_rs::TS;

use crate::answer::{NARROW, Reach};
use crate::task::Halt;
use crate::wording::{listed, say, tuple};
use crate::{Error, Task};

const MAX_ROWS: u64 = 100_000;

/// The starts of a task at which the game is not yet over.
#[derive(Clone, Debug)]
pub struct Table {
    /// The starts in ascending order.
    pub rows: Vec<Row>,
    /// Where an open range was cut.
    pub shown_to: Option<i64>,
    /// The heaps of the starts that have no row because the first player has no move.
    pub without_move: Vec<Vec<i64>>,
}

impl Table {
    /// What the rows leave out, a sentence each.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let cut = self.shown_to.map(|last| {
            say!(
                lang,
                "The range is open; the table stops at {last}.",
                "Диапазон не ограничен; таблица показана до {last}.",
            )
        });
        let stuck = self.without_move.iter().map(|heaps| tuple(heaps));
        let stuck = listed(stuck, self.without_move.len() as u64, lang).join(", ");
        let stuck = (!stuck.is_empty()).then(|| {
            say!(
                lang,
                "Not listed, since the first player has no legal move and loses at once: {stuck}.",
                "Не показаны позиции, в которых первый игрок не может сделать ход и сразу \
                 проигрывает: {stuck}.",
            )
        });
        stuck.into_iter().chain(cut).collect()
    }
}

/// One start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    /// The values of the unknowns.
    pub values: Vec<i64>,
    /// The heaps.
    pub start: Vec<i64>,
    /// Who wins.
    pub winner: StartResult,
    /// The winner's own moves under best play.
    pub moves_to_win: Option<u32>,
    /// The heaps after each first move that is known to win.
    pub winning_moves: Vec<Vec<i64>>,
}

/// The result of best play from a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum StartResult {
    /// The player who moves first.
    First,
    /// The other player.
    Second,
    /// Neither can force a win.
    Draw,
    /// The game goes on past the solver's limits, and no forced win lies within them.
    Undecided,
}

impl From<Option<Outcome>> for StartResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(_)) => Self::First,
            Some(Outcome::Loss(_)) => Self::Second,
            Some(Outcome::Draw) => Self::Draw,
            None => Self::Undecided,
        }
    }
}

impl Task {
    /// Solves every start. An open range is shown for 200 values, or as far as the questions can
    /// have solutions if that is further and fits.
    pub fn table(&self, control: &Control) -> Result<Table, Error> {
        let trimmed = self.starts.trimmed();
        let mut starts = first_values(&trimmed);
        let sharing = Vec::from_iter(self.questions.iter().filter(|it| it.starts == self.starts));
        if !sharing.is_empty()
            && let [unknown] = trimmed.unknowns()
            && let Some(bound) = Reach::new(&sharing).bound(0)
            && (NARROW..MAX_ROWS as i64).contains(&bound.saturating_sub(unknown.min))
            && unknown.max.is_none()
        {
            starts = trimmed.clone().up_to(0, bound);
        }
        let open = trimmed.unknowns().iter().zip(starts.unknowns()).filter(|it| it.0.max.is_none());
        let shown_to = open.filter_map(|(_, closed)| closed.max).min();
        self.attempt(|| {
            let solution = solve_listed(&starts, control)?;
            let (mut rows, mut bytes) = (Vec::new(), 0);
            for (values, start) in live_starts(&solution, control)? {
                control.check()?;
                let row = row(&solution, values, &start)?;
                bytes += 64 * (2 + row.winning_moves.len() as u64);
                control.check_memory(bytes)?;
                rows.push(row);
            }
            let without_move = starts.without_move(control)?;
            let without_move = without_move.iter().map(|it| it.heaps().to_vec()).collect();
            Ok(Table { rows, shown_to, without_move })
        })
    }
}

/// The ranges with each open one cut short.
pub(crate) fn first_values(starts: &Starts) -> Starts {
    let open = starts.unknowns().iter().enumerate().filter(|(_, unknown)| unknown.max.is_none());
    open.fold(starts.clone(), |starts, (index, it)| {
        starts.up_to(index, it.min.saturating_add(NARROW - 1))
    })
}

pub(crate) fn solve_listed(starts: &Starts, control: &Control) -> Result<HeapSolution, Halt> {
    if !starts.count().is_ok_and(|count| count <= MAX_ROWS) {
        return Err(Halt::Worded(Error::too_large(|lang| {
            say!(
                lang,
                "a table has at most {MAX_ROWS} starts; narrow the range",
                "в таблице может быть не больше {MAX_ROWS} начальных позиций; сузьте диапазон",
            )
        })));
    }
    solve(starts, None, control).map_err(|error| Halt::from(error).before_more_work())
}

pub(crate) fn live_starts(
    solution: &HeapSolution,
    control: &Control,
) -> Result<Vec<(Vec<i64>, Position)>, Halt> {
    let mut found = Vec::new();
    solution.scan(None, control, |run| {
        for values in run.each() {
            let start = solution.starts().position(&values)?;
            found.push((values, start));
        }
        Ok::<_, Halt>(())
    })?;
    Ok(found)
}

fn row(solution: &HeapSolution, values: Vec<i64>, start: &Position) -> Result<Row, Halt> {
    let mut moves = Vec::new();
    solution.starts().game().moves(start, &mut moves)?;
    moves.retain(|next| solution.outcome(next).is_some_and(Outcome::is_loss));
    let mut winning_moves = Vec::from_iter(moves.iter().map(|next| next.heaps().to_vec()));
    // Under a ban, two moves to the same heaps are different positions.
    winning_moves.sort_unstable();
    winning_moves.dedup();
    let outcome = solution.outcome(start);
    let (winner, moves_to_win) = (outcome.into(), outcome.and_then(Outcome::moves_to_win));
    Ok(Row { values, start: start.heaps().to_vec(), winner, moves_to_win, winning_moves })
}
