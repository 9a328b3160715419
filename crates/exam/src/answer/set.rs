//! A set of starts, one bit each.

use bestplay_engine::heap::Starts;
use serde::{Serialize, Serializer};

/// Some of the starts of a family, each named by the values of its unknowns.
///
/// As JSON it is a list of numbers, or of lists where there is not exactly one unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartSet {
    /// Each unknown's least value, and how many values it has.
    axes: Vec<(i64, u64)>,
    bits: Vec<u64>,
}

impl StartSet {
    /// An empty set within closed ranges.
    pub(crate) fn new(starts: &Starts) -> Self {
        let unknowns = starts.unknowns().iter();
        let axes = Vec::from_iter(
            unknowns.map(|it| (it.min, it.max.unwrap_or(it.min).abs_diff(it.min) + 1)),
        );
        let count: u64 = axes.iter().map(|&(_, width)| width).product();
        Self { axes, bits: vec![0; count.div_ceil(64) as usize] }
    }

    /// Adds a start and those that follow it, `count` in all.
    #[inline]
    pub(crate) fn insert(&mut self, values: &[i64], count: u64) {
        let axes = self.axes.iter().zip(values);
        let mut bit = axes.fold(0, |bit, (&(min, width), value)| bit * width + value.abs_diff(min));
        let end = bit + count;
        while bit < end {
            let length = (end - bit).min(64 - bit % 64);
            self.bits[(bit / 64) as usize] |= u64::MAX >> (64 - length) << (bit % 64);
            bit += length;
        }
    }

    /// Whether the family has unknowns. Without any it is one start, which is in the set or not.
    pub fn has_unknowns(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The number of starts.
    pub fn count(&self) -> u64 {
        self.bits.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(self.bits.as_slice()) as u64
    }

    /// The starts in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Vec<i64>> {
        self.set_bits().map(|bit| self.values(bit))
    }

    /// The first and last start of each run in which the last unknown counts up.
    pub fn runs(&self) -> impl Iterator<Item = [Vec<i64>; 2]> {
        let width = self.axes.last().map_or(1, |&(_, width)| width);
        let mut next = 0;
        std::iter::from_fn(move || {
            let first = self.find(next, 0)?;
            let row_end = (first / width + 1) * width;
            next = self.find(first, u64::MAX).map_or(row_end, |gap| gap.min(row_end));
            Some([self.values(first), self.values(next - 1)])
        })
    }

    /// The last unknown of each start; 0 if there is no unknown.
    pub(crate) fn last_values(&self) -> impl Iterator<Item = i64> {
        let (min, width) = self.axes.last().copied().unwrap_or((0, 1));
        self.set_bits().map(move |bit| min + (if bit < width { bit } else { bit % width }) as i64)
    }

    /// The first bit from `from` on that differs from those of `skipped`.
    fn find(&self, from: u64, skipped: u64) -> Option<u64> {
        let mut words = (from / 64..).zip(self.bits.get((from / 64) as usize..)?);
        words.find_map(|(index, word)| {
            let word = (word ^ skipped) & u64::MAX << from.saturating_sub(64 * index);
            (word != 0).then(|| 64 * index + u64::from(word.trailing_zeros()))
        })
    }

    fn set_bits(&self) -> impl Iterator<Item = u64> {
        std::iter::successors(self.find(0, 0), |bit| self.find(bit + 1, 0))
    }

    fn values(&self, mut bit: u64) -> Vec<i64> {
        let mut values = vec![0; self.axes.len()];
        for (value, &(min, width)) in values.iter_mut().zip(&self.axes).rev() {
            *value = min + (bit % width) as i64;
            bit /= width;
        }
        values
    }
}

impl Serialize for StartSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.axes.len() {
            1 => serializer.collect_seq(self.last_values()),
            _ => serializer.collect_seq(self.iter()),
        }
    }
}
