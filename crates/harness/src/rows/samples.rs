//! The rows about samples: games that were played one by one, against secrets drawn at random.

use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::Row;
use super::cells::{Cells, name_cell};
use super::codes::{pair_key, read_pair};
use crate::{Error, Sample};

/// How one strategy did on a sample of one game: a row of `codes-samples.csv`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SampleRow {
    /// The game.
    pub game: String,
    /// The strategy.
    pub strategy: String,
    /// How many games were finished.
    pub sample: u32,
    /// The seed that drew the secrets.
    pub seed: u32,
    /// The guesses after which a game was unsolved.
    pub max_guesses: u32,
    /// The games in which the secret was found.
    pub solved: u32,
    /// Those in which the strategy failed or made an illegal guess.
    pub invalid: u32,
    /// The mean number of guesses of the solved games, if there are any.
    pub mean: Option<f64>,
    /// The lower end of its 95% t-interval, if two or more were solved.
    pub mean_low: Option<f64>,
    /// The upper end.
    pub mean_high: Option<f64>,
    /// The most guesses that a solved game took.
    pub worst: Option<u32>,
    /// The fingerprint of the lists, in a game of words.
    pub list: Option<String>,
}

/// One game of a sample: a row of `codes-sample-games.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SampleGameRow {
    /// The game.
    pub game: String,
    /// The strategy.
    pub strategy: String,
    /// Its place in the sample, from 1.
    pub number: u32,
    /// The secret.
    pub secret: String,
    /// The legal guesses that were made.
    pub guesses: u32,
    /// How it ended.
    pub outcome: Outcome,
}

/// How a game of a sample ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The secret was found.
    Solved,
    /// The guesses ran out.
    Unsolved,
    /// The strategy failed or made an illegal guess.
    Invalid,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Unsolved => "unsolved",
            Self::Invalid => "invalid",
        })
    }
}

impl Row for SampleRow {
    const COLUMNS: &[&str] = &[
        "game",
        "strategy",
        "sample",
        "seed",
        "max_guesses",
        "solved",
        "invalid",
        "mean",
        "mean_low",
        "mean_high",
        "worst",
        "list",
    ];
    const OPTIONAL: &[&str] = &["list"];

    fn key(&self) -> impl Ord + Hash + use<> {
        pair_key(&self.game, &self.strategy)
    }

    fn write(&self) -> Vec<String> {
        let mut cells = vec![name_cell(&self.game), name_cell(&self.strategy)];
        let counts = [self.sample, self.seed, self.max_guesses, self.solved, self.invalid];
        cells.extend(counts.map(|count| count.to_string()));
        let means =
            [self.mean, self.mean_low, self.mean_high].map(|it| it.map(|it| format!("{it:.6}")));
        let rest = [self.worst.map(|worst| worst.to_string()), self.list.clone()];
        cells.extend(means.into_iter().chain(rest).map(Option::unwrap_or_default));
        cells
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, strategy) = read_pair(cells)?;
        let sample = cells.within("sample", 1..=Sample::MAX_GAMES)?;
        let max_guesses = cells.within("max_guesses", 1..=Sample::MAX_GUESSES)?;
        let solved = cells.within("solved", 0..=sample)?;
        let worst = (solved > 0).then(|| cells.within("worst", 1..=max_guesses)).transpose()?;
        let mean = worst.map(|_| cells.decimal("mean")).transpose()?;
        if mean.zip(worst).is_some_and(|(mean, worst)| !(1.0..=worst.into()).contains(&mean)) {
            return Err(cells.expected("mean", "a number from 1 to the worst case"));
        }
        Ok(Self {
            game,
            strategy,
            sample,
            seed: cells.whole("seed")?,
            max_guesses,
            solved,
            invalid: cells.within("invalid", 0..=sample - solved)?,
            mean,
            mean_low: cells.optional("mean_low", Cells::decimal)?,
            mean_high: cells.optional("mean_high", Cells::decimal)?,
            worst,
            list: cells.fingerprint(),
        })
    }
}

impl Row for SampleGameRow {
    const COLUMNS: &[&str] = &["game", "strategy", "number", "secret", "guesses", "outcome"];

    fn key(&self) -> impl Ord + Hash + use<> {
        (pair_key(&self.game, &self.strategy), self.number)
    }

    fn write(&self) -> Vec<String> {
        let [game, strategy, secret] =
            [&self.game, &self.strategy, &self.secret].map(|it| name_cell(it));
        let [number, guesses] = [self.number, self.guesses].map(|count| count.to_string());
        vec![game, strategy, number, secret, guesses, self.outcome.to_string()]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, strategy) = read_pair(cells)?;
        let is_named = |it: &Outcome| it.to_string().eq_ignore_ascii_case(cells.text("outcome"));
        let outcome =
            [Outcome::Solved, Outcome::Unsolved, Outcome::Invalid].into_iter().find(is_named);
        let outcome =
            outcome.ok_or_else(|| cells.expected("outcome", "solved, unsolved or invalid"))?;
        Ok(Self {
            number: cells.within("number", 1..=Sample::MAX_GAMES)?,
            secret: cells.secret(&game)?,
            guesses: cells
                .within("guesses", (outcome != Outcome::Invalid).into()..=Sample::MAX_GUESSES)?,
            game,
            strategy,
            outcome,
        })
    }
}
