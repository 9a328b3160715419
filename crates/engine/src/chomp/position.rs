//! The winning bites of any shape.

use super::ranking::Ranking;
use super::shadow::{self, Plan};
use super::{Bite, ChompError, Shape, sieve};
use crate::{Control, VectorPath};

/// The fast solver takes a shape's whole bounding box, and is about this many times as fast as the
/// plain sieve, which takes only what lies within the shape.
const SPEED_RATIO: u64 = 16;

/// Every bite after which the opponent loses, in order. With none, the player to move loses.
pub fn winning_bites(shape: &Shape, control: &Control) -> Result<Vec<Bite>, ChompError> {
    let bounds = shape.bounds();
    let mut bites: Vec<_> = if bounds.rows > bounds.cols {
        winning_bites(&shape.transposed(), control)?.into_iter().map(Bite::transposed).collect()
    } else {
        losses_one_bite_from(shape, control)?.iter().flat_map(|loss| shape.bite_to(loss)).collect()
    };
    bites.sort_unstable();
    Ok(bites)
}

/// Whether each of these bites is legal and wins, by a plain sieve that is independent of the
/// fast solver's method and some tens of times slower. It does not look for other winning bites.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::chomp::{Bite, confirm_bites};
///
/// let (shape, control) = ("4,4,4".parse()?, Control::new());
/// assert!(confirm_bites(&shape, &[Bite { row: 2, col: 3 }], &control)?);
/// assert!(!confirm_bites(&shape, &[Bite { row: 2, col: 2 }], &control)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn confirm_bites(shape: &Shape, bites: &[Bite], control: &Control) -> Result<bool, ChompError> {
    let is_tall = shape.bounds().rows > shape.bounds().cols;
    let left_by = |&bite| shape.after(bite).map(|it| if is_tall { it.transposed() } else { it });
    let Some(mut unconfirmed) = bites.iter().map(left_by).collect::<Option<Vec<_>>>() else {
        return Ok(false);
    };
    let longest = |row| unconfirmed.iter().filter_map(|it| it.rows().get(row).copied()).max();
    let outline: Vec<_> = (0..).map_while(longest).collect();
    sieve::for_each_loss(&Ranking::new(&outline)?, control, |loss| {
        let loss = &loss[..loss.partition_point(|&length| length > 0)];
        unconfirmed.retain(|shape| shape.rows() != loss);
    })?;
    Ok(unconfirmed.is_empty())
}

/// For a shape with no more rows than columns.
fn losses_one_bite_from(shape: &Shape, control: &Control) -> Result<Vec<Shape>, ChompError> {
    let ranking = Ranking::new(shape.rows())?;
    let is_wanted = |rows: &[u32]| may_be_one_bite_from(shape.rows(), rows);
    let is_better = |plan: &Plan| {
        plan.shapes() / SPEED_RATIO <= ranking.len()
            && plan.memory() <= control.memory().max(sieve::memory(&ranking))
    };
    let mut losses = Vec::new();
    if let Some(plan) = Plan::new(shape.bounds()).ok().filter(is_better) {
        shadow::solve(&plan, VectorPath::current(), &is_wanted, control, |_, tally| {
            losses.extend(tally.wanted);
        })?;
    } else {
        sieve::for_each_loss(&ranking, control, |loss| {
            losses.extend(is_wanted(loss).then(|| Shape::from_sorted(loss.to_vec())));
        })?;
    }
    Ok(losses)
}

/// Whether `rows` could be, or begin, what one bite leaves of `whole`.
fn may_be_one_bite_from(whole: &[u32], rows: &[u32]) -> bool {
    let mut bitten =
        rows.iter().zip(whole).skip_while(|(length, whole)| length == whole).peekable();
    let cut = bitten.peek().map_or(0, |&(&length, _)| length);
    bitten.all(|(&length, &whole)| length == whole.min(cut))
}
