//! Every board within a box, from one pass over its shapes.

use super::shadow::{self, Plan};
use super::{Bite, Board, ChompError, Shape};
use crate::{Control, VectorPath};

/// What a [`survey`] finds about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardReport {
    /// The board.
    pub board: Board,
    /// The non-empty shapes within it.
    pub positions: u64,
    /// Those of them on which the player to move loses.
    pub losing_positions: u64,
    /// Every winning opening, in order. Only 1x1 has none.
    pub winning_bites: Vec<Bite>,
}

/// The bytes that a [`survey`] of this box needs, on the current rayon pool.
pub fn survey_memory(within: Board) -> Result<u64, ChompError> {
    Ok(Plan::new(within.wide())?.memory())
}

/// Decides every board within a box, and hands each to `decided` as soon as it is known.
///
/// Boards arrive in order of their side along the box's longer side, then of their other side, so
/// the box itself comes last. The control's progress is about proportional to time.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::chomp::survey;
///
/// let mut reports = Vec::new();
/// survey("8x10".parse()?, &Control::new(), |report| reports.push(report))?;
/// reports.retain(|report| report.winning_bites.len() > 1);
/// assert_eq!(reports[0].board.to_string(), "8x10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn survey(
    within: Board,
    control: &Control,
    mut decided: impl FnMut(BoardReport) + Send,
) -> Result<(), ChompError> {
    let plan = Plan::new(within.wide())?;
    let is_tall = within.rows > within.cols;
    // The losses of every width so far, by their number of rows.
    let mut losses = vec![0; within.wide().rows as usize + 1];
    shadow::solve(&plan, VectorPath::current(), &has_two_steps_at_most, control, |cols, tally| {
        let mut losing_positions = 0;
        for (rows, losses) in losses.iter_mut().enumerate().skip(1) {
            *losses += tally.by_height[rows];
            losing_positions += *losses;
            let board = Board { rows: rows as u32, cols };
            let report = BoardReport::new(board, losing_positions, &tally.wanted);
            decided(if is_tall { report.transposed() } else { report });
        }
    })?;
    Ok(())
}

/// Whether these rows could be, or begin, what one bite leaves of a board.
fn has_two_steps_at_most(rows: &[u32]) -> bool {
    rows.windows(2).filter(|pair| pair[0] > pair[1] && pair[1] > 0).count() < 2
}

impl BoardReport {
    /// `losses` holds those as wide as the board that one bite may leave.
    fn new(board: Board, losing_positions: u64, losses: &[Shape]) -> Self {
        let whole = Shape::from(board);
        // A bite in the first row leaves a narrower rectangle, and only 1x1 among those is a loss.
        let poison = Shape::from_sorted(vec![1]);
        let narrower = (board.cols > 1).then_some(&poison);
        let bites = losses.iter().chain(narrower).filter_map(|loss| whole.bite_to(loss));
        let mut winning_bites: Vec<_> = bites.collect();
        winning_bites.sort_unstable();
        let positions = board.positions().expect("it lies within a box that was counted");
        Self { board, positions, losing_positions, winning_bites }
    }

    fn transposed(mut self) -> Self {
        self.board = Board { rows: self.board.cols, cols: self.board.rows };
        self.winning_bites.iter_mut().for_each(|bite| *bite = bite.transposed());
        self.winning_bites.sort_unstable();
        self
    }
}
