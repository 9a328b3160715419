//! Where to cut a list of guesses whose bounds arrive one by one.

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
    /// Each bound with its guess, whether or not the level has since passed it.
    offered: Vec<(u32, u32)>,
    /// For each bound below the level, how many guesses have it.
    counts: Vec<u32>,
    kept: u64,
    sum_of_bounds: u64,
}

impl Cut {
    pub fn new(wanted: u32, effort: u64) -> Self {
        let level = wanted + LOOK_PAST;
        let (offered, counts) = Default::default();
        Self { wanted, effort, level, lowest: level, offered, counts, kept: 0, sum_of_bounds: 0 }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// Takes a guess whose bound is below the level, and returns the level from then on.
    #[inline]
    pub fn offer(&mut self, bound: u32, guess: u32) -> u32 {
        self.offered.push((bound, guess));
        self.counts.resize(self.counts.len().max(bound as usize + 1), 0);
        self.counts[bound as usize] += 1;
        self.kept += 1;
        self.sum_of_bounds += u64::from(bound);
        self.lowest = self.lowest.min(bound);
        self.lower_to(self.wanted.max(self.lowest));
        while self.level > self.lowest + 1
            && self.kept * u64::from(self.level) - self.sum_of_bounds > self.effort
        {
            let affordable = ((self.effort + self.sum_of_bounds) / self.kept) as u32;
            self.lower_to(affordable.max(self.lowest + 1));
        }
        self.level
    }

    /// The guesses below the level, each after its bound.
    pub fn into_guesses(self) -> impl Iterator<Item = (u32, u32)> {
        self.offered.into_iter().filter(move |&(bound, _)| bound < self.level)
    }

    fn lower_to(&mut self, level: u32) {
        self.level = self.level.min(level);
        while self.counts.len() > self.level as usize
            && let Some(count) = self.counts.pop()
        {
            self.kept -= u64::from(count);
            self.sum_of_bounds -= u64::from(count) * self.counts.len() as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessing::kernels::scramble;

    #[test]
    fn it_keeps_every_guess_below_the_highest_level_that_the_effort_allows() {
        for seed in 0..500 {
            let random = |draw: u64, below: u64| (scramble(seed << 16 | draw) % below) as u32;
            let (wanted, effort) = (random(1000, 80), u64::from(random(1001, 300)));
            let bounds: Vec<_> = (0..60).map(|guess| 30 + random(guess, 40)).collect();
            let mut cut = Cut::new(wanted, effort);
            for (guess, &bound) in (0..).zip(&bounds) {
                if bound < cut.level() {
                    cut.offer(bound, guess);
                }
            }
            let (level, lowest) = (cut.level(), *bounds.iter().min().unwrap());
            let below = (0..).zip(&bounds).filter(|it| *it.1 < level).map(|it| (*it.1, it.0));
            assert!(cut.into_guesses().eq(below), "{seed}");

            let shortfall =
                |level: u32| bounds.iter().map(|&it| level.saturating_sub(it)).sum::<u32>();
            let affordable = (0..=wanted).rfind(|&it| u64::from(shortfall(it)) <= effort).unwrap();
            let expected = match lowest < wanted {
                true => affordable.max(lowest + 1),
                false => lowest.min(wanted + LOOK_PAST),
            };
            assert_eq!(level, expected, "{seed}");
        }
    }
}
