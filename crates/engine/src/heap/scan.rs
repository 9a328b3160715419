//! Going through the starts of a solution, many at a time where they fare alike.

use super::expression::{Expression, Name};
use super::solution::Store;
use super::table::Table;
use super::{HeapError, HeapSolution, Starts};
use crate::Control;
use crate::game::{Game, Outcome};

/// Starts that fare alike and differ only in the last unknown, which counts up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The values of the first start.
    pub values: &'a [i64],
    /// The number of starts.
    pub count: u64,
    /// Their outcome, or `None` if it is not known or takes more plies than were asked for.
    pub outcome: Option<Outcome>,
}

impl Run<'_> {
    /// The values of each start.
    pub fn each(self) -> impl Iterator<Item = Vec<i64>> {
        (0..self.count as i64).map(move |step| {
            let mut values = self.values.to_vec();
            if let Some(last) = values.last_mut() {
                *last += step;
            }
            values
        })
    }
}

impl HeapSolution {
    /// Visits the starts in ascending order, leaving out those at which the game is already over
    /// or the first player has no move. With `plies`, longer outcomes and draws are not told apart,
    /// which makes for long runs.
    ///
    /// ```
    /// use bestplay_engine::Control;
    /// use bestplay_engine::game::Outcome;
    /// use bestplay_engine::heap::{HeapError, HeapGame, Move, Starts, solve};
    ///
    /// let game = HeapGame::new(Move::parse_list("+1, +3, *2")?, ">= 21".parse()?)?;
    /// let (starts, control) = (Starts::new(&game, "S", &"S <= 20".parse()?)?, Control::new());
    /// let mut lost = Vec::new();
    /// solve(&starts, None, &control)?.scan(None, &control, |run| {
    ///     if run.outcome.is_some_and(Outcome::is_loss) {
    ///         lost.extend(run.each().map(|values| values[0]));
    ///     }
    ///     Ok::<_, HeapError>(())
    /// })?;
    /// assert_eq!(lost, [2, 6, 8, 10]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scan<E: From<HeapError>>(
        &self,
        plies: Option<u32>,
        control: &Control,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let starts = &self.starts;
        let mut visit = |run: Run| {
            control.check().map_err(HeapError::from)?;
            if matches!(run.outcome, Some(Outcome::Loss(0))) { Ok(()) } else { visit(run) }
        };
        if let Store::Table(table) = &self.store
            && table.has_no_endings()
            && runs_along_rows(starts)
        {
            return scan_rows(starts, table, plies, visit);
        }
        starts.for_each(starts.unknowns.len(), |values| {
            if !starts.contains(values).map_err(HeapError::from)? {
                return Ok(());
            }
            let position = starts.position(values).map_err(HeapError::from)?;
            if starts.game.ending(&position).map_err(HeapError::from)?.is_some() {
                return Ok(());
            }
            let is_asked =
                |it: &Outcome| plies.is_none_or(|most| it.plies().is_some_and(|it| it <= most));
            visit(Run { values, count: 1, outcome: self.outcome(&position).filter(is_asked) })
        })
    }
}

/// Whether the last unknown is the last heap and decides nothing else.
fn runs_along_rows(starts: &Starts) -> bool {
    let (Some(unknown), Some((last, others))) = (starts.unknowns.last(), starts.heaps.split_last())
    else {
        return false;
    };
    starts.filters.is_empty()
        && *last == Expression::Name(Name::Unknown(unknown.name))
        && others.iter().all(|heap| !heap.unknowns().contains(&unknown.name))
}

fn scan_rows<E: From<HeapError>>(
    starts: &Starts,
    table: &Table,
    plies: Option<u32>,
    mut visit: impl FnMut(Run) -> Result<(), E>,
) -> Result<(), E> {
    let last = starts.unknowns.len() - 1;
    let max = starts.unknowns[last].max.unwrap_or(i64::MAX);
    starts.for_each(last, |values| {
        let first = starts.position(values).map_err(HeapError::from)?;
        let mut values = values.to_vec();
        for (value, count, outcome) in table.runs(&first, max, plies) {
            values[last] = value;
            visit(Run { values: &values, count, outcome })?;
        }
        Ok(())
    })
}
