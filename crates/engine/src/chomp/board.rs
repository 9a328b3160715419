//! A whole, rectangular bar.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use super::{ChompError, ShapeError};

/// Latin and Cyrillic letters, and the multiplication signs.
const TIMES: [char; 6] = ['x', 'X', 'х', 'Х', '×', '*'];

/// A bar of so many rows and columns, written `7x4`. Boards are ordered by rows, then columns.
///
/// ```
/// use bestplay_engine::chomp::Board;
///
/// let board: Board = "7×4".parse()?;
/// assert_eq!((board.rows(), board.cols(), board.positions()), (7, 4, Some(329)));
/// # Ok::<(), bestplay_engine::chomp::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) rows: u32,
    pub(super) cols: u32,
}

impl Board {
    /// The most rows, and the most columns, of a board or a shape.
    pub const MAX_SIDE: u32 = 100_000;

    /// A board whose sides are from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: u32, cols: u32) -> Result<Self, ShapeError> {
        if rows.min(cols) == 0 {
            Err(ShapeError::Empty)
        } else if rows.max(cols) > Self::MAX_SIDE {
            Err(ShapeError::SideTooLong)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u32 {
        self.cols
    }

    /// The number of non-empty shapes within the board, or `None` if that is more than
    /// [`ChompError::MAX_POSITIONS`].
    pub fn positions(self) -> Option<u64> {
        let Self { rows, cols } = self.wide();
        let shapes = (1..=u128::from(rows)).try_fold(1, |shapes, row| {
            let shapes = shapes * (u128::from(cols) + row) / row;
            (shapes <= ChompError::MAX_POSITIONS.into()).then_some(shapes)
        });
        shapes.map(|shapes| shapes as u64 - 1)
    }

    /// Every board that fits within this one, itself included, in order.
    pub fn boards_within(self) -> impl Iterator<Item = Self> {
        (1..=self.rows).flat_map(move |rows| (1..=self.cols).map(move |cols| Self { rows, cols }))
    }

    /// The same board with its shorter side as the rows.
    pub(super) fn wide(self) -> Self {
        Self { rows: self.rows.min(self.cols), cols: self.rows.max(self.cols) }
    }
}

impl FromStr for Board {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (rows, cols) = text.split_once(TIMES).ok_or(ShapeError::NotABoard)?;
        let side = |text| parse_length(text).ok_or(ShapeError::NotABoard);
        Self::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A whole number. One too large for its type saturates, to be refused as too long a side.
pub(super) fn parse_length(text: &str) -> Option<u32> {
    match text.trim().parse::<u32>() {
        Ok(length) => Some(length),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(u32::MAX),
    }
}
