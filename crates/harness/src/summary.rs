//! What the rows come to: the figures that the terminal, the report and the charts share.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::rows::{player_order, strategy_order};
use crate::{CodeRow, HeapRow, MatchRow, Results, SampleRow};

/// The strategy whose row is the proven optimum.
pub(crate) const OPTIMAL: &str = "optimal";

/// A strategy's place among those that played one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// From 1. Equal means share a rank.
    pub rank: usize,
    /// The measurement.
    #[serde(flatten)]
    pub row: &'a CodeRow,
    /// The mean number of guesses.
    pub mean: f64,
    /// How many guesses the mean is above the optimum, if `optimal` played this game.
    pub above_optimum: Option<f64>,
}

/// How one player did over all its matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerRecord {
    /// The player.
    pub player: String,
    /// Its games, moving first or second.
    pub games: u64,
    /// Those that it won.
    pub wins: u64,
    /// Those that were drawn.
    pub draws: u64,
}

impl Standing<'_> {
    /// The header of a ranking for people to read. It may change; scripts should read the CSV.
    pub const COLUMNS: &'static [&'static str] = &[
        "Rank",
        "Strategy",
        "Mean",
        "Std error",
        "Above optimum",
        "Worst",
        "Total",
        "Repeats",
        "Seed",
    ];

    /// This strategy's line under [`COLUMNS`](Self::COLUMNS).
    pub fn cells(&self) -> Vec<String> {
        let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
        vec![
            self.rank.to_string(),
            self.row.strategy.clone(),
            format!("{:.4}", self.mean),
            or_dash(self.row.std_error.map(|error| format!("{error:.4}"))),
            or_dash(self.distance_from_optimum()),
            self.row.worst.to_string(),
            self.row.total_guesses.to_string(),
            self.row.repeats.to_string(),
            self.row.seed.to_string(),
        ]
    }

    /// As a percentage of the optimum: `+0.57%`.
    pub(crate) fn distance_from_optimum(&self) -> Option<String> {
        let excess = self.above_optimum?;
        let sign = if excess > 0.0 { "+" } else { "" };
        Some(format!("{sign}{:.2}%", 100.0 * excess / (self.mean - excess)))
    }
}

impl SampleRow {
    /// The header of a table of samples for people to read. It may change.
    pub const HEADINGS: &[&str] = &[
        "Strategy",
        "Solved",
        "Mean",
        "95% interval",
        "Worst",
        "Invalid",
        "Games",
        "Max guesses",
        "Seed",
    ];

    /// This sample's line under [`HEADINGS`](Self::HEADINGS).
    pub fn cells(&self) -> Vec<String> {
        let interval =
            self.mean_low.zip(self.mean_high).map(|(low, high)| format!("{low:.3} to {high:.3}"));
        let figures = [
            self.mean.map(|mean| format!("{mean:.3}")),
            interval,
            self.worst.map(|it| it.to_string()),
        ];
        let mut cells = vec![self.strategy.clone(), self.share_solved()];
        cells.extend(figures.map(|figure| figure.unwrap_or_else(|| "-".to_owned())));
        cells.extend(
            [self.invalid, self.sample, self.max_guesses, self.seed].map(|it| it.to_string()),
        );
        cells
    }

    /// As a percentage, rounded down so that only all is `100.0%`.
    pub fn share_solved(&self) -> String {
        let thousandths = 1000 * u64::from(self.solved) / u64::from(self.sample.max(1));
        format!("{}.{}%", thousandths / 10, thousandths % 10)
    }
}

impl PlayerRecord {
    /// The header of a table of players for people to read. It may change.
    pub const COLUMNS: &[&str] = &["Player", "Games", "Wins", "Draws", "Win rate"];

    /// This player's line under [`COLUMNS`](Self::COLUMNS).
    pub fn cells(&self) -> Vec<String> {
        let rate = format!("{:.1}%", 100.0 * self.wins as f64 / self.games as f64);
        let counts = [self.games, self.wins, self.draws].map(|count| count.to_string());
        [self.player.clone()].into_iter().chain(counts).chain([rate]).collect()
    }
}

