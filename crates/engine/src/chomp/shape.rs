//! What is left of a bar, and the bites that can be taken from it.

use std::fmt;
use std::str::FromStr;

use super::board::parse_length;
use super::{Board, ShapeError};

/// A move, named by the lowest and leftmost cell that it takes. It is written `r4c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bite {
    /// The row, counted from 1 at the poison.
    pub row: u32,
    /// The column, counted from 1 at the poison.
    pub col: u32,
}

impl Bite {
    /// The cell that loses the game. It is never a legal move: play ends when it alone is left.
    pub const POISON: Self = Self { row: 1, col: 1 };

    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}

/// A position: the length of each row, from the poison's row up. It is written `5,5,3,1`.
///
/// ```
/// use bestplay_engine::chomp::{Bite, Shape};
///
/// let shape: Shape = "5,5,3,1".parse()?;
/// assert_eq!(shape.after(Bite { row: 2, col: 3 }).unwrap().rows(), [5, 2, 2, 1]);
/// assert_eq!(shape.after(Bite { row: 4, col: 2 }), None);
/// # Ok::<(), bestplay_engine::chomp::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Never empty, never increasing and never zero.
    rows: Vec<u32>,
}

impl Shape {
    /// A shape from row lengths that never increase. Empty rows at the end are dropped.
    pub fn new(rows: impl Into<Vec<u32>>) -> Result<Self, ShapeError> {
        let rows = rows.into();
        if let Some(below) = rows.windows(2).position(|pair| pair[0] < pair[1]) {
            return Err(ShapeError::RowsIncrease { row: below as u32 + 2 });
        }
        let shape = Self::from_sorted(rows);
        let height = u32::try_from(shape.rows.len()).unwrap_or(u32::MAX);
        Board::new(height, shape.rows.first().copied().unwrap_or(0))?;
        Ok(shape)
    }

    pub(super) fn from_sorted(mut rows: Vec<u32>) -> Self {
        rows.truncate(rows.partition_point(|&length| length > 0));
        Self { rows }
    }

    /// The lengths of the non-empty rows.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// The smallest board that holds the shape.
    pub fn bounds(&self) -> Board {
        Board { rows: self.rows.len() as u32, cols: self.rows[0] }
    }

    /// Whether the cell is still there.
    pub fn contains(&self, cell: Bite) -> bool {
        let length = cell.row.checked_sub(1).and_then(|row| self.rows.get(row as usize));
        length.is_some_and(|&length| (1..=length).contains(&cell.col))
    }

    /// The legal bites, in order: every cell but the poison.
    pub fn bites(&self) -> impl Iterator<Item = Bite> {
        let cells = |(row, &length)| (1..=length).map(move |col| Bite { row, col });
        (1..).zip(&self.rows).flat_map(cells).skip(1)
    }

    /// What a bite leaves, or `None` if it is the poison or its cell is gone.
    pub fn after(&self, bite: Bite) -> Option<Self> {
        if bite == Bite::POISON || !self.contains(bite) {
            return None;
        }
        let mut rows = self.rows.clone();
        for length in &mut rows[bite.row as usize - 1..] {
            *length = (bite.col - 1).min(*length);
        }
        Some(Self::from_sorted(rows))
    }

    /// The bite that leaves `next`, if there is one.
    pub fn bite_to(&self, next: &Self) -> Option<Bite> {
        let left = |row: usize| next.rows.get(row).copied().unwrap_or(0);
        let row = (0..self.rows.len()).find(|&row| left(row) != self.rows[row])?;
        let bite = Bite { row: row as u32 + 1, col: left(row) + 1 };
        (self.after(bite).as_ref() == Some(next)).then_some(bite)
    }

    /// The same shape with its columns as the rows.
    pub(super) fn transposed(&self) -> Self {
        let height = |col| self.rows.partition_point(|&length| length > col) as u32;
        Self { rows: (0..self.rows[0]).map(height).collect() }
    }
}

impl From<Board> for Shape {
    fn from(board: Board) -> Self {
        Self { rows: vec![board.cols; board.rows as usize] }
    }
}

/// Reads lengths separated by commas, semicolons or spaces, with or without brackets around them.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let list = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let list = list.trim_end().strip_suffix(',').unwrap_or(list);
        let mut rows = Vec::new();
        for field in list.split([',', ';']) {
            if field.trim().is_empty() {
                return Err(ShapeError::NotAShape);
            }
            for length in field.split_whitespace() {
                rows.push(parse_length(length).ok_or(ShapeError::NotAShape)?);
            }
        }
        Self::new(rows)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rows[0])?;
        self.rows[1..].iter().try_for_each(|length| write!(f, ",{length}"))
    }
}
