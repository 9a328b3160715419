//! Where each shape's bit lies.
//!
//! A *block* is all shapes with so many rows, none longer than a width, in lexicographic order.
//! It is the next narrower block followed by the shapes whose first row has the full width:
//!
//! ```text
//! block(rows, width) = | block(rows, width - 1) | block(rows - 1, width) |
//!
//! block(2, 3)        = | 00 10 11 20 21 22      | 30 31 32 33            |
//!                        block(2, 2)              a 3, then block(1, 3)
//! ```
//!
//! A block is *small* if it fits in [`SMALL_LINES`] cache lines. A *leaf* is a block that is small
//! or has at most two rows, and is not taken apart. Its bits are contiguous, and it is padded with
//! ones to a whole line, so all work above the leaves is on aligned lines:
//!
//! ```text
//! block(3, 18) = | block(3, 16)  1111 | 17, block(2, 17)  111 | 18, block(2, 18)  11 |
//!                  969 shapes           171 shapes              190 shapes
//!                  a leaf of 2 lines    a leaf of 1 line        a leaf of 1 line
//! ```

use super::bits::{self, LINE_BITS, Line};

/// The most lines in a small block. With more, its masks would not stay in the cache.
pub(super) const SMALL_LINES: usize = 2;
pub(super) const SMALL_BITS: usize = SMALL_LINES * LINE_BITS;

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub shapes: u64,
    /// One past the last shape's bit.
    end: u64,
    pub is_leaf: bool,
}

impl Block {
    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn lines(self) -> usize {
        self.end().div_ceil(LINE_BITS)
    }

    pub fn bytes(self) -> u64 {
        self.end.next_multiple_of(LINE_BITS as u64) / 8
    }
}

/// Every block within a box whose shapes can be counted in a `u64`.
pub(super) struct Layout {
    blocks: Vec<Block>,
    widths: usize,
}

impl Layout {
    pub fn new(rows: usize, cols: usize) -> Self {
        let single = Block { shapes: 1, end: 1, is_leaf: true };
        let widths = cols + 1;
        let mut blocks = vec![single; (rows + 1) * widths];
        for rows in 1..=rows {
            for at in rows * widths + 1..(rows + 1) * widths {
                let (narrower, lower) = (blocks[at - 1], blocks[at - widths]);
                let shapes = narrower.shapes + lower.shapes;
                let is_leaf = rows <= 2 || shapes <= SMALL_BITS as u64;
                let end = if is_leaf { shapes } else { narrower.bytes() * 8 + lower.end };
                blocks[at] = Block { shapes, end, is_leaf };
            }
        }
        Self { blocks, widths }
    }

    #[inline]
    pub fn block(&self, rows: usize, width: usize) -> Block {
        self.blocks[rows * self.widths + width]
    }

    /// Extends a bitmap of the block one narrower than `width`: each new shape takes the bit of
    /// what is left when its last column is cut off.
    ///
    /// The new shapes begin with one, two or more rows of the full width. Cut, each such group is
    /// a suffix of the old block, so the work is one copy for each row:
    ///
    /// ```text
    /// 00 10 11 20 21 22 | 30 31 32 | 33
    ///          +------+ > +------+
    ///                ++ ---------->  ++
    /// ```
    #[inline(always)]
    pub fn widen(&self, bitmap: &mut [Line], rows: usize, width: usize) {
        let old_end = self.block(rows, width - 1).end();
        let mut end = old_end;
        for free_rows in (0..rows).rev() {
            if !self.block(free_rows + 1, width).is_leaf {
                end = bits::pad(bitmap, end);
            }
            let len = self.block(free_rows, width - 1).end();
            bits::copy_forward(bitmap, old_end - len, end, len);
            end += len;
        }
        bits::pad(bitmap, end);
    }
}
