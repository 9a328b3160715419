//! Numbers the shapes within an outline, in lexicographic order of their row lengths.
//!
//! ```text
//! rank    0    1    2    3    4    5
//! rows   0,0  1,0  1,1  2,0  2,1  2,2
//! ```
//!
//! A bite always lowers the rank, so one pass upwards meets each position after all its moves.
//! Here a shape is a slice with one length for each row of the outline, empty rows included.

use super::{ChompError, Shape};

/// The rank of the lone poison. Rank 0 is the empty shape, which play never reaches.
pub(super) const POISON: u64 = 1;

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    outline: Vec<u32>,
    /// `shorter[row][length]`: the ways to fill `row` and those after it, with `row` shorter than
    /// `length`. A shape's rank is the sum of these over its rows.
    shorter: Vec<Vec<u64>>,
}

impl Ranking {
    pub fn new(outline: &[u32]) -> Result<Self, ChompError> {
        let mut shorter: Vec<Vec<u64>> = Vec::with_capacity(outline.len());
        for &longest in outline.iter().rev() {
            let mut counts = vec![0];
            for length in 0..=longest as usize {
                let fills = shorter.last().map_or(1, |next| next[(length + 1).min(next.len() - 1)]);
                if counts[length] + fills > ChompError::MAX_POSITIONS {
                    return Err(ChompError::TooLarge);
                }
                counts.push(counts[length] + fills);
            }
            shorter.push(counts);
        }
        shorter.reverse();
        Ok(Self { outline: outline.to_vec(), shorter })
    }

    /// The number of shapes, the empty one included.
    pub fn len(&self) -> u64 {
        self.shorter.first().map_or(1, |counts| counts[counts.len() - 1])
    }

    /// The rank of a shape, if it lies within the outline.
    pub fn find(&self, shape: &Shape) -> Option<u64> {
        let rows = shape.rows();
        let fits = rows.len() <= self.outline.len()
            && rows.iter().zip(&self.outline).all(|(length, longest)| length <= longest);
        fits.then(|| self.rank(rows))
    }

    /// Rows left out at the end count as empty.
    pub fn rank(&self, shape: &[u32]) -> u64 {
        self.shorter.iter().zip(shape).map(|(counts, &length)| counts[length as usize]).sum()
    }

    pub fn shape(&self, mut rank: u64) -> Vec<u32> {
        let next_length = |counts: &Vec<u64>| {
            let length = counts.partition_point(|&count| count <= rank) - 1;
            rank -= counts[length];
            length as u32
        };
        self.shorter.iter().map(next_length).collect()
    }

    /// Visits the rank of each shape one bite away, column by column. The poison is not a bite.
    #[inline]
    pub fn for_each_move(&self, shape: &[u32], mut visit: impl FnMut(u64)) {
        let whole = self.rank(shape);
        let mut height = shape.len();
        for kept in 0..shape[0] as usize {
            while shape[height - 1] as usize <= kept {
                height -= 1;
            }
            // Each bite in a column cuts the rows that the one above it does, and one more.
            let mut rank = whole;
            for row in (usize::from(kept == 0)..height).rev() {
                let counts = &self.shorter[row];
                rank -= counts[shape[row] as usize] - counts[kept];
                visit(rank);
            }
        }
    }

    /// Visits the rank of each shape from which one bite leaves `shape`.
    pub fn for_each_move_into(&self, shape: &[u32], mut visit: impl FnMut(u64)) {
        let rank = self.rank(shape);
        // The bitten row was longer, and so may have been the next rows of its length.
        let mut grown = Vec::new();
        for row in 0..shape.len() {
            let below = row.checked_sub(1).map_or(u32::MAX, |below| shape[below]);
            grown.push((row, below, rank));
            while let Some((growing, below, rank)) = grown.pop() {
                let counts = &self.shorter[growing];
                for length in shape[row] + 1..=below.min(self.outline[growing]) {
                    let rank = rank + counts[length as usize] - counts[shape[row] as usize];
                    visit(rank);
                    if shape.get(growing + 1) == Some(&shape[row]) {
                        grown.push((growing + 1, length, rank));
                    }
                }
            }
        }
    }
}
