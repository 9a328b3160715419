//! A list of codes stored as columns of feature bits.

use super::answers::answer_index;
use crate::VectorPath;
use crate::codes::{Code, Rules};
use crate::guessing::lanes::{Dispatch, LINE_LANES, LINE_WORDS, Lanes, Line, kernel_length};

/// Column 0 is empty. It stands for the missing places of a code shorter than its kernel.
const PADDING: u8 = 0;
/// Column 1 marks the lanes that hold one.
const OCCUPIED: u8 = 1;
const FIRST_FEATURE: usize = 2;
/// A strip sees this many lines, so that a `u8` column needs no bounds check.
pub(super) const WINDOW: usize = 256;

/// The columns in which a code has a bit.
#[derive(Clone, Copy)]
pub(in crate::guessing) struct Features {
    pub(super) places: [u8; Rules::MAX_LENGTH],
    pub(super) copies: [u8; Rules::MAX_LENGTH],
}

impl Features {
    pub fn of(rules: Rules, code: Code) -> Self {
        let column = |row: usize, symbol| (FIRST_FEATURE + row * rules.symbols()) as u8 + symbol;
        let mut features = Self { places: [PADDING; _], copies: [PADDING; _] };
        let mut seen = [0u8; Rules::MAX_SYMBOLS];
        for (place, symbol) in code.symbols().enumerate() {
            let earlier = &mut seen[usize::from(symbol)];
            features.places[place] = column(place, symbol);
            features.copies[place] = column(rules.length() + usize::from(*earlier), symbol);
            *earlier += 1;
        }
        features
    }

    /// Every column in which a code of this length has a bit.
    pub(super) fn columns(&self, length: usize) -> impl Iterator<Item = usize> {
        let own = self.places[..length].iter().chain(&self.copies[..length]);
        own.chain(&[OCCUPIED]).map(|&column| column.into())
    }

    /// For each place, its symbol and how many copies of that come before.
    pub(super) fn letters(&self, rules: Rules) -> impl Iterator<Item = (u8, u8)> {
        let (symbols, length) = (rules.symbols() as u8, rules.length());
        self.copies[..length].iter().map(move |&column| {
            let feature = column - FIRST_FEATURE as u8;
            (feature % symbols, feature / symbols - length as u8)
        })
    }
}

/// Codes in lanes, 512 to a block; a block has one line for each column.
#[derive(Clone)]
pub(in crate::guessing) struct Table {
    pub(super) dispatch: Dispatch,
    /// The index of the winning answer.
    pub(super) win: usize,
    pub(super) length: usize,
    pub(super) columns: usize,
    len: usize,
    lines: Vec<Line>,
}

impl Table {
    pub fn new(rules: Rules, path: VectorPath, codes: &[Features]) -> Self {
        let copies = if rules.allows_repeats() { rules.length() } else { 1 };
        let empty = Self {
            dispatch: Dispatch::new(path, rules.length()),
            win: answer_index(rules.length(), rules.length(), kernel_length(rules.length())),
            length: rules.length(),
            columns: FIRST_FEATURE + (rules.length() + copies) * rules.symbols(),
            len: 0,
            lines: Vec::new(),
        };
        empty.with_codes(codes)
    }

    /// A table of other codes of the same game.
    pub fn with_codes(&self, codes: &[Features]) -> Self {
        let last_block = codes.len().saturating_sub(1) / LINE_LANES;
        let mut lines = vec![Line::default(); last_block * self.columns + WINDOW];
        for (block, codes) in lines.chunks_mut(self.columns).zip(codes.chunks(LINE_LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                code.columns(self.length)
                    .for_each(|column| block[column].0[lane / 64] |= 1 << (lane % 64));
            }
        }
        Self { len: codes.len(), lines, ..*self }
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.lines[..]) as u64
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The table in strips as wide as a register.
    #[inline(always)]
    pub(super) fn strips<V: Lanes>(&self) -> impl Iterator<Item = Strip<'_>> {
        (0..self.len.div_ceil(64 * V::WORDS)).map(|index| {
            let first_word = index * V::WORDS;
            let block = &self.lines[first_word / LINE_WORDS * self.columns..];
            Strip { lines: block.first_chunk().expect("the last block is padded"), first_word }
        })
    }
}

/// One register's worth of lanes in every column.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    lines: &'a [Line; WINDOW],
    /// Where the strip starts among all the table's lanes, in words.
    pub first_word: usize,
}

impl<'a> Strip<'a> {
    /// The strip at the start of these lines.
    #[inline(always)]
    pub fn first_of(lines: &'a [Line; WINDOW]) -> Self {
        Self { lines, first_word: 0 }
    }

    #[inline(always)]
    pub fn column<V: Lanes>(self, column: u8) -> V {
        let word = self.first_word % LINE_WORDS / V::WORDS * V::WORDS;
        V::load(&self.lines[usize::from(column)].0[word..])
    }

    #[inline(always)]
    pub fn occupied<V: Lanes>(self) -> V {
        self.column(OCCUPIED)
    }
}
