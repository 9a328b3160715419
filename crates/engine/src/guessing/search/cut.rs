//! Where to cut a list of guesses whose bounds arrive one by one.

use std::collections::BinaryHeap;

/// How far past its limit a scan still looks for the least bound, which comes nearly free.
const LOOK_PAST: u32 = 24;

/// Keeps the guesses whose bounds are below a level, which only ever falls.
///
/// Refuting a guess takes about as long as its bound is short of the level. The level is the
/// highest, up to the one wanted, at which those shortfalls add up to no more than the effort; but
/// it keeps the lowest guesses if they are below the one wanted, and else it is their bound.
pub(super) struct Cut {
    wanted: u32,
    effort: u64,
    level: u32,
    lowest: u32,
    /// Each bound below the level, with its guess.
    kept: BinaryHeap<(u32, u32)>,
    sum_of_bounds: u64,
}

impl Cut {
    pub fn new(wanted: u32, effort: u64) -> Self {
        let level = wanted + LOOK_PAST;
        Self { wanted, effort, level, lowest: level, kept: BinaryHeap::new(), sum_of_bounds: 0 }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// Takes a guess whose bound is below the level, and returns the level from then on.
    #[inline]
    pub fn offer(&mut self, bound: u32, guess: u32) -> u32 {
        self.kept.push((bound, guess));
        self.sum_of_bounds += u64::from(bound);
        self.lowest = self.lowest.min(bound);
        self.lower_to(self.wanted.max(self.lowest));
        while self.level > self.lowest + 1 {
            let count = self.kept.len() as u64;
            if count * u64::from(self.level) - self.sum_of_bounds <= self.effort {
                break;
            }
            let affordable = ((self.effort + self.sum_of_bounds) / count) as u32;
            self.lower_to(affordable.max(self.lowest + 1));
        }
        self.level
    }

    /// The guesses below the level, each after its bound.
    pub fn into_guesses(self) -> impl Iterator<Item = (u32, u32)> {
        self.kept.into_iter()
    }

    fn lower_to(&mut self, level: u32) {
        self.level = self.level.min(level);
        while let Some(&(bound, _)) = self.kept.peek().filter(|it| it.0 >= self.level) {
            self.sum_of_bounds -= u64::from(bound);
            self.kept.pop();
        }
    }
}
