//! The most parts into which any guess of a table splits a set. Most bounds need no more.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count};
use super::lanes::{Kernel, LINE_WORDS, Lanes, full_add};
use super::numbers::{add_eight, increment, maximum};
use super::table::{Features, Table};

/// Enough for [`MAX_ANSWERS`] and one more.
pub(super) const PART_PLANES: usize = 5;

impl Table {
    /// The most parts that a guess of this table makes of `candidates`, among the lanes that
    /// `among` has, or all. It may stop at the first guess that makes `enough`.
    pub fn most_parts(&self, candidates: &[Features], among: Option<&[u64]>, enough: u32) -> u32 {
        self.dispatch.run(Widest { table: self, candidates, among, enough })
    }
}

/// How many of the first `answer_count(LENGTH)` masks each lane is in.
#[inline(always)]
pub(super) fn count_parts<V: Lanes, const LENGTH: usize>(
    seen: &[V; MAX_ANSWERS],
) -> [V; PART_PLANES] {
    let mut parts = [V::zero(); PART_PLANES];
    let (eights, rest) = seen[..answer_count(LENGTH)].as_chunks::<8>();
    for &bits in eights {
        add_eight(&mut parts, bits);
    }
    for pair in rest.chunks(2) {
        let carry;
        (parts[0], carry) = full_add(parts[0], pair[0], pair.get(1).copied().unwrap_or(V::zero()));
        increment(&mut parts[1..], carry);
    }
    parts
}

struct Widest<'a> {
    table: &'a Table,
    candidates: &'a [Features],
    among: Option<&'a [u64]>,
    enough: u32,
}

impl Kernel for Widest<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(self) -> u32 {
        let mut most = 0;
        for strip in self.table.strips::<V>() {
            let mut lanes: V = strip.occupied();
            if let Some(among) = self.among {
                let mut words = [0; LINE_WORDS];
                words.iter_mut().zip(&among[strip.first_word..]).for_each(|(to, from)| *to = *from);
                lanes = V::load(&words);
            }
            let parts =
                count_parts::<V, LENGTH>(&Answers::<V, LENGTH>::seen(strip, self.candidates));
            most = most.max(maximum(&parts, lanes) as u32);
            if most >= self.enough {
                break;
            }
        }
        most
    }
}
