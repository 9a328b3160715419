//! The rows about code-guessing games, and the timings.

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::cells::{Cells, name_cell};
use super::names::game_name;
use super::{Row, natural_order, strategy_name, strategy_order};
use crate::statistics::Estimate;
use crate::{Error, Settings};

/// How one strategy did on one game: a row of `codes.csv` or of a baseline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CodeRow {
    /// The game, such as `bulls:4x10`.
    pub game: String,
    /// The strategy, with its parameters.
    pub strategy: String,
    /// How many secrets the game has.
    pub secrets: u32,
    /// How many times each secret was played: 1 for a deterministic strategy.
    pub repeats: u32,
    /// The seed of the run.
    pub seed: u32,
    /// The guesses of all repeats together.
    pub total_guesses: u64,
    /// The standard error of the mean, from the spread between two or more repeats.
    pub std_error: Option<f64>,
    /// The most guesses that any secret took.
    pub worst: u32,
    /// The fingerprint of the lists, in a game of words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
}

/// How many games took one number of guesses: a row of `codes-histogram.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HistogramRow {
    /// The game.
    pub game: String,
    /// The strategy.
    pub strategy: String,
    /// The number of guesses, the winning one included.
    pub guesses: u32,
    /// The games of all repeats that took that many.
    pub games: u64,
}

/// One game against one secret: a row of `codes-secrets.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SecretRow {
    /// The game.
    pub game: String,
    /// The strategy.
    pub strategy: String,
    /// Which repeat this is, from 1.
    pub repeat: u32,
    /// The secret.
    pub secret: String,
    /// The guesses that it took.
    pub guesses: u32,
}

/// How long something took: a row of `timings.csv`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimingRow {
    /// A code game, a heap game, or a box of Chomp boards such as `chomp:16x16`.
    pub game: String,
    /// The strategy, or `solver`.
    pub strategy: String,
    /// Wall-clock time. For a strategy, that of preparing and of playing every secret once.
    pub seconds: f64,
}

impl TimingRow {
    /// What stands in place of a strategy when a game was solved.
    pub(crate) const SOLVER: &str = "solver";
}

impl CodeRow {
    /// How many games were played: every secret in every repeat.
    pub fn games(&self) -> u64 {
        u64::from(self.secrets) * u64::from(self.repeats)
    }

    /// The mean number of guesses.
    pub fn mean(&self) -> f64 {
        self.total_guesses as f64 / self.games() as f64
    }

    /// The 95% t-interval of the mean, from the spread between two or more repeats.
    pub fn interval(&self) -> Option<[f64; 2]> {
        self.estimate().map(Estimate::interval)
    }

    pub(crate) fn estimate(&self) -> Option<Estimate> {
        let std_error = self.std_error.filter(|_| self.repeats > 1)?;
        Some(Estimate { mean: self.mean(), std_error, freedom: f64::from(self.repeats - 1) })
    }

    /// How far the mean is above another row's. Whole numbers are compared, so it is 0 exactly
    /// when the means are equal.
    pub(crate) fn excess_over(&self, other: &Self) -> f64 {
        let scaled = |row: &Self, by: &Self| i128::from(row.total_guesses) * i128::from(by.games());
        let games = self.games() as f64 * other.games() as f64;
        (scaled(self, other) - scaled(other, self)) as f64 / games
    }
}

impl Row for CodeRow {
    const COLUMNS: &[&str] = &[
        "game",
        "strategy",
        "secrets",
        "repeats",
        "seed",
        "total_guesses",
        "mean",
        "std_error",
        "worst",
        "list",
    ];
    const OPTIONAL: &[&str] = &["mean", "std_error", "list"];
    const SPARSE: Option<&str> = Some("list");

    fn key(&self) -> impl Ord + Hash + use<> {
        pair_key(&self.game, &self.strategy)
    }

    fn write(&self) -> Vec<String> {
        vec![
            name_cell(&self.game),
            name_cell(&self.strategy),
            self.secrets.to_string(),
            self.repeats.to_string(),
            self.seed.to_string(),
            self.total_guesses.to_string(),
            format!("{:.6}", self.mean()),
            self.std_error.map(|error| format!("{error:.6}")).unwrap_or_default(),
            self.worst.to_string(),
            self.list.clone().unwrap_or_default(),
        ]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, strategy) = read_pair(cells)?;
        let row = Self {
            game,
            strategy,
            secrets: cells.within("secrets", 1..=u32::MAX)?,
            repeats: cells.within("repeats", 1..=Settings::MAX_REPEATS)?,
            seed: cells.whole("seed")?,
            total_guesses: cells.whole("total_guesses")?,
            std_error: cells.optional("std_error", Cells::decimal)?,
            worst: cells.whole("worst")?,
            list: cells.fingerprint(),
        };
        match row.contradiction_in(cells) {
            Some(cause) => Err(cells.fault(format_args!("this row is impossible: {cause}"))),
            None => Ok(row),
        }
    }
}

impl Row for HistogramRow {
    const COLUMNS: &[&str] = &["game", "strategy", "guesses", "games"];

    fn key(&self) -> impl Ord + Hash + use<> {
        (pair_key(&self.game, &self.strategy), self.guesses)
    }

    fn write(&self) -> Vec<String> {
        let (guesses, games) = (self.guesses.to_string(), self.games.to_string());
        vec![name_cell(&self.game), name_cell(&self.strategy), guesses, games]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        const MAX_GUESSES: u32 = 1000;
        let (game, strategy) = read_pair(cells)?;
        let guesses = cells.within("guesses", 1..=MAX_GUESSES)?;
        Ok(Self { game, strategy, guesses, games: cells.whole("games")? })
    }
}

impl Row for SecretRow {
    const COLUMNS: &[&str] = &["game", "strategy", "repeat", "secret", "guesses"];

    fn key(&self) -> impl Ord + Hash + use<> {
        (pair_key(&self.game, &self.strategy), self.repeat, self.secret.clone())
    }

    fn write(&self) -> Vec<String> {
        let (repeat, guesses) = (self.repeat.to_string(), self.guesses.to_string());
        let [game, strategy, secret] =
            [&self.game, &self.strategy, &self.secret].map(|it| name_cell(it));
        vec![game, strategy, repeat, secret, guesses]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, strategy) = read_pair(cells)?;
        let secret = cells.secret(&game)?;
        let (repeat, guesses) = (cells.whole("repeat")?, cells.whole("guesses")?);
        Ok(Self { game, strategy, repeat, secret, guesses })
    }
}

impl Row for TimingRow {
    const COLUMNS: &[&str] = &["game", "strategy", "seconds"];

    fn key(&self) -> impl Ord + Hash + use<> {
        pair_key(&self.game, &self.strategy)
    }

    fn write(&self) -> Vec<String> {
        vec![name_cell(&self.game), name_cell(&self.strategy), format!("{:.6}", self.seconds)]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, strategy) = read_pair(cells)?;
        Ok(Self { game, strategy, seconds: cells.decimal("seconds")? })
    }
}

pub(super) fn pair_key(game: &str, strategy: &str) -> impl Ord + Hash + use<> {
    (natural_order(game), strategy_order(strategy))
}

pub(super) fn read_pair(cells: &Cells) -> Result<(String, String), Error> {
    Ok((game_name(cells.name("game")?), strategy_name(cells.name("strategy")?)))
}
