//! Guesses sorted by their multisets of symbols, and laid out in lanes.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::row::{BLANK, Column, LANES, PLACES, Picks, Sheet, WINDOW, sheet};
use crate::codes::{Code, Rules};

/// The symbols of a code, whatever their order.
#[derive(Clone, Copy, Default)]
pub(super) struct Multiset {
    /// In ascending order.
    pub symbols: [u8; PLACES],
    /// For each of `symbols`, how many copies of it come before.
    pub earlier: [u8; PLACES],
    /// A bit for each symbol that occurs.
    pub used: u16,
}

/// A nibble for each symbol counts its copies.
#[inline(always)]
fn census(code: Code) -> u64 {
    code.nibbles().map(|symbol| 1 << (4 * symbol)).sum()
}

impl Multiset {
    #[inline]
    pub fn of(code: Code) -> Self {
        let (mut census, mut multiset) = (census(code), Self::default());
        let mut previous = (u8::MAX, 0);
        for index in 0..code.length() {
            let symbol = census.trailing_zeros() as u8 / 4;
            census -= 1 << (4 * symbol);
            previous = (symbol, if symbol == previous.0 { previous.1 + 1 } else { 0 });
            (multiset.symbols[index], multiset.earlier[index]) = previous;
            multiset.used |= 1 << symbol;
        }
        multiset
    }

    /// Its columns in the [`Catalogue`]'s index: "at least k copies of s", for each of its symbols.
    pub fn features(&self, rules: Rules) -> Picks {
        std::array::from_fn(|i| self.earlier[i] * rules.symbols() as u8 + self.symbols[i])
    }
}

/// Guesses of one multiset, in blocks of 64.
pub(super) struct Family {
    pub multiset: Multiset,
    /// For each symbol, the first of its columns in a block; it has one for each place. The symbols
    /// that do not occur share the first columns, which are blank, and the commonest comes next.
    pub columns: [u8; Rules::MAX_SYMBOLS],
    /// The columns in a block.
    pub stride: usize,
    pub guesses: Vec<u32>,
    /// The lowest guess of each block.
    pub lows: Vec<u32>,
    /// No guess is lower.
    pub lowest: u32,
}

impl Family {
    /// The families of some ascending guesses, in order of their lowest ones.
    pub fn all(codes: &[Code], guesses: impl Iterator<Item = u32>) -> Vec<Self> {
        let mut families = IndexMap::<_, Vec<u32>, FxBuildHasher>::default();
        for guess in guesses {
            families.entry(census(codes[guess as usize])).or_default().push(guess);
        }
        families.into_iter().map(|(census, guesses)| Self::new(codes, census, guesses)).collect()
    }

    fn new(codes: &[Code], census: u64, mut guesses: Vec<u32>) -> Self {
        let (lowest, code) = (guesses[0], codes[guesses[0] as usize]);
        let (multiset, length) = (Multiset::of(code), code.length());
        let mut symbols = multiset.symbols;
        symbols[..length].sort_by_key(|symbol| Reverse(census >> (4 * symbol) & 0xf));
        let (mut columns, mut stride) = ([0; _], length);
        for copies in symbols[..length].chunk_by(PartialEq::eq) {
            columns[usize::from(copies[0])] = stride as u8;
            stride += length;
        }
        guesses.shrink_to_fit();
        Self { multiset, columns, stride, lows: lows(&guesses), guesses, lowest }
    }

    /// Puts the guesses in the order of their columns, which does not depend on the symbols' names.
    fn sort_by_columns(&mut self, codes: &[Code]) {
        let columns = self.columns;
        self.guesses.sort_by_cached_key(|&guess| columns_of(codes[guess as usize], &columns));
        self.lows = lows(&self.guesses);
    }

    /// The same family with fewer guesses, or none.
    pub fn only(&self, keep: impl Fn(u32) -> bool) -> Self {
        let guesses: Vec<_> = self.guesses.iter().copied().filter(|&it| keep(it)).collect();
        Self { lows: lows(&guesses), guesses, ..*self }
    }

    /// Writes the guesses from `columns[start]` on, in blocks of 64, and returns where they end.
    pub fn lay_out(&self, codes: &[Code], columns: &mut Vec<Column>, start: usize) -> usize {
        let stride = self.stride;
        let end = start + self.guesses.len().div_ceil(LANES) * stride;
        columns.resize(columns.len().max(end + WINDOW), BLANK);
        columns[start..end].fill(BLANK);
        for (block, guesses) in columns[start..].chunks_mut(stride).zip(self.guesses.chunks(LANES))
        {
            for (lane, &guess) in guesses.iter().enumerate() {
                for (place, symbol) in codes[guess as usize].symbols().enumerate() {
                    let first = usize::from(self.columns[usize::from(symbol)]);
                    block[first + place].0[lane] = 1;
                }
            }
        }
        end
    }
}

fn lows(guesses: &[u32]) -> Vec<u32> {
    guesses.chunks(LANES).filter_map(|block| block.iter().copied().min()).collect()
}

/// A byte for each place, with the first place highest.
fn columns_of(code: Code, columns: &[u8; Rules::MAX_SYMBOLS]) -> u64 {
    code.nibbles().fold(0, |all, symbol| all >> 8 | u64::from(columns[symbol as usize]) << 56)
}

/// All the codes of a game, by family.
pub(in crate::guessing::digits) struct Catalogue {
    pub(super) families: Vec<Family>,
    /// Where each family's blocks start. Families that differ only in the names of their symbols,
    /// as those of 00112 and 47799 do, share their blocks, which therefore stay in cache.
    starts: Vec<usize>,
    blocks: Vec<Column>,
    /// The families themselves in lanes, with a column for each of [`Multiset::features`].
    index: Vec<Column>,
    index_stride: usize,
}

impl Catalogue {
    pub fn new(rules: Rules, codes: &[Code]) -> Self {
        let mut families = Family::all(codes, 0..codes.len() as u32);
        let (mut blocks, mut end, mut shapes) = (Vec::new(), 0, FxHashMap::default());
        let mut start = |family: &mut Family| {
            family.sort_by_columns(codes);
            // One guess tells the copies of each symbol, and 0 may be barred from the first place.
            let first = columns_of(codes[family.guesses[0] as usize], &family.columns);
            let barred = if rules.allows_leading_zero() { 0 } else { family.columns[0] };
            *shapes.entry((first, barred)).or_insert_with(|| {
                let start = end;
                end = family.lay_out(codes, &mut blocks, start);
                start
            })
        };
        let starts = families.iter_mut().map(&mut start).collect();

        let index_stride = rules.length() * rules.symbols();
        let mut index = vec![BLANK; families.len() / LANES * index_stride + WINDOW];
        for (number, family) in families.iter().enumerate() {
            for &feature in &family.multiset.features(rules)[..rules.length()] {
                index[number / LANES * index_stride + usize::from(feature)].0[number % LANES] = 1;
            }
        }
        Self { families, starts, blocks, index, index_stride }
    }

    /// The blocks of the family with this number, and whatever follows them.
    #[inline]
    pub(super) fn blocks(&self, family: usize) -> &[Column] {
        &self.blocks[self.starts[family]..]
    }

    /// The index of the 64 families from `first` on.
    pub(super) fn index(&self, first: usize) -> &Sheet {
        sheet(&self.index[first / LANES * self.index_stride..])
    }
}
