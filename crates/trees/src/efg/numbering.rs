//! What a file's numbers stand for. Files nearly always count from 1 with few gaps, so a list
//! serves, and spares a large tree a cache miss at every node.

use rustc_hash::FxHashMap;

/// How many slots of the list there may be for each entry.
const SLACK: usize = 4;

/// A map from the numbers of outcomes or information sets.
#[derive(Default)]
pub struct Numbering<T> {
    low: Vec<Option<T>>,
    high: FxHashMap<u32, T>,
    entries: usize,
}

impl<T: Copy> Numbering<T> {
    pub fn get(&self, number: u32) -> Option<T> {
        let listed = self.low.get(number as usize).copied().flatten();
        listed.or_else(|| self.high.get(&number).copied())
    }

    /// `number` must be new.
    pub fn insert(&mut self, number: u32, value: T) {
        self.entries += 1;
        let slot = number as usize;
        if slot <= SLACK * self.entries {
            self.low.resize(self.low.len().max(slot + 1), None);
            self.low[slot] = Some(value);
        } else {
            self.high.insert(number, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_still_found_when_the_list_has_grown_past_it() {
        let mut numbering = Numbering::default();
        let numbers = [9, u32::MAX, 1, 2, 12, 0];
        numbers.iter().for_each(|&number| numbering.insert(number, number));
        assert_eq!(numbers.map(|number| numbering.get(number)), numbers.map(Some));
        assert_eq!([3, 13].map(|number| numbering.get(number)), [None, None]);
    }
}
