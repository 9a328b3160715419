//! Every board within a box, from one pass over its shapes.

use super::ranking::Ranking;
use super::{Bite, Board, ChompError, Shape, sieve};
use crate::Control;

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
    Ok(sieve::memory(&Ranking::new(Shape::from(within.wide()).rows())?))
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
    decided: impl FnMut(BoardReport) + Send,
) -> Result<(), ChompError> {
    let Board { rows, cols } = within.wide();
    let mut census = Census {
        transposed: within.rows > within.cols,
        width: 1,
        losses: vec![0; rows as usize + 1],
        openings: Vec::new(),
        decided,
    };
    let ranking = Ranking::new(Shape::from(within.wide()).rows())?;
    sieve::for_each_loss(&ranking, control, |loss| {
        while census.width < loss[0] {
            census.close_width();
        }
        census.losses[loss.partition_point(|&length| length > 0)] += 1;
        if has_two_steps_at_most(loss) {
            census.openings.push(Shape::from_sorted(loss.to_vec()));
        }
    })?;
    while census.width <= cols {
        census.close_width();
    }
    Ok(())
}

/// Whether these rows could be, or begin, what one bite leaves of a board.
fn has_two_steps_at_most(rows: &[u32]) -> bool {
    rows.windows(2).filter(|pair| pair[0] > pair[1] && pair[1] > 0).count() < 2
}

struct Census<F> {
    transposed: bool,
    width: u32,
    /// The losses so far, by their number of rows.
    losses: Vec<u64>,
    openings: Vec<Shape>,
    decided: F,
}

impl<F: FnMut(BoardReport)> Census<F> {
    fn close_width(&mut self) {
        let mut losing_positions = 0;
        for (rows, losses) in (0..).zip(&self.losses).skip(1) {
            losing_positions += losses;
            let mut board = Board { rows, cols: self.width };
            let whole = Shape::from(board);
            let mut winning_bites: Vec<_> =
                self.openings.iter().filter_map(|loss| whole.bite_to(loss)).collect();
            if self.transposed {
                board = Board { rows: board.cols, cols: board.rows };
                winning_bites.iter_mut().for_each(|bite| *bite = bite.transposed());
            }
            winning_bites.sort_unstable();
            let positions = board.positions().expect("it lies within a box that was counted");
            (self.decided)(BoardReport { board, positions, losing_positions, winning_bites });
        }
        self.openings.retain(|loss| loss.rows() == [1]);
        self.width += 1;
    }
}
