//! How a box is cut into tasks, and the memory that this takes.

use super::layout::Layout;
use super::masks::Masks;
use crate::chomp::ranking::Ranking;
use crate::chomp::{Board, ChompError, Shape};

/// Tasks are as small as they can be, to fit the caches, while the mean one has this many shapes
/// to pay for its scheduling.
const MEAN_TASK: u64 = 1 << 16;

pub(in crate::chomp) struct Plan {
    pub(super) layout: Layout,
    pub(super) cols: u32,
    /// The leading rows, whose lengths name a task.
    pub(super) depth: usize,
    /// The other rows.
    pub(super) rest: usize,
    pub(super) prefixes: Ranking,
    pub(super) threads: usize,
}

impl Plan {
    /// A plan for the current rayon pool. The box has no more rows than columns.
    pub fn new(within: Board) -> Result<Self, ChompError> {
        let shapes = within.positions().ok_or(ChompError::TooLarge)?;
        let is_worthwhile = |&rows: &u32| {
            Board { rows, ..within }.positions().is_some_and(|tasks| tasks <= shapes / MEAN_TASK)
        };
        let depth = (2..within.rows - 1).take_while(is_worthwhile).last().unwrap_or(1);
        Self::with_depth(within, depth)
    }

    pub(super) fn with_depth(within: Board, depth: u32) -> Result<Self, ChompError> {
        Ok(Self {
            layout: Layout::new(within.rows as usize, within.cols as usize),
            cols: within.cols,
            depth: depth as usize,
            rest: (within.rows - depth) as usize,
            prefixes: Ranking::new(Shape::from(Board { rows: depth, ..within }).rows())?,
            // With one leading row, each task waits for the one before.
            threads: if depth == 1 { 1 } else { rayon::current_num_threads() },
        })
    }

    /// The bytes needed at the peak.
    pub fn memory(&self) -> u64 {
        let cols = self.cols as usize;
        // The shadow of a row at its full length is only read, so it is never widened as a whole.
        let shadow = |rows| self.layout.block(rows, cols - 1).bytes();
        let tiles: u64 = (self.rest..self.rest + self.depth).map(shadow).sum();
        // A thread holds a task's known wins, its shadows, its losses and a tile being copied.
        let scratch = 4 * self.layout.block(self.rest, cols).bytes();
        let masks = self.rest.saturating_sub(1) as u64 * Masks::BYTES;
        // The eighth is for tiles made early by threads that run ahead, and for the allocator.
        tiles + tiles / 8 + masks + scratch * self.threads as u64
    }

    pub fn shapes(&self) -> u64 {
        self.layout.block(self.depth + self.rest, self.cols as usize).shapes
    }

    pub(super) fn shapes_after(&self, prefix: &[u32]) -> u64 {
        self.layout.block(self.rest, prefix[self.depth - 1] as usize).shapes
    }

    /// The length that a row can grow to.
    pub(super) fn longest(&self, prefix: &[u32], row: usize) -> u32 {
        row.checked_sub(1).map_or(self.cols, |below| prefix[below])
    }

    pub(super) fn can_grow(&self, prefix: &[u32], row: usize) -> bool {
        prefix[row] < self.longest(prefix, row)
    }

    /// How many tasks a thread may run ahead of the oldest. Tasks that differ only in their last
    /// row form a chain, so each thread needs a chain of its own, and more where tasks are uneven.
    pub(super) fn lead(&self) -> u64 {
        2 * self.threads as u64 * u64::from(self.cols + 1) + self.prefixes.len() / 32
    }
}
