//! The fast solver: every loss within a box, with no table of all positions.
//!
//! A shape is written as its row lengths, so `321` is a staircase. Shapes are taken in
//! lexicographic order, one bit each; every bite leads to an earlier one.
//!
//! # Shadows
//!
//! A row's *shadow* is a bitmap over the rows after it. It marks the shapes from which a bite in
//! this row reaches a loss, so a shape in no row's shadow is itself a loss. Here is the first
//! row's shadow on a 3x3 board, as that row grows:
//!
//! ```text
//!   rows 2 and 3    00 10 11 20 21 22 30 31 32 33
//!
//!   row 1 is 1      .  .  .                          nothing to bite but the poison
//!       outcomes    L  w  w                          100 loses
//!   row 1 is 2      #  .  .  .  .  .                 gains 00; widened
//!       outcomes    #  L  w  w  L  w                 210 and 221 lose
//!   row 1 is 3      #  #  .  .  #  .  .  #  .  .     gains 10 and 21; widened
//!       outcomes    #  #  L  L  #  w  w  #  w  w     311 and 320 lose
//!
//!   # wins by a bite in row 1    w wins by a bite in a later row    L loses
//! ```
//!
//! When the row grows by a cell, its shadow *gains* the losses just found: from `321`, biting row 1
//! back to 2 leaves `221`. Then it is *widened* to the new shapes, each of which takes the bit of
//! what is left when its last column is cut off: the same bite turns `331` into `221` too, so `31`
//! takes the bit of `21`. Each line of outcomes is the same problem with one row fewer, solved with
//! row 2's shadow, and with the `#` as wins that are already known.
//!
//! # The parts
//!
//! - [`layout`] orders the bits in *blocks*, so that widening is a few copies.
//! - [`block`] recurses over the rows as above, down to blocks that are *leaves*.
//! - [`leaves`] solves those directly, the small ones with [`masks`].
//! - [`plan`] cuts the box into *tasks* by its leading rows.
//! - [`worker`] solves a task from its *tiles*, the pieces of those rows' shadows that cover it,
//!   and [`schedule`] passes the tiles on.

mod bits;
mod block;
mod lanes;
mod layout;
mod leaves;
mod masks;
mod plan;
mod schedule;
#[cfg(test)]
mod tests;
mod worker;

use self::masks::MAX_ROWS;
pub(super) use self::plan::Plan;
use super::Shape;
use crate::{Control, Stopped, VectorPath};

/// Says whether some row lengths are, or begin, a loss that the caller wants to see.
type Wanted<'a> = &'a (dyn Fn(&[u32]) -> bool + Sync);

/// The losses among some shapes.
#[derive(Default)]
pub(super) struct Tally {
    /// How many have each number of non-empty rows.
    pub by_height: [u64; MAX_ROWS],
    /// The wanted ones, in no particular order.
    pub wanted: Vec<Shape>,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.by_height.iter_mut().zip(other.by_height).for_each(|(sum, count)| *sum += count);
        self.wanted.extend(other.wanted);
    }

    fn offer(&mut self, wanted: Wanted, prefix: &mut Vec<u32>, rest: &[u32]) {
        prefix.extend(rest);
        if wanted(prefix) {
            self.wanted.push(Shape::from_sorted(prefix.clone()));
        }
        prefix.truncate(prefix.len() - rest.len());
    }
}

/// Reports the losses with each length of the first row, from 1 up, as soon as all are found.
pub(super) fn solve(
    plan: &Plan,
    path: VectorPath,
    wanted: Wanted,
    control: &Control,
    mut report: impl FnMut(u32, Tally) + Send,
) -> Result<(), Stopped> {
    control.require_memory(plan.memory())?;
    control.begin(plan.shapes());
    match path {
        #[cfg(target_arch = "x86_64")]
        VectorPath::Avx512 if path.is_available() => {
            let lanes = lanes::x86::Avx512::new().expect("the path has these instructions");
            schedule::run(plan, lanes, wanted, control, &mut report)
        }
        #[cfg(target_arch = "x86_64")]
        VectorPath::Avx2 if path.is_available() => {
            let lanes = lanes::x86::Avx2::new().expect("the path has these instructions");
            schedule::run(plan, lanes, wanted, control, &mut report)
        }
        _ => schedule::run(plan, lanes::Scalar, wanted, control, &mut report),
    }
}
