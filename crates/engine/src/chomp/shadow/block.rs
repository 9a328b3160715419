//! Finds the losses of one block, given the shapes in it that are known to be wins.

use super::bits::{self, LINE_BITS, Line};
use super::lanes::Lanes;
use super::layout::{Layout, SMALL_BITS, SMALL_LINES};
use super::masks::{BLANK, Facts, Mask, Masks};
use super::{Tally, Wanted, leaves};

/// One thread's solver.
pub(super) struct BlockSolver<'a, L> {
    layout: &'a Layout,
    lanes: L,
    wanted: Wanted<'a>,
    /// The lengths of the rows that are fixed so far, kept while they may begin a wanted shape.
    prefix: Vec<u32>,
    /// The bit of each loss in the outermost block.
    losses: Vec<usize>,
    pub tally: Tally,
    scratch: Vec<u64>,
}

/// A block within the outermost one.
#[derive(Clone, Copy)]
struct Part {
    rows: usize,
    width: usize,
    first_bit: usize,
    /// How many of the fixed rows are non-empty.
    height: usize,
    /// Whether the fixed rows may begin a wanted shape.
    is_wanted: bool,
}

impl<'a, L: Lanes> BlockSolver<'a, L> {
    pub fn new(layout: &'a Layout, lanes: L, wanted: Wanted<'a>) -> Self {
        let (prefix, losses, tally, scratch) = Default::default();
        Self { layout, lanes, wanted, prefix, losses, tally, scratch }
    }

    /// Solves the shapes of `prefix` and one more row for each of the scratch `shadows`, adds
    /// their losses to the tally and returns their bits. `known` is spoilt unless it is a leaf.
    #[inline(always)]
    pub fn solve(
        &mut self,
        prefix: &[u32],
        known: &mut [Line],
        shadows: &mut [Vec<Line>],
    ) -> &[usize] {
        self.losses.clear();
        prefix.clone_into(&mut self.prefix);
        let part = Part {
            rows: shadows.len(),
            width: prefix[prefix.len() - 1] as usize,
            first_bit: 0,
            height: prefix.partition_point(|&length| length > 0),
            is_wanted: (self.wanted)(prefix),
        };
        if part.rows < 2 {
            // The shortest shape that is not a known win is the only loss.
            if let Some(length) = bits::next_clear(self.lanes, known, 0) {
                self.record(part, length, &[length as u32][..part.rows]);
            }
        } else if self.layout.block(part.rows, part.width).end() <= SMALL_BITS {
            self.solve_small(part, leaves::load(self.lanes, known, &BLANK), |_, _| ());
        } else {
            self.solve_large(part, known, shadows);
        }
        &self.losses
    }

    #[inline(always)]
    fn solve_large(&mut self, part: Part, known: &mut [Line], shadows: &mut [Vec<Line>]) {
        if part.rows == 2 {
            self.lanes.enter(
                #[inline(always)]
                || self.scan_two_rows(part, known),
            );
        } else {
            self.lanes.enter(
                #[inline(always)]
                || self.split(part, known, shadows),
            );
        }
    }

    /// Takes the lengths of the first row in turn, keeping that row's shadow.
    #[inline(always)]
    fn split(&mut self, part: Part, known: &mut [Line], shadows: &mut [Vec<Line>]) {
        let (shadow, shadows) = shadows.split_first_mut().expect("there is one for each row");
        let (layout, lanes, rows) = (self.layout, self.lanes, part.rows - 1);
        let (narrow, small_shadow) = self.solve_narrow(part, known);
        if narrow == part.width {
            return;
        }
        let shadow = &mut shadow[..];
        shadow[..SMALL_LINES].copy_from_slice(&small_shadow);
        bits::pad(shadow, layout.block(rows, narrow).end());
        for width in narrow + 1..part.width + 1 {
            layout.widen(shadow, rows, width);
            let (inner, known) = self.descend(part, width, known);
            if bits::unite(lanes, known, shadow) {
                let before = self.losses.len();
                self.solve_large(inner, known, shadows);
                if width < part.width {
                    for loss in &self.losses[before..] {
                        bits::set(shadow, loss - inner.first_bit);
                    }
                }
            }
        }
    }

