//! A moment of a heap game.

use std::fmt;

use super::{MAX_HEAPS, MAX_UNKNOWNS};

/// The heaps, and whatever else decides the rest of the game: the banned move, the once-only moves
/// that are spent, and the values of the unknowns in the ending.
///
/// It is displayed as its heaps: `31`, or `(7/31)`, which no spreadsheet takes for a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) sizes: [i64; MAX_HEAPS],
    pub(super) values: [i64; MAX_UNKNOWNS],
    /// The move that the player may not make, and the one that the opponent may not make next:
    /// each as its index plus one, or 0 for none, and its `k`.
    pub(super) banned: [u8; 2],
    pub(super) banned_k: [i32; 2],
    /// One bit for each move.
    pub(super) spent: u32,
    pub(super) count: u8,
}

impl Position {
    /// The sizes of the heaps.
    pub fn heaps(&self) -> &[i64] {
        &self.sizes[..self.count.into()]
    }

    pub(super) fn plain(sizes: [i64; MAX_HEAPS], count: usize) -> Self {
        let (values, banned, banned_k, spent) = Default::default();
        Self { sizes, values, banned, banned_k, spent, count: count as u8 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heaps() {
            [heap] => write!(f, "{heap}"),
            heaps => write!(f, "({})", Vec::from_iter(heaps.iter().map(i64::to_string)).join("/")),
        }
    }
}
