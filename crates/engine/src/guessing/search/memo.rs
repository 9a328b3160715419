//! A table, shared by all threads without locks, of what is known about each set.
//!
//! A set is known by a 128-bit sum of its members' pseudo-random keys. An entry is two words,
//! each one half of the key XOR the cost, so a torn or foreign entry fails to decode. The second
//! also holds the rest. A false match needs 85 key bits to agree.

use std::ops::Add;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::bound::{Cost, IMPOSSIBLE, Knowledge};
use crate::guessing::kernels::scramble;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn of_number(number: u64) -> Self {
        Self(scramble(2 * number + 1), scramble(2 * number + 2))
    }

    /// The key of a rearranged code, which is that of no guess and of no restriction.
    pub fn of_image(code: u32) -> Self {
        Self::of_number(1 << 61 | u64::from(code))
    }

    /// What marks the entries of a search that is not exact.
    pub fn of_width(width: u32) -> Self {
        Self::of_number(1 << 62 | u64::from(width))
    }

    /// The key of a set of guesses, given as bits.
    pub fn of_bits(words: &[u64]) -> Self {
        let mixed = (1..).zip(words).filter(|(_, word)| **word != 0).map(|(index, word)| {
            let Self(one, other) = Self::of_number(index);
            Self(scramble(one ^ word), scramble(other ^ word))
        });
        mixed.fold(Self::default(), Add::add)
    }

    /// A different key for the same set under another restriction; 0 stands for none.
    pub fn under(self, restriction: u64) -> Self {
        if restriction == 0 { self } else { self + Self::of_number(restriction << 32) }
    }
}

impl Add for Key {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }
}

/// Four entries, in one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Default)]
struct Entry(AtomicU64, AtomicU64);

impl Entry {
    fn words(&self) -> [u64; 2] {
        [self.0.load(Relaxed), self.1.load(Relaxed)]
    }

    fn write(&self, words: [u64; 2]) {
        self.0.store(words[0], Relaxed);
        self.1.store(words[1], Relaxed);
    }

    fn read(&self, key: Key) -> Option<Knowledge> {
        let (first, second) = (self.0.load(Relaxed) ^ key.0, self.1.load(Relaxed) ^ key.1);
        (first == second & COST_BITS && second >> VALUE_BITS == 0).then(|| unpack(second))
    }
}

/// Starts small, because a table that stays in cache is faster, and grows up to its budget.
pub(super) struct Memo {
    /// Each is [`GROWTH`] times the one before. Threads may still be reading an outgrown one.
    tables: Vec<OnceLock<Vec<Bucket>>>,
    current: AtomicUsize,
    entries: Counter,
}

/// On a cache line of its own, so that counting does not slow the readers.
#[derive(Default)]
#[repr(align(64))]
struct Counter(AtomicUsize);

const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;

impl Memo {
    pub const LEAST_BYTES: u64 = (FIRST_BUCKETS * size_of::<Bucket>()) as u64;

    pub fn new(budget: u64) -> Self {
        let mut tables = vec![OnceLock::from(empty_buckets(FIRST_BUCKETS))];
        let (mut last, mut all) = (Self::LEAST_BYTES, Self::LEAST_BYTES);
        while all + last * GROWTH as u64 <= budget.min(1 << 36) {
            last *= GROWTH as u64;
            all += last;
            tables.push(OnceLock::new());
        }
        Self { tables, current: 0.into(), entries: Counter::default() }
    }

    pub fn get(&self, key: Key) -> Option<Knowledge> {
        bucket(self.table(), key.0).iter().find_map(|entry| entry.read(key))
    }

    /// Keeps the better of the old and the new knowledge. A full bucket forgets one entry.
    pub fn put(&self, key: Key, knowledge: Knowledge) {
        let table = self.table();
        let slots = bucket(table, key.0);
        let words = [key.0 ^ pack(knowledge) & COST_BITS, key.1 ^ pack(knowledge)];
        if let Some((entry, old)) = slots.iter().find_map(|entry| Some((entry, entry.read(key)?))) {
            if !old.cost.is_exact() && old.cost.floor() <= knowledge.cost.floor() {
                entry.write(words);
            }
            return;
        }
        // Large sets are dear to solve again, so the last slot is theirs alone.
        let slots = if knowledge.cost.floor() >= DEAR { &slots[..] } else { &slots[..3] };
        let empty = slots.iter().rfind(|entry| entry.words()[0] == 0);
        empty.unwrap_or(&slots[key.1 as usize % slots.len()]).write(words);
        if self.entries.0.fetch_add(1, Relaxed) == 2 * table.len() {
            self.grow(table);
        }
    }

    fn table(&self) -> &[Bucket] {
        self.tables[self.current.load(Acquire)]
            .get()
            .expect("a table is filled before it is current")
    }

    /// What other threads write meanwhile may be lost, which costs only time.
    fn grow(&self, old: &[Bucket]) {
        let next = self.current.load(Acquire) + 1;
        let Some(slot) = self.tables.get(next) else { return };
        let new = empty_buckets(old.len() * GROWTH);
        for Bucket(entries) in old {
            for (index, words) in entries.iter().map(Entry::words).enumerate() {
                if words[0] != 0 {
                    bucket(&new, words[0])[index].write(words);
                }
            }
        }
        if slot.set(new).is_ok() {
            self.entries.0.store(2 * old.len() + 1, Relaxed);
            self.current.store(next, Release);
        }
    }
}

fn empty_buckets(count: usize) -> Vec<Bucket> {
    std::iter::repeat_with(Bucket::default).take(count).collect()
}

/// Only the high half of the word counts, which is the same in a key and in its entry.
fn bucket(table: &[Bucket], word: u64) -> &[Entry; 4] {
    &table[(((word >> 32) * table.len() as u64) >> 32) as usize].0
}

/// The cost from which a set counts as large.
const DEAR: u32 = 200;

//   bits  42..30       29       28      27..0
//         most parts   probed   exact   cost
const VALUE_BITS: u32 = 43;
const COST_BITS: u64 = (1 << 29) - 1;

fn pack(knowledge: Knowledge) -> u64 {
    let exact = u32::from(knowledge.cost.is_exact());
    let cost = exact << 28 | knowledge.cost.floor().min(IMPOSSIBLE);
    u64::from(knowledge.most_parts) << 30 | u64::from(knowledge.is_probed) << 29 | u64::from(cost)
}

fn unpack(value: u64) -> Knowledge {
    let cost = if value >> 28 & 1 == 1 { Cost::Exactly } else { Cost::AtLeast };
    Knowledge {
        cost: cost(value as u32 & IMPOSSIBLE),
        most_parts: (value >> 30) as u32,
        is_probed: value >> 29 & 1 == 1,
    }
}
