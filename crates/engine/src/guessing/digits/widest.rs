//! The most parts into which any guess of a table splits a set. Most bounds need no more.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count};
use super::numbers::{add_eight, increment, maximum, planes_for};
use super::table::{Features, Table};
use crate::guessing::lanes::{Kernel, LINE_WORDS, Lanes, full_add};
use crate::{Control, Stopped};

/// Enough for [`MAX_ANSWERS`].
pub(super) const PART_PLANES: usize = 6;

impl Table {
    /// The most parts that a guess of this table makes of `candidates`, among the lanes that
    /// `among` has, or all. It may stop at the first guess that makes `enough`.
    pub fn most_parts(
        &self,
        candidates: &[Features],
        among: Option<&[u64]>,
        enough: u32,
        control: &Control,
    ) -> Result<u32, Stopped> {
        self.dispatch.run(Widest { table: self, candidates, among, enough, control })
    }
}

/// How many of the first `answer_count(LENGTH)` masks each lane is in.
#[inline(always)]
pub(super) fn count_parts<V: Lanes, const LENGTH: usize>(
    seen: &[V; MAX_ANSWERS],
) -> [V; PART_PLANES] {
    let mut all = [V::zero(); PART_PLANES];
    let parts = &mut all[..planes_for(answer_count(LENGTH) as u64)];
    let (eights, rest) = seen[..answer_count(LENGTH)].as_chunks::<8>();
    for &bits in eights {
        add_eight(parts, bits);
    }
    for pair in rest.chunks(2) {
        let carry;
        (parts[0], carry) = full_add(parts[0], pair[0], pair.get(1).copied().unwrap_or(V::zero()));
        increment(&mut parts[1..], carry);
    }
    all
}

struct Widest<'a> {
    table: &'a Table,
    candidates: &'a [Features],
    among: Option<&'a [u64]>,
    enough: u32,
    control: &'a Control,
}

impl Kernel for Widest<'_> {
    type Output = Result<u32, Stopped>;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(self) -> Self::Output {
        let enough = self.enough.min(answer_count(LENGTH) as u32);
        let mut most = 0;
        for strip in self.table.strips::<V>() {
            self.control.check()?;
            let mut lanes: V = strip.occupied();
            if let Some(among) = self.among {
                let mut words = [0; LINE_WORDS];
                words.iter_mut().zip(&among[strip.first_word..]).for_each(|(to, from)| *to = *from);
                lanes = V::load(&words);
            }
            let parts =
                count_parts::<V, LENGTH>(&Answers::<V, LENGTH>::seen(strip, self.candidates));
            most =
                most.max(maximum(&parts[..planes_for(answer_count(LENGTH) as u64)], lanes) as u32);
            if most >= enough {
                break;
            }
        }
        Ok(most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::VectorPath;
    use crate::guessing::digits::space::Space;

    /// On a million codes one pass takes many seconds, which an interrupt must not wait for.
    #[test]
    fn a_pass_can_be_cancelled() {
        let (space, control) = (Space::new("bulls:3x5".parse().unwrap()), Control::new());
        let (table, candidates) =
            (space.table(VectorPath::current()), space.features(&space.codes));
        let most_parts = || table.most_parts(&candidates, None, u32::MAX, &control);
        assert_eq!(most_parts(), Ok(8));
        control.cancel();
        assert_eq!(most_parts(), Err(Stopped::Cancelled));
    }
}
