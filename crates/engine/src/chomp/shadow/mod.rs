//! The fast solver: every loss within a box, with no table of all positions.
//!
//! Shapes are taken in lexicographic order, one bit each. For every row there is a *shadow*: a
//! bitmap over the rows after it, marking the shapes from which a bite in this row reaches a loss.
//! When the row grows by a cell, its shadow gains the losses just found and is widened by a
//! column. A shape in no shadow is a loss.
//!
//! - [`layout`] places the bits so that widening is a few copies.
//! - [`block`] recurses over rows, down to [`leaves`], most of which are sieved with [`masks`].
//! - [`plan`] cuts the box into tasks by its leading rows. Their shadows are cut to match, into
//!   tiles that [`schedule`] passes from one [`worker`] to the next.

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
