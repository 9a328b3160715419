//! The four scores as costs of parts, which are 0 for a part of one and grow ever faster.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::pool::GroupSizes;
use super::row::PLACES;
use super::tally::MOST_COUNTED;
use crate::guessing::{Score, entropy};

/// A cost that may be rounded down, so that it bounds the exact one. A limit that nothing meets is
/// negative.
pub(super) type Cost = i64;

/// The binary places that a [`Cost`] keeps of an entropy weight.
pub(super) const ENTROPY_PLACES: u32 = 20;

/// A guess and what it is chosen by, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub exact_cost: u128,
    pub misses: bool,
    pub guess: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Bar {
    to_tie: Cost,
    to_beat: Cost,
    ties_win_below: u32,
}

impl Bar {
    /// The most that this guess, or a higher one, may cost.
    #[inline(always)]
    pub fn limit(self, guess: u32) -> Cost {
        if guess < self.ties_win_below { self.to_tie } else { self.to_beat }
    }
}

pub(super) struct Costs {
    pub score: Score,
    /// The binary places that an exact cost has beyond a [`Cost`].
    dropped: u32,
    /// The least cost of each small size, when it is cut into 1, 2, ... parts.
    even: [[Cost; MOST_COUNTED + 1]; PLACES],
}

impl Costs {
    pub fn of(score: Score) -> &'static Self {
        static KEPT: [OnceLock<Box<Costs>>; 4] = [const { OnceLock::new() }; _];
        KEPT[score as usize].get_or_init(|| {
            let dropped =
                if score == Score::Entropy { entropy::PLACES - ENTROPY_PLACES } else { 0 };
            let mut costs = Box::new(Self { score, dropped, even: [[0; _]; _] });
            costs.even = std::array::from_fn(|less| {
                std::array::from_fn(|size| costs.spread(size as u32, less as u32 + 1))
            });
            costs
        })
    }

    /// The exact cost of a partition.
    #[inline(always)]
    pub fn exact(&self, sizes: &[u32]) -> u128 {
        let surplus = sizes.iter().map(|size| size.saturating_sub(1));
        let pairs = |(&size, others)| u64::from(size) * u64::from(others);
        match self.score {
            Score::Minimax => surplus.fold(0, u32::max).into(),
            Score::MostParts => surplus.sum::<u32>().into(),
            Score::ExpectedSize => (sizes.iter().zip(surplus).map(pairs).sum::<u64>() / 2).into(),
            Score::Entropy => entropy::weight(sizes),
        }
    }

    /// Whether a partition costs the sum of its parts' costs, and not the largest.
    #[inline(always)]
    pub fn adds_up(&self) -> bool {
        self.score != Score::Minimax
    }

    /// What it takes to beat `best`, for guesses that all miss or are all candidates.
    #[inline(always)]
    pub fn bar(&self, best: &Rank, misses: bool) -> Bar {
        let limit = |less| ((best.exact_cost as i128 - less) >> self.dropped) as Cost;
        let ties_win_below = match misses.cmp(&best.misses) {
            Ordering::Less => u32::MAX,
            Ordering::Equal => best.guess,
            Ordering::Greater => 0,
        };
        Bar { to_tie: limit(0), to_beat: limit(1), ties_win_below }
    }

    /// The least cost of `size` candidates in so many parts.
    #[inline(always)]
    pub fn even(&self, size: u32, parts: usize) -> Cost {
        match self.even[parts - 1].get(size as usize) {
            Some(&cost) => cost,
            None => self.spread(size, parts as u32),
        }
    }

    /// The least cost of any guess whose multiset makes these groups.
    #[inline(always)]
    pub fn floor(&self, sizes: &GroupSizes, length: usize) -> Cost {
        let (mut sum, mut most) = (0, 0);
        for (shared, &size) in sizes[..=length].iter().enumerate() {
            let cost = self.even(size, most_parts(shared, length));
            (sum, most) = (sum + cost, most.max(cost));
        }
        if self.adds_up() { sum } else { most }
    }

    fn spread(&self, size: u32, parts: u32) -> Cost {
        let part = |size| (self.exact(&[size]) >> self.dropped) as Cost;
        let (even, larger) = (size / parts, size % parts);
        match self.adds_up() {
            true => part(even) * Cost::from(parts - larger) + part(even + 1) * Cost::from(larger),
            false => part(size.div_ceil(parts)),
        }
    }
}

/// The parts of a group differ in their bulls, and a lone cow cannot occur.
#[inline(always)]
pub(super) fn most_parts(shared: usize, length: usize) -> usize {
    length.min(shared + 1)
}