    /// Takes the first rows short enough for the rest to be small, and returns the last length and
    /// the shadow. That shadow is kept as wide as a small block can be, so it needs no widening.
    #[inline(always)]
    fn solve_narrow(&mut self, part: Part, known: &mut [Line]) -> (usize, Mask) {
        let (layout, lanes) = (self.layout, self.lanes);
        let (shortest, masks) = (Masks::of(part.rows).width, Masks::of(part.rows - 1));
        let mut shadow = BLANK;
        // A bite down to the second row's length also cuts longer second rows.
        let cast = |shadow: &mut Mask, rest: usize, has_full_width: bool| {
            if has_full_width {
                bits::unite(lanes, shadow, &masks.wider[rest]);
            } else {
                bits::set(shadow, rest);
            }
        };
        // The shortest first rows are together one leaf.
        let leaf = leaves::load(lanes, &known[..layout.block(part.rows, shortest).lines()], &BLANK);
        self.solve_small(part, leaf, |_, loss| {
            cast(&mut shadow, loss.rest.into(), loss.first_two_are_equal);
        });
        let longest = masks.width.min(part.width);
        for width in shortest + 1..longest + 1 {
            let (inner, known) = self.descend(part, width, known);
            let narrower = layout.block(inner.rows, width - 1).end();
            self.solve_small(inner, leaves::load(lanes, known, &shadow), |loss, _| {
                cast(&mut shadow, loss, loss >= narrower);
            });
        }
        (longest, shadow)
    }

    /// The shapes of a part whose first row has this length, and their known wins.
    #[inline(always)]
    fn descend<'k>(
        &mut self,
        part: Part,
        width: usize,
        known: &'k mut [Line],
    ) -> (Part, &'k mut [Line]) {
        let line = self.layout.block(part.rows, width - 1).lines();
        let inner = Part {
            rows: part.rows - 1,
            width,
            first_bit: part.first_bit + line * LINE_BITS,
            height: part.height + 1,
            is_wanted: part.is_wanted && self.is_wanted_with(part, width),
        };
        (inner, &mut known[line..self.layout.block(part.rows, width).lines()])
    }

    /// Fixes the part's first row, and says whether a wanted shape may begin so.
    fn is_wanted_with(&mut self, part: Part, length: usize) -> bool {
        self.prefix.truncate(part.height);
        self.prefix.push(length as u32);
        (self.wanted)(&self.prefix)
    }

    #[inline(always)]
    fn solve_small(
        &mut self,
        part: Part,
        known: [L::Vector; SMALL_LINES],
        mut visit: impl FnMut(usize, Facts),
    ) {
        let masks = Masks::of(part.rows);
        let before = self.losses.len();
        leaves::solve_small(
            self.lanes,
            known,
            masks,
            #[inline(always)]
            |loss| {
                self.losses.push(part.first_bit + loss);
                self.tally.by_height[part.height + usize::from(masks.facts[loss].height)] += 1;
                visit(loss, masks.facts[loss]);
            },
        );
        if part.is_wanted {
            for loss in &self.losses[before..] {
                let rest = masks.ranking.shape((loss - part.first_bit) as u64);
                self.tally.offer(self.wanted, &mut self.prefix, &rest);
            }
        }
    }

    #[inline(always)]
    fn scan_two_rows(&mut self, part: Part, known: &[Line]) {
        let mut scratch = std::mem::take(&mut self.scratch);
        leaves::scan_two_rows(self.lanes, known, part.width, &mut scratch, |bit, rest| {
            self.record(part, bit, &rest);
        });
        self.scratch = scratch;
    }

    #[inline(always)]
    fn record(&mut self, part: Part, bit: usize, rest: &[u32]) {
        self.losses.push(part.first_bit + bit);
        self.tally.by_height[part.height + rest.iter().filter(|&&length| length > 0).count()] += 1;
        if part.is_wanted {
            self.tally.offer(self.wanted, &mut self.prefix, rest);
        }
    }
}
