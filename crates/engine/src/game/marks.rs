//! What the solver knows about each position, in four bytes.

use rustc_hash::FxHashMap;

use super::{Game, Outcome};

/// The most positions that a mark can tell apart, and so the longest game in plies.
pub(super) const MAX_POSITIONS: usize = (1 << 31) - 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Unseen,
    /// On the path of the search.
    Open,
    /// On a cycle or leading to one, under this number in [`Cycles`](super::cycles::Cycles).
    Deferred(u32),
    Solved(Outcome),
}

// 0 unseen | 1 open | 2 draw | 3 + plies | top bit + the number of a deferred position
const FIRST_PLY: u32 = 3;
const DEFERRED: u32 = 1 << 31;

impl Mark {
    fn pack(self) -> u32 {
        match self {
            Self::Unseen => 0,
            Self::Open => 1,
            Self::Solved(outcome) => outcome.plies().map_or(2, |plies| FIRST_PLY + plies),
            Self::Deferred(number) => DEFERRED + number,
        }
    }

    #[inline]
    fn unpack(bits: u32) -> Self {
        match bits {
            0 => Self::Unseen,
            1 => Self::Open,
            2 => Self::Solved(Outcome::Draw),
            FIRST_PLY..DEFERRED => Self::Solved(Outcome::after_plies(bits - FIRST_PLY)),
            DEFERRED.. => Self::Deferred(bits - DEFERRED),
        }
    }
}

/// A mark for every position: in an array where the game has an index, and otherwise in a map.
pub(super) struct Marks<G: Game> {
    pub game: G,
    indexed: Vec<u32>,
    others: FxHashMap<G::Position, u32>,
}

impl<G: Game> Marks<G> {
    pub fn new(game: G) -> Self {
        Self { indexed: vec![0; game.dense_len()], others: FxHashMap::default(), game }
    }

    #[inline]
    pub fn get(&self, position: &G::Position) -> Mark {
        Mark::unpack(match self.slot(position) {
            Some(slot) => self.indexed[slot],
            None => self.others.get(position).copied().unwrap_or(0),
        })
    }

    pub fn set(&mut self, position: &G::Position, mark: Mark) {
        match self.slot(position) {
            Some(slot) => self.indexed[slot] = mark.pack(),
            None => drop(self.others.insert(position.clone(), mark.pack())),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Mark> {
        self.indexed.iter().chain(self.others.values()).map(|&bits| Mark::unpack(bits))
    }

    /// The most bytes held while `more` positions are added.
    pub fn bytes_with(&self, more: usize) -> usize {
        let map = self.others.capacity() / 7 * 8 * (size_of::<(G::Position, u32)>() + 1);
        // A map that grows holds its old table beside one twice as large.
        let grows = self.others.len() + more > self.others.capacity();
        size_of_val(self.indexed.as_slice()) + if grows { 3 * map } else { map }
    }

    #[inline]
    fn slot(&self, position: &G::Position) -> Option<usize> {
        self.game.dense_index(position).filter(|&slot| slot < self.indexed.len())
    }
}
