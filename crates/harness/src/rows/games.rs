//! The rows about heap games, Chomp and the matches between players.

use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::cells::{Cells, name_cell};
use super::{Row, natural_order, player_order};
use crate::Error;

/// Who wins a two-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The player who moves first.
    First,
    /// The other player.
    Second,
    /// Neither.
    Draw,
}

/// Best play from one start of a heap game: a row of `heaps.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeapRow {
    /// The name of the game.
    pub game: String,
    /// The heap sizes: `31`, or `(7/31)` for several heaps.
    pub start: String,
    /// Who wins.
    pub winner: Winner,
    /// The winner's own moves, unless it is a draw.
    pub moves_to_win: Option<u32>,
    /// The heap sizes after each move that wins.
    pub winning_moves: Vec<String>,
}

/// One Chomp board: a row of `chomp.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChompRow {
    /// The height of the board.
    pub rows: u32,
    /// Its width.
    pub cols: u32,
    /// The non-empty shapes within it.
    pub positions: u64,
    /// Those on which the player to move loses.
    pub losing_positions: u64,
    /// The row and the column of each winning first bite, from 1.
    pub winning_moves: Vec<(u32, u32)>,
}

/// The games of two players from one start: a row of `matches.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchRow {
    /// The name of a heap game, or `chomp`.
    pub game: String,
    /// The heap sizes, or a board such as `7x4`.
    pub start: String,
    /// The player who moves first.
    pub first: String,
    /// The other player.
    pub second: String,
    /// How many games they played.
    pub games: u32,
    /// How many the first player won.
    pub first_wins: u32,
    /// How many the second player won.
    pub second_wins: u32,
    /// How many ended when a position came up again with the same player to move.
    pub draws: u32,
}

impl MatchRow {
    /// The game of every Chomp match.
    pub(crate) const CHOMP: &str = "chomp";
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Draw => "draw",
        })
    }
}

impl Row for HeapRow {
    const COLUMNS: &[&str] = &["game", "start", "winner", "moves_to_win", "winning_moves"];

    fn key(&self) -> impl Ord + Hash + use<> {
        (natural_order(&self.game), natural_order(&self.start))
    }

    fn write(&self) -> Vec<String> {
        vec![
            name_cell(&self.game),
            name_cell(&self.start),
            self.winner.to_string(),
            self.moves_to_win.map(|moves| moves.to_string()).unwrap_or_default(),
            self.winning_moves.join(" "),
        ]
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let is_named =
            |winner: &Winner| winner.to_string().eq_ignore_ascii_case(cells.text("winner"));
        let winner = [Winner::First, Winner::Second, Winner::Draw].into_iter().find(is_named);
        let winner = winner.ok_or_else(|| cells.expected("winner", "first, second or draw"))?;
        Ok(Self {
            game: cells.name("game")?.to_owned(),
            start: cells.name("start")?.to_owned(),
            winner,
            moves_to_win: (winner != Winner::Draw)
                .then(|| cells.whole("moves_to_win"))
                .transpose()?,
            winning_moves: cells.text("winning_moves").split_whitespace().map(From::from).collect(),
        })
    }
}

impl Row for ChompRow {
    const COLUMNS: &[&str] = &["rows", "cols", "positions", "losing_positions", "winning_moves"];

    fn key(&self) -> impl Ord + Hash + use<> {
        (self.rows, self.cols)
    }

    fn write(&self) -> Vec<String> {
        let counts = [self.rows.into(), self.cols.into(), self.positions, self.losing_positions];
        counts.iter().map(u64::to_string).chain([self.bites()]).collect()
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (rows, cols) =
            (cells.within("rows", 1..=u32::MAX)?, cells.within("cols", 1..=u32::MAX)?);
        let bite = |text: &str| {
            let (row, col) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            let (row, col) = (row.parse().ok()?, col.parse().ok()?);
            ((1..=rows).contains(&row) && (1..=cols).contains(&col)).then_some((row, col))
        };
        let bites: Option<Vec<_>> =
            cells.text("winning_moves").split_whitespace().map(bite).collect();
        // The first player wins every board but the lone poison.
        let bites = bites.filter(|bites| !bites.is_empty() || (rows, cols) == (1, 1));
        Ok(Self {
            rows,
            cols,
            positions: cells.whole("positions")?,
            losing_positions: cells.whole("losing_positions")?,
            winning_moves: bites.ok_or_else(|| {
                cells.expected("winning_moves", "bites of the board, such as r4c3")
            })?,
        })
    }
}

impl ChompRow {
    /// The winning bites as the file has them: `r4c9 r5c6`.
    pub(crate) fn bites(&self) -> String {
        let bites: Vec<_> = self.winning_moves.iter().map(|(r, c)| format!("r{r}c{c}")).collect();
        bites.join(" ")
    }
}

impl Row for MatchRow {
    const COLUMNS: &[&str] =
        &["game", "start", "first", "second", "games", "first_wins", "second_wins", "draws"];

    fn key(&self) -> impl Ord + Hash + use<> {
        let players = [&self.first, &self.second].map(|name| player_order(name));
        (natural_order(&self.game), natural_order(&self.start), players)
    }

    fn write(&self) -> Vec<String> {
        let names =
            [&self.game, &self.start, &self.first, &self.second].map(|name| name_cell(name));
        let counts = [self.games, self.first_wins, self.second_wins, self.draws];
        names.into_iter().chain(counts.map(|count| count.to_string())).collect()
    }

    fn read(cells: &Cells) -> Result<Self, Error> {
        let (game, start) = match (cells.name("game")?, cells.name("start")?) {
            (game, board) if game.eq_ignore_ascii_case(Self::CHOMP) => {
                (game.to_lowercase(), board.to_lowercase())
            }
            (game, heaps) => (game.to_owned(), heaps.to_owned()),
        };
        let games = cells.within("games", 1..=u32::MAX)?;
        let first_wins = cells.within("first_wins", 0..=games)?;
        let second_wins = cells.within("second_wins", 0..=games - first_wins)?;
        let draws = games - first_wins - second_wins;
        Ok(Self {
            game,
            start,
            first: cells.name("first")?.to_lowercase(),
            second: cells.name("second")?.to_lowercase(),
            games,
            first_wins,
            second_wins,
            draws: cells.within("draws", draws..=draws)?,
        })
    }
}
