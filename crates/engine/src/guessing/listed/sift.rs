//! Finds the guesses that split a set into at least so many parts, a register of guesses at a time.
//!
//! A small set compares its answers pairwise. A large one marks which of each guess's commonest
//! answers occur, and takes every rarer answer for a part of its own. That is an upper bound, and
//! most registers are dismissed by it before the rarer answers are looked at.

use super::table::{BLOCK_STRIPS, Line, STRIP, Table};
use crate::guessing::lanes::{Bytes, Lanes, Work};
use crate::{Control, Stopped};

const PAIRWISE_UP_TO: usize = 24;
/// A cell tells apart so many ranks; a guess with more answers has several in its last.
const RANKS: u32 = 256;

/// What the table can say about the parts of one guess.
pub(super) enum Count {
    Exactly(u32),
    /// There may be enough.
    Unknown,
}

/// Receives a guess, and returns the least number of parts that is wanted from then on.
pub(super) type Sieve<'a> = &'a mut dyn FnMut(u32, Count) -> u32;

/// Visits, in no useful order, each guess that may make `least` parts or more.
pub(super) struct Sift<'a, 's> {
    pub table: &'a Table,
    pub members: &'a [u32],
    /// For each strip, the lanes to look at; all of them if there is none.
    pub among: Option<&'a [u64]>,
    pub least: u32,
    pub control: &'a Control,
    pub visit: Sieve<'s>,
}

impl Work for Sift<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(mut self) -> Self::Output {
        let (table, size) = (self.table, self.members.len() as u32);
        let mut rows = Vec::with_capacity(self.members.len());
        for (first, block) in (0..).step_by(BLOCK_STRIPS).zip(&table.blocks) {
            self.control.check()?;
            let row = |&member: &u32| table.row_of[member as usize] as usize * block.strips;
            rows.clear();
            rows.extend(self.members.iter().map(|it| &block.lines[row(it)..][..block.strips]));
            for (strip, lanes) in
                table.lanes[first * STRIP..].chunks(STRIP).take(block.strips).enumerate()
            {
                // No later guess has more answers.
                let answers = lanes[0].1;
                if answers.min(size) < self.least {
                    return Ok(());
                }
                let among = self.among.map_or(!0, |among| among[first + strip]);
                for (offset, lanes) in (0..).step_by(B::LANES).zip(lanes.chunks(B::LANES)) {
                    let among = among >> offset & !0 >> (64 - lanes.len());
                    if among != 0 {
                        self.register::<B>(Column { rows: &rows, strip, offset }, lanes, among);
                    }
                }
            }
        }
        Ok(())
    }
}

impl Sift<'_, '_> {
    #[inline(always)]
    fn register<B: Bytes>(&mut self, column: Column<'_>, lanes: &[(u32, u32)], among: u64) {
        let least = self.least.min(255) as u8;
        // The parts that have been counted, and the members that may each make one more.
        let (mut counted, mut rest) = (B::splat(0), B::splat(0));
        if column.rows.len() <= PAIRWISE_UP_TO && lanes[0].1 <= RANKS {
            counted = column.count_pairwise();
        } else {
            for window in [0, 64] {
                let parts;
                (parts, rest) = column.count_window::<B>(window);
                counted = counted.plus(parts);
                if counted.plus(rest).at_least(least) & among == 0 {
                    return;
                }
                if rest.at_least(2) & among == 0 {
                    break;
                }
            }
        }
        let bound = counted.plus(rest);
        let mut pending = bound.at_least(least) & among;
        if pending != 0 {
            let (mut bounds, unsure) = ([0; STRIP], rest.at_least(2));
            bound.write(&mut bounds);
            while pending != 0 {
                let lane = pending.trailing_zeros() as usize;
                let count = match unsure >> lane & 1 {
                    0 => Count::Exactly(bounds[lane].into()),
                    _ => Count::Unknown,
                };
                self.least = (self.visit)(lanes[lane].0, count);
                pending &= (pending - 1) & bound.at_least(self.least.min(255) as u8);
            }
        }
    }
}

/// One register's worth of guesses, against each member of the set.
#[derive(Clone, Copy)]
struct Column<'a> {
    rows: &'a [&'a [Line]],
    strip: usize,
    offset: usize,
}

impl Column<'_> {
    #[inline(always)]
    fn cells<B: Bytes>(self, row: &[Line]) -> B {
        B::prefetch(row.as_ptr().wrapping_add(self.strip + 2).cast());
        B::read(&row[self.strip].0[self.offset % STRIP / B::LANES * B::LANES..])
    }

    #[inline(always)]
    fn count_pairwise<B: Bytes>(self) -> B {
        let mut earlier = [B::splat(0); PAIRWISE_UP_TO];
        let mut repeats = B::splat(0);
        for (index, row) in self.rows.iter().take(PAIRWISE_UP_TO).enumerate() {
            let (cells, mut seen) = (self.cells::<B>(row), B::splat(0));
            for &other in &earlier[..index] {
                seen = seen.or(cells.equals(other));
            }
            (earlier[index], repeats) = (cells, repeats.minus(seen));
        }
        B::splat(self.rows.len() as u8).minus(repeats)
    }

    /// How many of the 64 ranks from `first` occur, and how many members have a later rank.
    #[inline(always)]
    fn count_window<B: Bytes>(self, first: u8) -> (B, B) {
        let lowest = 64 - first;
        let (mut seen, mut rest) = ([[B::splat(0); 2]; 4], B::splat(0));
        for rows in self.rows.chunks(255) {
            let mut later = B::splat(0);
            for row in rows {
                let cells = self.cells::<B>(row);
                let (bits, high) = (cells.one_hot(), cells.and(B::splat(0xf0)));
                for (group, seen) in (0..).zip(&mut seen) {
                    let here = high.equals(B::splat(lowest + 16 * group));
                    *seen = [seen[0].or(bits[0].and(here)), seen[1].or(bits[1].and(here))];
                }
                later = later.minus(cells.is_below(B::splat(lowest)));
            }
            rest = rest.plus(later);
        }
        let mut parts = B::splat(0);
        for bits in seen.as_flattened() {
            parts = parts.plus(bits.count_ones());
        }
        (parts, rest)
    }
}
