//! What is said about one board or position, in words and in JSON.

use std::fmt;

use bestplay_engine::chomp::{Bite, Board, BoardReport, Shape};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::drawing;

pub struct Answer {
    subject: Subject,
    pub bites: Vec<Bite>,
    grundy: Option<u32>,
    /// Whether the second method agreed, if it was asked.
    pub confirmed: Option<bool>,
}

enum Subject {
    Board { board: Board, positions: u64, losing: u64 },
    Position(Shape),
}

impl Answer {
    pub fn of_board(report: BoardReport, grundy: Option<u32>) -> Self {
        let BoardReport { board, positions, losing_positions: losing, winning_bites, .. } = report;
        let subject = Subject::Board { board, positions, losing };
        Self { subject, bites: winning_bites, grundy, confirmed: None }
    }

    pub fn of_position(shape: Shape, bites: Vec<Bite>, grundy: Option<u32>) -> Self {
        Self { subject: Subject::Position(shape), bites, grundy, confirmed: None }
    }

    pub fn shape(&self) -> Shape {
        match &self.subject {
            Subject::Board { board, .. } => Shape::from(*board),
            Subject::Position(shape) => shape.clone(),
        }
    }

    /// The names of a board's [`cells`](Self::cells).
    pub fn columns(with_grundy: bool) -> Vec<String> {
        let columns = ["rows", "cols", "positions", "losing_positions"].into_iter();
        let columns = columns.chain(with_grundy.then_some("grundy")).chain(["winning_moves"]);
        columns.map(String::from).collect()
    }

    /// The answer as a row of a table. No cell needs quoting in CSV.
    pub fn cells(&self) -> Vec<String> {
        let mut numbers = Vec::new();
        if let Subject::Board { board, positions, losing } = self.subject {
            numbers.extend([board.rows().into(), board.cols().into(), positions, losing]);
        }
        numbers.extend(self.grundy.map(u64::from));
        let bites: Vec<_> = self.bites.iter().map(Bite::to_string).collect();
        numbers.iter().map(u64::to_string).chain([bites.join(" ")]).collect()
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let winner = if self.bites.is_empty() { "second" } else { "first" };
        match &self.subject {
            Subject::Board { board, positions, losing } => {
                map.serialize_entry("rows", &board.rows())?;
                map.serialize_entry("cols", &board.cols())?;
                map.serialize_entry("winner", winner)?;
                map.serialize_entry("positions", positions)?;
                map.serialize_entry("losing_positions", losing)?;
            }
            Subject::Position(shape) => {
                map.serialize_entry("shape", shape.rows())?;
                map.serialize_entry("winner", winner)?;
            }
        }
        let bites: Vec<_> = self.bites.iter().map(|bite| [bite.row, bite.col]).collect();
        map.serialize_entry("winning_moves", &bites)?;
        if let Some(grundy) = self.grundy {
            map.serialize_entry("grundy", &grundy)?;
        }
        if let Some(confirmed) = self.confirmed {
            map.serialize_entry("confirmed", &confirmed)?;
        }
        map.end()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = if self.bites.is_empty() { "loses, with no winning bite" } else { "wins" };
        match &self.subject {
            Subject::Board { board, .. } => write!(f, "{board}: the first player {result}.")?,
            Subject::Position(shape) => write!(f, "{shape}: the player to move {result}.")?,
        }
        for Bite { row, col } in &self.bites {
            write!(f, "\nWinning bite: row {row}, column {col}")?;
        }
        match self.confirmed {
            Some(true) if self.bites.is_empty() => write!(f, "\nThere is no bite to confirm.")?,
            Some(true) => write!(f, "\nConfirmed by the plain sieve.")?,
            Some(false) => write!(f, "\nThe plain sieve DISAGREES. Please report this as a bug.")?,
            None => {}
        }
        if let Some(grundy) = self.grundy {
            write!(f, "\nSprague-Grundy value: {grundy}")?;
        }
        if let Subject::Board { positions, losing, .. } = self.subject {
            write!(f, "\nPositions within the board: {positions}, of which {losing} losing")?;
        }
        write!(f, "\n\n{}", drawing::draw(&self.shape(), &self.bites))
    }
}
