//! A set of candidates that is being searched.

use super::Search;
use super::memo::Key;
use crate::guessing::hard::Allowed;
use crate::guessing::kernels::{Among, Kernels};

pub(super) struct Node<K: Kernels> {
    pub set: K::Set,
    /// The guesses that hard mode still allows.
    pub allowed: Option<Allowed>,
    pub guesses_left: u32,
    pub key: Key,
}

impl<K: Kernels> Node<K> {
    pub fn new(search: &Search<K>, members: Vec<u32>, allowed: Option<Allowed>, cap: u32) -> Self {
        let set = search.kernels.set(members);
        let mut node = Self { set, allowed, guesses_left: 0, key: Key::default() };
        node.set_cap(search, cap);
        node
    }

    pub fn set_cap(&mut self, search: &Search<K>, guesses_left: u32) {
        let members = self.members().iter().copied();
        self.key = search.key(members, self.size(), self.allowed.as_ref(), guesses_left);
        self.guesses_left = guesses_left;
    }

    /// In ascending order.
    pub fn members(&self) -> &[u32] {
        self.set.as_ref()
    }

    pub fn size(&self) -> u32 {
        self.members().len() as u32
    }
}

impl<K> Search<K> {
    pub(super) fn key(
        &self,
        members: impl Iterator<Item = u32>,
        size: u32,
        allowed: Option<&Allowed>,
        guesses_left: u32,
    ) -> Key {
        let start = allowed.map_or_else(Key::default, |allowed| Key::of_bits(allowed.bits()));
        let sum = members.fold(start, |sum, member| sum + self.keys[member as usize]);
        capped(sum, size, guesses_left)
    }

    /// The key that a set shares with its images, in a game that has symmetry.
    pub(super) fn shape_key(
        &self,
        members: impl Iterator<Item = u32>,
        guesses_left: u32,
        buffer: &mut Vec<u32>,
    ) -> Option<Key> {
        let key = self.shapes.as_ref()?.key(members, buffer);
        Some(capped(key, buffer.len() as u32, guesses_left))
    }

    /// The guesses that the options and hard mode allow.
    pub(super) fn among<'a>(&self, allowed: Option<&'a Allowed>) -> Among<'a> {
        match self.options.consistent_only {
            true => Among::Members,
            false => allowed.map_or(Among::All, Among::Allowed),
        }
    }
}

/// A cap of one guess per member or more restricts nothing, so such sets share one key.
fn capped(key: Key, size: u32, guesses_left: u32) -> Key {
    key.under(if guesses_left < size { u64::from(guesses_left) + 1 } else { 0 })
}
