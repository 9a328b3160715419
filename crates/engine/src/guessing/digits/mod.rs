//! The kernels for bulls and cows on digits: hundreds of codes against one, one bit per code.
//!
//! A code is a set of *features*: "symbol s at place p" and "at least k copies of s". Two codes
//! score as many bulls as they share features of the first kind, and as many bulls and cows as
//! they share of the second. A [`Table`] keeps one column of bits per feature:
//!
//! ```text
//!                       lane 0   lane 1   lane 2  ...  lane 511
//!                        0123     0124     0125
//!   3 at place 4           1        0        0
//!   at least one 2         1        1        1
//! ```
//!
//! Adding up the columns of one code's features, with adders built from bitwise operations, gives
//! its answer to every lane. The table stays in cache where a table of answers would not, and
//! the same code runs on 64, 256 or 512 lanes.

mod answers;
mod multisets;
mod numbers;
mod scan;
mod score;
mod space;
mod split;
mod symmetry;
mod table;
mod widest;

pub(super) use self::score::{best_guess, counter};
pub(super) use self::space::Space;
use self::split::Split;
pub(super) use self::symmetry::Symmetry;
use self::table::{Features, Table};
use super::Game;
use super::kernels::{Among, Kernels, Measure, PartOf, Parts, Visitor, Widest};
use crate::{Control, Stopped, VectorPath};

/// The most answers that a game has: one per number of bulls and of matches, less the lone cow.
const MAX_ANSWERS: usize = 44;

/// These games have no hard mode, so a guess is a member or any code.
pub(super) struct Digits {
    features: Vec<Features>,
    all: Table,
}

pub(super) struct Set {
    members: Vec<u32>,
    features: Vec<Features>,
    table: Table,
}

impl Digits {
    pub fn new(game: &Game) -> Self {
        let space = game.tuned_space().expect("the caller has chosen the kernels by the game");
        let features = space.features(&space.codes);
        Self { all: Table::new(space.rules, VectorPath::current(), &features), features }
    }

    fn table<'a>(&'a self, set: &'a Set, among: Among<'_>) -> &'a Table {
        if matches!(among, Among::Members) { &set.table } else { &self.all }
    }
}

impl AsRef<[u32]> for Set {
    fn as_ref(&self) -> &[u32] {
        &self.members
    }
}

impl Kernels for Digits {
    type Set = Set;
    type Split = Split;
    type Scratch = Vec<Features>;

    fn set(&self, members: Vec<u32>) -> Set {
        let features: Vec<_> = members.iter().map(|&it| self.features[it as usize]).collect();
        Set { table: self.all.with_codes(&features), members, features }
    }

    #[inline]
    fn split(&self, set: &Set, guess: u32, split: &mut Split) {
        set.table.split(&self.features[guess as usize], split);
    }

    fn scan(
        &self,
        set: &Set,
        among: Among<'_>,
        measure: Measure<'_>,
        limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        if matches!(among, Among::Members) {
            let visit = &mut |lane: usize, value| visit(set.members[lane] as usize, value);
            return set.table.scan(&set.features, measure, limit, control, visit);
        }
        self.all.scan(&set.features, measure, limit, control, visit)
    }

    /// The guess with the smallest expected part.
    fn favourite(&self, set: &Set, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        let mut favourite = 0;
        self.scan(set, among, Measure::Squares, u64::MAX, control, &mut |guess, value| {
            favourite = guess as u32;
            value
        })?;
        Ok(favourite)
    }

    fn most_parts(&self, set: &Set, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        self.table(set, among).most_parts(&set.features, None, u32::MAX, control)
    }

    #[inline]
    fn widest(
        &self,
        PartOf { set, split, part, at_most }: PartOf<'_, Self>,
        among: Among<'_>,
        features: &mut Vec<Features>,
        control: &Control,
    ) -> Result<Widest, Stopped> {
        features.clear();
        features.extend(split.lanes(part).map(|lane| set.features[lane]));
        let members = set.table.most_parts(features, Some(split.mask(part)), at_most, control)?;
        let parts = match matches!(among, Among::Members) || members == at_most {
            true => members,
            false => self.all.most_parts(features, None, at_most, control)?,
        };
        Ok(Widest { parts, by_member: members == parts })
    }
}
