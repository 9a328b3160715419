//! Which positions the table holds, and where.
//!
//! Rows are in lexicographic order of their heaps. Each keeps only the columns at which the game
//! may still go on, so two heaps with a limit on their sum take a triangle and not a square.

use std::ops::Range;

use crate::heap::bounds::first_from;
use crate::heap::interval::Interval;
use crate::heap::region::Region;
use crate::heap::{HeapGame, MAX_HEAPS, Starts};

const MAX_ROWS: i128 = 1 << 20;
const MAX_CELLS: usize = 200_000_000;
/// The most moves followed in filling a table.
const MAX_WORK: i128 = 2_000_000_000;
/// Keeps all arithmetic on columns far from overflow.
pub(super) const MAX_SIZE: i64 = 1 << 40;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    /// The size of the last heap in the first cell.
    pub first: i64,
    pub offset: usize,
    pub length: usize,
}

impl Row {
    pub fn last(self) -> i64 {
        self.first + self.length as i64 - 1
    }

    /// The cells of the columns `from..=to`, which are in this row unless there are none.
    pub fn cells(self, from: i64, to: i64) -> Range<usize> {
        let cell = |column: i64| self.offset + (column - self.first) as usize;
        if from <= to { cell(from)..cell(to) + 1 } else { 0..0 }
    }
}

pub(in crate::heap) struct Layout {
    pub(super) heaps: usize,
    pub(super) grows: bool,
    pub(super) rows: Vec<Row>,
    pub(super) cells: usize,
    low: [i64; MAX_HEAPS],
    high: [i64; MAX_HEAPS],
    work: u64,
}

impl Layout {
    /// The table for these starts, if their game might suit one of an allowed size.
    pub fn plan(starts: &Starts) -> Option<Self> {
        let game = &starts.game;
        let has_memory = game.ban().is_some() || game.rules().iter().any(|rule| rule.once);
        if has_memory || !game.unknowns.is_empty() {
            return None;
        }
        let region = starts.region();
        let (mut low, mut high) = ([0; MAX_HEAPS], [0; MAX_HEAPS]);
        for heap in 0..region.count {
            low[heap] = region.sizes[heap].low.max(0).try_into().ok()?;
            high[heap] = region.sizes[heap].high.max(0).try_into().ok()?;
        }
        let ceilings = ceilings(game, region, low);
        let (low, high) = ceilings.map_or(([0; MAX_HEAPS], high), |ceilings| (low, ceilings));
        if high.iter().any(|&size| size > MAX_SIZE) {
            return None;
        }
        let (heaps, grows) = (region.count, ceilings.is_some());
        let mut layout = Self { heaps, grows, rows: Vec::new(), cells: 0, low, high, work: 0 };
        layout.add_rows(game)?;
        let sizes = std::array::from_fn(|heap| Interval::new(low[heap], Some(high[heap])));
        let whole = Region { sizes, ..region };
        let moves = game.rules().iter().flat_map(|rule| {
            rule.choices(heaps).map(|chosen| whole.most_ks(rule, chosen.start).min(MAX_WORK))
        });
        let work = layout.cells as i128 * moves.sum::<i128>();
        (work <= MAX_WORK).then_some(Self { work: work as u64, ..layout })
    }

    /// The moves that filling the table follows, at most.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn bytes(&self) -> u64 {
        (4 * self.cells + size_of_val(self.rows.as_slice())) as u64
    }

    /// The row of these heaps, whatever the last of them is.
    #[inline]
    pub(super) fn row(&self, sizes: &[i64; MAX_HEAPS]) -> Option<Row> {
        let mut index = 0;
        for (heap, size) in sizes[..self.heaps - 1].iter().enumerate() {
            if !(self.low[heap]..=self.high[heap]).contains(size) {
                return None;
            }
            index = index * self.width(heap) + size - self.low[heap];
        }
        Some(self.rows[index as usize])
    }

    #[inline]
    pub(super) fn cell(&self, sizes: &[i64; MAX_HEAPS]) -> Option<usize> {
        let row = self.row(sizes)?;
        let step = usize::try_from(sizes[self.heaps - 1] - row.first).ok()?;
        (step < row.length).then(|| row.offset + step)
    }

    /// The heaps of the row with this index; the last is left at 0.
    pub(super) fn sizes_of_row(&self, index: usize) -> [i64; MAX_HEAPS] {
        let (mut sizes, mut rest) = ([0; MAX_HEAPS], index as i64);
        for heap in (0..self.heaps - 1).rev() {
            sizes[heap] = self.low[heap] + rest % self.width(heap);
            rest /= self.width(heap);
        }
        sizes
    }

    /// The columns `from..=to` of the row that has these heaps.
    pub(super) fn stretch(&self, sizes: &[i64; MAX_HEAPS], from: i64, to: i64) -> Region {
        let sizes = sizes.map(Interval::exactly);
        Region { sizes, count: self.heaps, values: Default::default() }
            .with(self.heaps - 1, Interval::new(from, Some(to)))
    }

    fn width(&self, heap: usize) -> i64 {
        self.high[heap] - self.low[heap] + 1
    }

    fn add_rows(&mut self, game: &HeapGame) -> Option<()> {
        let last_heap = self.heaps - 1;
        let rows: i128 = (0..last_heap).map(|heap| i128::from(self.width(heap))).product();
        let (low, high) = (self.low[last_heap], self.high[last_heap]);
        for index in 0..(rows <= MAX_ROWS).then_some(rows as usize)? {
            let sizes = self.sizes_of_row(index);
            let over = |from, to| self.stretch(&sizes, from, to).is_over(game) == Some(true);
            let first = first_from(low, Some(high), |column| !over(low, column));
            let end =
                |first| first_from(first, Some(high), |it| over(it, high)).unwrap_or(high + 1);
            let length = usize::try_from(first.map_or(0, |first| end(first) - first)).ok()?;
            self.rows.push(Row { first: first.unwrap_or(low), offset: self.cells, length });
            self.cells = self.cells.checked_add(length).filter(|&cells| cells <= MAX_CELLS)?;
        }
        Some(())
    }
}

/// For each heap, a size from which the game is over so long as no heap falls below `low`.
fn ceilings(game: &HeapGame, region: Region, low: [i64; MAX_HEAPS]) -> Option<[i64; MAX_HEAPS]> {
    let upwards = Region { sizes: low.map(|size| Interval::new(size, None)), ..region };
    let mut ceilings = [0; MAX_HEAPS];
    for heap in 0..region.count {
        let ends = |size| upwards.with(heap, Interval::new(size, None)).is_over(game) == Some(true);
        ceilings[heap] = first_from(low[heap], None, ends)?;
    }
    Some(ceilings)
}
