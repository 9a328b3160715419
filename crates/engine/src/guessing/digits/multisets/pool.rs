//! The candidates in lanes: their groups under a multiset, and their parts under one guess.

use super::cost::Costs;
use super::family::{Family, Multiset};
use super::row::{BLANK, Column, Kernel, LANES, PLACES, Picks, Row, first_lanes};
use crate::codes::{Code, Rules};
use crate::guessing::lanes::Bytes;

/// For each number of shared symbols, how many candidates share as many with a multiset.
pub(super) type GroupSizes = [u32; PLACES + 1];
/// For each number of shared symbols, those of 64 candidates that share as many.
pub(super) type GroupLanes = [u64; PLACES + 1];

/// Parts are numbered by shared symbols and then by bulls; this is the first for each number.
const FIRST_PARTS: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 0, 0, 0, 0, 0, 0];
const PARTS: usize = FIRST_PARTS[PLACES + 1] as usize;

pub(super) struct Pool {
    /// Each candidate's symbols.
    candidates: Vec<[u8; PLACES]>,
    /// For each 64 candidates, the symbols at each place, and then the copies of each symbol.
    blocks: Vec<Column>,
    stride: usize,
}

impl Pool {
    pub fn new(rules: Rules, codes: &[Code], members: &[u32]) -> Self {
        let stride = rules.length() + rules.symbols();
        let mut blocks = vec![BLANK; members.len().div_ceil(LANES) * stride];
        let mut candidates = vec![[0; PLACES]; members.len()];
        for (index, (&member, symbols)) in members.iter().zip(&mut candidates).enumerate() {
            let (block, lane) = (&mut blocks[index / LANES * stride..], index % LANES);
            for (place, symbol) in codes[member as usize].symbols().enumerate() {
                symbols[place] = symbol;
                block[place].0[lane] = symbol;
                block[rules.length() + usize::from(symbol)].0[lane] += 1;
            }
        }
        Self { candidates, blocks, stride }
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    /// Writes what each candidate of one group picks from a block of the family's guesses.
    /// `picks` has room for a register more than the group.
    #[inline(always)]
    pub fn pick<B: Bytes>(
        &self,
        family: &Family,
        groups: &[GroupLanes],
        shared: usize,
        picks: &mut [Picks],
    ) {
        const EACH_PLACE: [Picks; LANES / PLACES] = [[0, 1, 2, 3, 4, 5, 6, 7]; _];
        let mut count = 0;
        for (lanes, candidates) in groups.iter().zip(self.candidates.chunks(LANES)) {
            let mut lanes = lanes[shared];
            while lanes != 0 {
                picks[count] = candidates[lanes.trailing_zeros() as usize];
                (count, lanes) = (count + 1, lanes & (lanes - 1));
            }
        }
        let (bytes, places) = (picks.as_flattened_mut(), B::read(EACH_PLACE.as_flattened()));
        for start in (0..count * PLACES).step_by(B::LANES) {
            let columns = B::read(&bytes[start..]).look_up(&family.columns);
            columns.wrapping_plus(places).write(&mut bytes[start..]);
        }
    }
}

/// Sorts the candidates by the symbols that they share with a multiset.
pub(super) struct Group<'a>(pub &'a Pool, pub &'a Multiset, pub &'a mut Vec<GroupLanes>);

impl Kernel for Group<'_> {
    type Output = GroupSizes;

    #[inline(always)]
    fn run<B: Bytes, const LENGTH: usize>(self) -> GroupSizes {
        let Self(pool, multiset, groups) = self;
        let mut sizes = [0; _];
        groups.resize(pool.len().div_ceil(LANES), [0; _]);
        for (number, lanes) in groups.iter_mut().enumerate() {
            let shared = shared::<B, LENGTH>(&pool.blocks[number * pool.stride..], multiset);
            let mut more = 0;
            for count in (1..LENGTH + 1).rev() {
                let at_least = shared.at_least(count as u8);
                (lanes[count], more) = (at_least ^ more, at_least);
                sizes[count] += lanes[count].count_ones();
            }
            sizes[0] += (first_lanes(pool.len() - number * LANES) ^ more).count_ones();
        }
        sizes
    }
}

/// The exact cost of one guess, whose multiset is given.
pub(super) struct Weigh<'a>(pub &'a Pool, pub Code, pub &'a Multiset, pub &'a Costs);

impl Kernel for Weigh<'_> {
    type Output = u128;

    #[inline(always)]
    fn run<B: Bytes, const LENGTH: usize>(self) -> u128 {
        let Self(pool, guess, multiset, costs) = self;
        let mut sizes = [0; PARTS];
        for (number, candidates) in pool.candidates.chunks(LANES).enumerate() {
            let block = &pool.blocks[number * pool.stride..];
            let mut parts = shared::<B, LENGTH>(block, multiset).look_up(&FIRST_PARTS);
            for (column, symbol) in block[..LENGTH].iter().rev().zip(guess.nibbles()) {
                parts = parts.minus(Row::read(column).equals(Row::splat(symbol as u8)));
            }
            for &part in &parts.column().0[..candidates.len()] {
                sizes[usize::from(part)] += 1;
            }
        }
        costs.exact(&sizes[..FIRST_PARTS[LENGTH + 1].into()])
    }
}

/// How many symbols each candidate of a block shares with a multiset; 0 in an empty lane.
#[inline(always)]
fn shared<B: Bytes, const LENGTH: usize>(block: &[Column], multiset: &Multiset) -> Row<B> {
    let mut shared = Row::splat(0);
    for (&symbol, &earlier) in multiset.symbols[..LENGTH].iter().zip(&multiset.earlier) {
        let copies = Row::read(&block[LENGTH + usize::from(symbol)]);
        shared = shared.minus(Row::splat(earlier).is_below(copies));
    }
    shared
}
