//! One side of a contrast: a row of every secret or a sample, with the games behind it.

use std::collections::{BTreeMap, HashMap};

use bestplay_strategies::policies::BuiltIn;
use serde::Serialize;

use crate::statistics::Estimate;
use crate::{CodeRow, Outcome, Results, SampleGameRow, SampleRow};

/// How one strategy did on one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Measurement {
    /// Against every secret.
    Whole {
        /// Its row of `codes.csv`.
        #[serde(flatten)]
        row: CodeRow,
        /// The mean number of guesses.
        mean: f64,
    },
    /// Against a sample.
    Sampled(SampleRow),
}

impl Measurement {
    /// The game.
    pub fn game(&self) -> &str {
        self.names().0
    }

    /// The strategy.
    pub fn strategy(&self) -> &str {
        self.names().1
    }

    /// The fingerprint of the lists, in a game of words.
    pub fn list(&self) -> Option<&str> {
        self.names().2
    }

    /// The mean number of guesses, unless a sample solved nothing.
    pub fn mean(&self) -> Option<f64> {
        match self {
            Self::Whole { mean, .. } => Some(*mean),
            Self::Sampled(row) => row.mean,
        }
    }

    /// The most guesses that a solved game took.
    pub fn worst(&self) -> Option<u32> {
        match self {
            Self::Whole { row, .. } => Some(row.worst),
            Self::Sampled(row) => row.worst,
        }
    }

    /// Its row, if it is a sample.
    pub fn sample(&self) -> Option<&SampleRow> {
        match self {
            Self::Whole { .. } => None,
            Self::Sampled(row) => Some(row),
        }
    }

    /// Whether no chance is in it. A bot that ran one repeat is taken to ignore the seed.
    pub fn is_exact(&self) -> bool {
        let uses_seed = BuiltIn::named(self.strategy()).is_some_and(|entry| entry.uses_seed);
        matches!(self, Self::Whole { row, .. } if row.repeats == 1 && !uses_seed)
    }

    fn names(&self) -> (&str, &str, Option<&str>) {
        match self {
            Self::Whole { row: CodeRow { game, strategy, list, .. }, .. }
            | Self::Sampled(SampleRow { game, strategy, list, .. }) => {
                (game, strategy, list.as_deref())
            }
        }
    }
}

pub struct Side<'a> {
    pub measurement: Measurement,
    results: &'a Results,
}

impl<'a> Side<'a> {
    pub fn all(results: &'a Results) -> Vec<Self> {
        let whole = results
            .codes
            .iter()
            .map(|row| Measurement::Whole { row: row.clone(), mean: row.mean() });
        let sampled = results.samples.iter().cloned().map(Measurement::Sampled);
        whole.chain(sampled).map(|measurement| Self { measurement, results }).collect()
    }

    pub fn estimate(&self) -> Option<Estimate> {
        match &self.measurement {
            Measurement::Whole { mean, .. } if self.measurement.is_exact() => {
                Some(Estimate::exact(*mean))
            }
            Measurement::Whole { row, .. } => row.estimate(),
            Measurement::Sampled(_) => {
                Estimate::of_games(&Vec::from_iter(self.games().filter_map(solved_in)))
            }
        }
    }

    /// For samples of the same secrets, the other's guesses less this one's in each game that both
    /// solved. Pairing takes the luck of the draw out of the difference.
    pub fn differences_to(&self, other: &Self) -> Option<Vec<f64>> {
        let own: HashMap<_, _> = self.games().map(|row| (row.number, row)).collect();
        let pairs: Vec<_> =
            other.games().filter_map(|row| Some((*own.get(&row.number)?, row))).collect();
        let is_same_draw = self.measurement.sample()?.seed == other.measurement.sample()?.seed;
        let difference = |&(old, new): &(_, _)| Some(solved_in(new)? - solved_in(old)?);
        (is_same_draw && !pairs.is_empty()).then(|| pairs.iter().filter_map(difference).collect())
    }

    /// Each number of guesses with its share of the games. Those not solved have `u32::MAX`.
    pub fn shares(&self) -> Vec<(u32, f64)> {
        let mut counts = BTreeMap::<_, f64>::new();
        for row in self.games() {
            let guesses = if row.outcome == Outcome::Solved { row.guesses } else { u32::MAX };
            *counts.entry(guesses).or_default() += 1.0;
        }
        let histogram =
            self.results.histogram.iter().filter(|_| self.measurement.sample().is_none());
        let own = histogram.filter(|row| self.is_of(&row.game, &row.strategy) && row.games > 0);
        counts.extend(own.map(|row| (row.guesses, row.games as f64)));
        let games: f64 = counts.values().sum();
        counts.into_iter().map(|(guesses, count)| (guesses, count / games)).collect()
    }

    fn games(&self) -> impl Iterator<Item = &'a SampleGameRow> {
        let games = self.measurement.sample().map_or(&[][..], |_| &self.results.sample_games);
        games.iter().filter(|row| self.is_of(&row.game, &row.strategy))
    }

    fn is_of(&self, game: &str, strategy: &str) -> bool {
        (game, strategy) == (self.measurement.game(), self.measurement.strategy())
    }
}

fn solved_in(row: &SampleGameRow) -> Option<f64> {
    (row.outcome == Outcome::Solved).then_some(row.guesses.into())
}
