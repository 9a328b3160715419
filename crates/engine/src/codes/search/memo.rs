//! A fixed-size table, shared by all threads without locks, of what is known about each set.
//!
//! A set is known by a 128-bit sum of its members' pseudo-random keys. An entry is two words,
//! each one half of the key XOR the value, so a torn or foreign entry fails to decode: a false
//! match needs 96 key bits to agree, about once in 10^28 look-ups.

use std::ops::Add;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bound::{Cost, IMPOSSIBLE, Knowledge};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn of_number(number: u64) -> Self {
        Self(scramble(2 * number + 1), scramble(2 * number + 2))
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

/// SplitMix64's output function.
pub(super) fn scramble(number: u64) -> u64 {
    let z = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// Four entries, in one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Default)]
struct Entry(AtomicU64, AtomicU64);

impl Entry {
    fn read(&self, key: Key) -> Option<Knowledge> {
        let (first, second) = (self.0.load(Relaxed) ^ key.0, self.1.load(Relaxed) ^ key.1);
        u32::try_from(first).ok().filter(|_| first == second).map(unpack)
    }
}

pub(super) struct Memo {
    buckets: Vec<Bucket>,
}

impl Memo {
    pub const LEAST_BYTES: u64 = 1 << 16;

    pub fn new(bytes: u64) -> Self {
        let buckets = bytes.max(Self::LEAST_BYTES) as usize / size_of::<Bucket>();
        Self { buckets: std::iter::repeat_with(Bucket::default).take(buckets).collect() }
    }

    pub fn get(&self, key: Key) -> Option<Knowledge> {
        self.bucket(key).iter().find_map(|entry| entry.read(key))
    }

    /// Keeps the better of the old and the new knowledge. A full bucket forgets one entry.
    pub fn put(&self, key: Key, knowledge: Knowledge) {
        let bucket = self.bucket(key);
        let own = bucket.iter().find_map(|entry| Some((entry, entry.read(key)?)));
        let entry = match own {
            Some((_, old)) if old.cost.is_exact() || old.cost.floor() > knowledge.cost.floor() => {
                return;
            }
            Some((entry, _)) => entry,
            None => {
                // Large sets are dear to solve again, so the last slot is theirs alone.
                let slots = if knowledge.cost.floor() >= DEAR { &bucket[..] } else { &bucket[..3] };
                let empty = slots.iter().rfind(|entry| entry.0.load(Relaxed) == 0);
                empty.unwrap_or(&slots[key.1 as usize % slots.len()])
            }
        };
        let value = u64::from(pack(knowledge));
        entry.0.store(key.0 ^ value, Relaxed);
        entry.1.store(key.1 ^ value, Relaxed);
    }

    fn bucket(&self, key: Key) -> &[Entry; 4] {
        let index = (u64::from(key.0 as u32) * self.buckets.len() as u64) >> 32;
        &self.buckets[index as usize].0
    }
}

/// The cost from which a set counts as large.
const DEAR: u32 = 200;

//   bits  31..27       26      25..0
//         most parts   exact   cost
fn pack(knowledge: Knowledge) -> u32 {
    let exact = u32::from(knowledge.cost.is_exact());
    knowledge.most_parts << 27 | exact << 26 | knowledge.cost.floor().min(IMPOSSIBLE)
}

fn unpack(value: u32) -> Knowledge {
    let cost = if value >> 26 & 1 == 1 { Cost::Exactly } else { Cost::AtLeast };
    Knowledge { cost: cost(value & IMPOSSIBLE), most_parts: value >> 27 }
}
