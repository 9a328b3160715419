//! Measuring: each function does one piece of work on all threads and returns its rows. Pieces are
//! run one after another, so that each has the machine to itself while it is timed.

mod chomp;
mod guessers;
mod heaps;
mod matches;
mod replay;
mod sample;
mod stopwatch;

use std::time::Duration;

use bestplay_strategies::guessers::Guesser;
use bestplay_strategies::policies::{AsPolicy, Policy};

use self::stopwatch::Stopwatch;
use crate::rows::six_decimals;
use crate::{Error, TimingRow};

pub use chomp::{ChompMatches, measure_chomp, play_chomp};
pub use guessers::{measure_guesser, measure_policy};
pub use heaps::measure_heaps;
pub use replay::irreproducible_turns;
#[cfg(feature = "native")]
pub(crate) use sample::LastGuess;
pub use sample::{Sample, measure_sample};

/// How strategies and players are measured.
///
/// ```
/// let mut settings = bestplay_harness::Settings::default();
/// settings.repeats = 3;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How often each match is played, and each secret by a strategy that uses the seed: from 1
    /// to [`MAX_REPEATS`](Self::MAX_REPEATS). The default is 10.
    pub repeats: u32,
    /// The source of all randomness. The default is 1.
    pub seed: u32,
    /// Whether to keep a row for every secret in every repeat. The default is not to.
    pub per_secret: bool,
}

impl Settings {
    /// The most repeats.
    pub const MAX_REPEATS: u32 = 10_000;

    /// The most per-secret rows.
    pub const MAX_SECRET_ROWS: u64 = 1 << 20;

    /// How often a guesser plays each secret.
    pub fn repeats_for(&self, guesser: &dyn Guesser) -> u32 {
        self.repeats_of(&AsPolicy(guesser))
    }

    /// How often a policy plays each secret.
    pub fn repeats_of(&self, policy: &dyn Policy) -> u32 {
        if policy.uses_seed() { self.repeats } else { 1 }
    }

    fn validate(&self) -> Result<(), Error> {
        if !(1..=Self::MAX_REPEATS).contains(&self.repeats) {
            return Err(Error::bad_input(format_args!(
                "repeats must be from 1 to {}",
                Self::MAX_REPEATS
            )));
        }
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { repeats: 10, seed: 1, per_secret: false }
    }
}

fn timing(game: &str, strategy: &str, time: Option<Duration>) -> Option<TimingRow> {
    let seconds = six_decimals(time?.as_secs_f64());
    Some(TimingRow { game: game.to_owned(), strategy: strategy.to_owned(), seconds })
}
