//! What a kind of game does for the search: it splits sets and measures guesses, fast.
//!
//! [`digits`](super::digits) does so for bulls and cows on codes, and [`listed`](super::listed)
//! for any rule on any words. Here a guess is its index in the game, and a *lane* is a member's
//! place in its set.

use super::hard::Allowed;
use crate::{Control, Stopped};

/// A number computed from the part sizes of a guess; lower is better. A *miss* is 1 for a guess
/// that is not a candidate, and *surplus* is the number of candidates less the number of parts.
#[derive(Clone, Copy)]
pub(super) enum Measure<'a> {
    /// Twice the largest size, plus the miss.
    Largest,
    /// Twice the sum of squared sizes, plus the miss.
    Squares,
    /// Twice the surplus, plus the miss.
    Surplus,
    /// The sum of n log2 n, or at most that sum joined by straight lines between powers of two.
    EntropyEstimate,
    /// The surplus and the miss. A kind may add how far each size exceeds each of these thresholds.
    Excess(&'a [u32]),
    /// At most that: the sizes of rare answers may be left out.
    ExcessEstimate(&'a [u32]),
}

/// A larger set is so rarely separated by a member that trying them first does not pay.
pub(super) const TRY_MEMBERS_UP_TO: u32 = 27;

/// Receives a guess and its measure, and returns the limit from then on; 0 ends the scan.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(usize, u64) -> u64;

/// The guesses that may be made on a set.
#[derive(Clone, Copy)]
pub(super) enum Among<'a> {
    All,
    Members,
    /// These, which include the members.
    Allowed(&'a Allowed),
}

/// The most parts that any guess makes of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Widest {
    pub parts: u32,
    /// Whether a member makes as many.
    pub by_member: bool,
}

/// The parts into which one guess splits a set. One value serves many guesses.
pub(super) trait Parts: Default {
    /// The size of each part, perhaps with empty ones.
    fn sizes(&self) -> &[u32];

    /// The part that gives the winning answer.
    fn win(&self) -> usize;

    /// The members of a part, in ascending order.
    fn lanes(&self, part: usize) -> impl Iterator<Item = usize>;

    /// The same for two parts of a set that have the same members.
    fn hash(&self, part: usize) -> u64 {
        self.lanes(part).fold(0, |hash, lane| scramble(hash ^ (lane as u64 + 1)))
    }

    /// The same for two guesses that leave the same parts, under whatever answers.
    fn fingerprint(&self) -> u64 {
        let parts = (0..self.sizes().len()).filter(|&part| part != self.win());
        parts.map(|part| self.hash(part)).fold(0, u64::wrapping_add)
    }
}

/// One part of a split set.
pub(super) struct PartOf<'a, K: Kernels> {
    pub set: &'a K::Set,
    pub split: &'a K::Split,
    pub part: usize,
    /// No guess makes more parts of it than this.
    pub at_most: u32,
}

pub(super) trait Kernels: Sync + Sized {
    /// Candidates made ready for the kernels; as a slice, their indices in ascending order.
    type Set: AsRef<[u32]> + Sync;
    type Split: Parts;
    /// Buffers that one thread reuses, on the parts of one set.
    type Scratch: Default;

    /// A smaller part is quicker to bound by [`member_separates`](Self::member_separates) and
    /// [`ceiling`](Self::ceiling) than to look up.
    const GLANCES_BELOW: u32 = 0;

    fn set(&self, members: Vec<u32>) -> Self::Set;

    fn split(&self, set: &Self::Set, guess: u32, split: &mut Self::Split);

    /// Visits each guess whose measure on the set is below the limit: in ascending order, unless
    /// the measure is an excess. Except for [`Measure::Excess`], an image of a lower guess may be
    /// left out.
    fn scan(
        &self,
        set: &Self::Set,
        among: Among<'_>,
        measure: Measure<'_>,
        limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped>;

    /// The usual winner on a set, which is cheap to find.
    fn favourite(
        &self,
        set: &Self::Set,
        among: Among<'_>,
        control: &Control,
    ) -> Result<u32, Stopped>;

    /// The most parts that a guess makes of a whole set.
    fn most_parts(
        &self,
        set: &Self::Set,
        among: Among<'_>,
        control: &Control,
    ) -> Result<u32, Stopped>;

    /// The most parts that a guess makes of one part of a set. Where a member makes as many, the
    /// result may be one too high and not `by_member`, which gives the same bound by size; but it is
    /// the part's size only if that is true.
    fn widest(
        &self,
        part: PartOf<'_, Self>,
        among: Among<'_>,
        scratch: &mut Self::Scratch,
        control: &Control,
    ) -> Result<Widest, Stopped>;

    /// Whether a member of the part gives each of its members another answer.
    fn member_separates(
        &self,
        part: PartOf<'_, Self>,
        scratch: &mut Self::Scratch,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let size = part.split.sizes()[part.part];
        Ok(self.widest(part, Among::Members, scratch, control)?.parts == size)
    }

    /// A quick bound on the most parts that a guess makes of the part.
    fn ceiling(&self, part: PartOf<'_, Self>, _scratch: &mut Self::Scratch) -> u32 {
        part.at_most
    }
}

/// SplitMix64's output function.
pub(super) fn scramble(number: u64) -> u64 {
    let z = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// The places of the bits that are set, in ascending order.
pub(super) fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    let mut words = words.iter().enumerate();
    let (mut first, mut bits) = (0, 0u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            (first, bits) = words.next().map(|(index, &word)| (64 * index, word))?;
        }
        let place = first + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}
