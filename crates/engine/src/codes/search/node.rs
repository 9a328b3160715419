//! A set of candidates that is being searched.

use super::Search;
use super::memo::Key;
use crate::codes::kernel::{Features, Table};

pub(super) struct Node {
    /// In ascending order; a member's place here is its lane in `table`.
    pub members: Vec<u32>,
    pub features: Vec<Features>,
    pub table: Table,
    pub guesses_left: u32,
    pub key: Key,
}

impl Node {
    pub fn new(search: &Search, members: Vec<u32>, guesses_left: u32) -> Self {
        let features: Vec<_> =
            members.iter().map(|&member| search.features[member as usize]).collect();
        Self {
            table: search.all_guesses.with_codes(&features),
            key: set_key(search, members.iter().copied(), members.len() as u32, guesses_left),
            members,
            features,
            guesses_left,
        }
    }

    pub fn size(&self) -> u32 {
        self.members.len() as u32
    }
}

/// A cap of one guess per member or more restricts nothing, so such sets share one key.
pub(super) fn set_key(
    search: &Search,
    members: impl Iterator<Item = u32>,
    size: u32,
    guesses_left: u32,
) -> Key {
    let sum = members.fold(Key::default(), |sum, member| sum + search.keys[member as usize]);
    sum.under(if guesses_left < size { u64::from(guesses_left) + 1 } else { 0 })
}