impl Results {
    /// The strategies that played a code game, fewest guesses first.
    pub fn ranking(&self, game: &str) -> Vec<Standing<'_>> {
        let mut rows: Vec<_> = self.codes.iter().filter(|row| row.game == game).collect();
        rows.sort_by(|a, b| {
            let tie_break =
                |row: &CodeRow| (row.strategy != OPTIMAL, row.worst, strategy_order(&row.strategy));
            a.excess_over(b).total_cmp(&0.0).then_with(|| tie_break(a).cmp(&tie_break(b)))
        });
        let optimum = rows.iter().find(|row| row.strategy == OPTIMAL);
        let standing = |&row| Standing {
            rank: 1 + rows.partition_point(|other| other.excess_over(row) < 0.0),
            row,
            mean: row.mean(),
            above_optimum: optimum.map(|optimum| row.excess_over(optimum)),
        };
        rows.iter().map(standing).collect()
    }

    /// The samples of a game: the largest share solved first, and then the fewest guesses.
    pub fn sample_ranking(&self, game: &str) -> Vec<&SampleRow> {
        let mut rows: Vec<_> = self.samples.iter().filter(|row| row.game == game).collect();
        let missed = |row: &SampleRow| 1.0 - f64::from(row.solved) / f64::from(row.sample);
        let mean = |row: &SampleRow| row.mean.unwrap_or(f64::INFINITY);
        rows.sort_by(|a, b| missed(a).total_cmp(&missed(b)).then(mean(a).total_cmp(&mean(b))));
        rows
    }

    /// Each player's record in the matches, strongest player first.
    pub fn player_records(&self) -> Vec<PlayerRecord> {
        player_records(&self.matches)
    }

    pub(crate) fn code_games(&self) -> impl Iterator<Item = &str> {
        self.codes.chunk_by(|a, b| a.game == b.game).map(|rows| &*rows[0].game)
    }

    pub(crate) fn sampled_games(&self) -> impl Iterator<Item = &str> {
        self.samples.chunk_by(|a, b| a.game == b.game).map(|rows| &*rows[0].game)
    }

    /// The strategies that played any of these games, in their own order.
    pub(crate) fn strategies_on(&self, games: &[&str]) -> Vec<&str> {
        let rows = self.codes.iter().filter(|row| games.contains(&&*row.game));
        let mut names: Vec<_> = rows.map(|row| &*row.strategy).collect();
        names.sort_by_cached_key(|name| strategy_order(name));
        names.dedup();
        names
    }

    /// The rows of each heap game.
    pub(crate) fn heap_games(&self) -> impl Iterator<Item = &[HeapRow]> {
        self.heaps.chunk_by(|a, b| a.game == b.game)
    }

    /// The matches of the heap games and those of Chomp, each under its title, if there are any.
    pub(crate) fn match_groups(&self) -> Vec<(&'static str, Vec<&MatchRow>)> {
        let (chomp, heaps) = self.matches.iter().partition(|row| row.game == MatchRow::CHOMP);
        let mut groups: Vec<(_, Vec<_>)> = vec![("Heap games", heaps), ("Chomp", chomp)];
        groups.retain(|(_, rows)| !rows.is_empty());
        groups
    }

    pub(crate) fn seconds(&self, game: &str, strategy: &str) -> Option<f64> {
        let timing = self.timings.iter().find(|row| row.game == game && row.strategy == strategy);
        timing.map(|row| row.seconds)
    }
}

pub(crate) fn player_records<'a>(
    matches: impl IntoIterator<Item = &'a MatchRow>,
) -> Vec<PlayerRecord> {
    let mut records = BTreeMap::<_, PlayerRecord>::new();
    for row in matches {
        for (player, wins) in [(&row.first, row.first_wins), (&row.second, row.second_wins)] {
            let record = records.entry(player_order(player)).or_default();
            record.games += u64::from(row.games);
            record.wins += u64::from(wins);
            record.draws += u64::from(row.draws);
        }
    }
    records.into_iter().map(|((_, player), record)| PlayerRecord { player, ..record }).collect()
}
