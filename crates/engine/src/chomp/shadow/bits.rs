//! Bitmaps with one bit a shape, kept in whole cache lines.

use super::lanes::{Lanes, words, words_mut};

pub(super) const LINE_BITS: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u64; LINE_BITS / 64]);

impl Line {
    pub const EMPTY: Self = Self([0; _]);
    pub const FULL: Self = Self([u64::MAX; _]);
}

#[inline(always)]
pub(super) fn set(lines: &mut [Line], bit: usize) {
    words_mut(lines)[bit / 64] |= 1 << (bit % 64);
}

/// The 64 bits that begin at `bit`. Those past the end are arbitrary.
#[inline(always)]
pub(super) fn window(lines: &[Line], bit: usize) -> u64 {
    let words = words(lines);
    let next = words[(bit / 64 + 1).min(words.len() - 1)];
    ((u128::from(next) << 64 | u128::from(words[bit / 64])) >> (bit % 64)) as u64
}

/// The first clear bit from `start` on.
#[inline(always)]
pub(super) fn next_clear(lanes: impl Lanes, lines: &[Line], start: usize) -> Option<usize> {
    let words = words(lines);
    let mut word = start / 64;
    let mut bits = words.get(word)? | !(u64::MAX << (start % 64));
    if bits == u64::MAX {
        let mut line = start / LINE_BITS;
        let mut full = lanes.full_words(lanes.load(&lines[line])) | u8::MAX >> (7 - word % 8);
        while full == u8::MAX {
            line += 1;
            full = lanes.full_words(lanes.load(lines.get(line)?));
        }
        word = line * 8 + full.trailing_ones() as usize;
        bits = words[word];
    }
    Some(word * 64 + bits.trailing_ones() as usize)
}

/// ORs `other` into `marked`, and says whether any bit is still clear.
#[inline(always)]
pub(super) fn unite(lanes: impl Lanes, marked: &mut [Line], other: &[Line]) -> bool {
    let mut full = u8::MAX;
    for (marked, other) in marked.iter_mut().zip(other) {
        let both = lanes.or(lanes.load(marked), lanes.load(other));
        full &= lanes.full_words(both);
        *marked = lanes.store(both);
    }
    full != u8::MAX
}

/// Writes the OR of several bitmaps to `marked`, and says whether any bit is still clear.
#[inline(always)]
pub(super) fn gather(lanes: impl Lanes, marked: &mut [Line], sources: &[&[Line]]) -> bool {
    let mut full = u8::MAX;
    for (line, marked) in marked.iter_mut().enumerate() {
        let mut all = lanes.load(&Line::EMPTY);
        for source in sources {
            all = lanes.or(all, lanes.load(&source[line]));
        }
        full &= lanes.full_words(all);
        *marked = lanes.store(all);
    }
    full != u8::MAX
}

/// Copies the `len` bits at `from` to `to`, further on. It may spoil the rest of the last line.
#[inline(always)]
pub(super) fn copy_forward(lines: &mut [Line], from: usize, to: usize, len: usize) {
    if from.is_multiple_of(LINE_BITS) && to.is_multiple_of(LINE_BITS) {
        lines.copy_within(from / LINE_BITS..(from + len).div_ceil(LINE_BITS), to / LINE_BITS);
        return;
    }
    let (first, kept) = (to / 64, to % 64);
    let head = window(lines, from) << kept;
    let word = &mut words_mut(lines)[first];
    *word = *word & !(u64::MAX << kept) | head;
    for word in first + 1..(to + len).div_ceil(64) {
        words_mut(lines)[word] = window(lines, word * 64 - (to - from));
    }
}

/// Sets every bit from `end` to the end of its line, and returns where the next line begins.
#[inline(always)]
pub(super) fn pad(lines: &mut [Line], end: usize) -> usize {
    if let used @ 1.. = end % LINE_BITS {
        for (index, word) in lines[end / LINE_BITS].0.iter_mut().enumerate() {
            *word |= u64::MAX.unbounded_shl(used.saturating_sub(index * 64) as u32);
        }
    }
    end.next_multiple_of(LINE_BITS)
}

/// A leaf of `len` clear bits, padded.
pub(super) fn blank(len: usize) -> Vec<Line> {
    let mut lines = vec![Line::EMPTY; len.div_ceil(LINE_BITS)];
    pad(&mut lines, len);
    lines
}
