//! Solves one task: all shapes that begin with the same few rows.
//!
//! A *tile* is the part of a leading row's shadow that covers one task. With two leading rows on a
//! 3x3 board, the task `32` is the shapes `320`, `321` and `322`:
//!
//! ```text
//!                                     320 321 322
//!   row 1's tile, from the task 22     .   #   .     221 loses
//!   row 2's tile, from the task 31     .   #   #     311 loses
//!   outcomes                           L   #   #
//! ```
//!
//! The loss is added to the tiles of the rows that can still grow, and those go on to the tasks
//! where they have: here row 2's, to `33`.

use std::sync::Arc;

use super::bits::{self, Line};
use super::block::BlockSolver;
use super::lanes::Lanes;
use super::{Plan, Tally, Wanted};

/// Tasks that only read a tile share it.
#[derive(Clone)]
pub(super) struct Tile {
    width: usize,
    lines: Vec<Line>,
}

pub(super) struct Task {
    pub prefix: Vec<u32>,
    /// One tile for each non-empty row of the prefix, from the task where that row is one shorter.
    pub tiles: Vec<Option<Arc<Tile>>>,
}

pub(super) struct Worker<'a, L> {
    plan: &'a Plan,
    lanes: L,
    solver: BlockSolver<'a, L>,
    known: Vec<Line>,
    shadows: Vec<Vec<Line>>,
}

impl<'a, L: Lanes> Worker<'a, L> {
    pub fn new(plan: &'a Plan, lanes: L, wanted: Wanted<'a>) -> Self {
        let solver = BlockSolver::new(&plan.layout, lanes, wanted);
        Self { plan, lanes, solver, known: Vec::new(), shadows: vec![Vec::new(); plan.rest] }
    }

    /// Solves the task and adds its losses to the tiles. It keeps only the tiles of rows that can
    /// still grow, since no other is read again.
    pub fn run(&mut self, task: &mut Task) -> Tally {
        self.widen_tiles(task);
        self.lanes.enter(
            #[inline(always)]
            || self.solve(task),
        );
        std::mem::take(&mut self.solver.tally)
    }

    fn widen_tiles(&self, Task { prefix, tiles }: &mut Task) {
        let (layout, rows) = (&self.plan.layout, self.plan.rest);
        let width = prefix[prefix.len() - 1] as usize;
        let len = layout.block(rows, width).lines();
        for (row, tile) in tiles.iter_mut().enumerate() {
            let tile = tile.get_or_insert_with(|| Arc::new(Tile::of_empty_row()));
            if tile.width == width {
                continue;
            }
            if Arc::strong_count(tile) > 1 || tile.lines.capacity() < len {
                // The last row's tile is widened at every step, so it gets room for all of them.
                // Sizes are rounded up, or thin boxes would leave a hole in the heap at each width.
                let widest = layout.block(rows, self.plan.longest(prefix, row) as usize).lines();
                let is_last = row + 1 == prefix.len();
                let room = if is_last { widest.next_power_of_two() } else { len + len / 16 };
                let mut lines = Vec::with_capacity(room);
                lines.extend_from_slice(&tile.lines);
                *tile = Arc::new(Tile { width, lines });
            }
            let tile = Arc::make_mut(tile);
            tile.width = width;
            tile.lines.resize(len, Line::FULL);
            layout.widen(&mut tile.lines, rows, width);
        }
    }

    #[inline(always)]
    fn solve(&mut self, Task { prefix, tiles }: &mut Task) {
        // Whoever took the poison has lost, so the empty shape counts as a win.
        if prefix[0] == 0 {
            return;
        }
        let (layout, rows) = (&self.plan.layout, self.plan.rest);
        let width = prefix[prefix.len() - 1] as usize;
        let block = layout.block(rows, width);
        let known = match &mut tiles[..] {
            // A lone tile over a leaf is read where it is, which saves most of the time on 3xN.
            [Some(tile)] if block.is_leaf => &mut Arc::make_mut(tile).lines[..],
            tiles => {
                let known = at_least(&mut self.known, block.lines());
                let sources: Vec<_> = tiles.iter().flatten().map(|tile| &tile.lines[..]).collect();
                if !bits::gather(self.lanes, known, &sources) {
                    return;
                }
                known
            }
        };
        for (rows, shadow) in (2..rows).rev().zip(&mut self.shadows) {
            at_least(shadow, layout.block(rows, width).lines());
        }
        let losses = self.solver.solve(prefix, known, &mut self.shadows);
        for (row, tile) in tiles.iter_mut().enumerate() {
            if !self.plan.can_grow(prefix, row) {
                *tile = None;
            } else if let Some(tile) = tile.as_mut().filter(|_| !losses.is_empty()) {
                let lines = &mut Arc::make_mut(tile).lines[..];
                losses.iter().for_each(|&loss| bits::set(lines, loss));
            }
        }
    }
}

impl Tile {
    /// An empty row has no bite, and nothing but empty rows after it.
    fn of_empty_row() -> Self {
        Self { width: 0, lines: bits::blank(1) }
    }
}

/// The first `len` lines of a scratch buffer.
fn at_least(buffer: &mut Vec<Line>, len: usize) -> &mut [Line] {
    if buffer.len() < len {
        buffer.resize(len, Line::FULL);
    }
    &mut buffer[..len]
}
