//! A short proof as the table that is drawn on paper: a column for each move, a row for each play.

use serde::Serialize;
use ts_rs::TS;

use super::{Explanation, ProofStep};
use crate::wording::{say, tuple};

/// Longer wins are not written as tables.
const MAX_MOVES: u32 = 2;

/// Every play that follows the winner's strategy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveTable {
    /// The start, and then each player's move in turn.
    pub headings: Vec<String>,
    /// One cell for each heading.
    pub rows: Vec<Vec<MoveCell>>,
}

/// One move in a [`MoveTable`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct MoveCell {
    /// The move and the heaps after it. Empty after the play's end, and where `rows` is 0.
    pub text: String,
    /// Who has won, in a play's last cell.
    pub note: String,
    /// The plays that share the move, from this one down; 0 in all but the first of them.
    pub rows: usize,
}

impl Explanation {
    /// The proof as a table, for a strategy that wins in one or two moves.
    pub fn move_table(&self) -> Option<MoveTable> {
        self.moves_to_win.filter(|&moves| moves <= MAX_MOVES && !self.is_play)?;
        let plies = self.steps.iter().map(|step| step.depth + 1).max()?;
        let mut rows = Vec::new();
        let blank = MoveCell { rows: 1, ..MoveCell::default() };
        // The steps are in reading order, so one that is no deeper than the last begins a play.
        let mut last_depth = usize::MAX;
        for (index, step) in self.steps.iter().enumerate() {
            if step.depth <= last_depth {
                let mut row = vec![MoveCell::default(); step.depth + 1];
                row.resize(plies + 1, blank.clone());
                rows.push(row);
            }
            last_depth = step.depth;
            let below = self.steps[index + 1..].iter().take_while(|it| it.depth > step.depth);
            rows.last_mut()?[step.depth + 1] = MoveCell {
                text: format!("{} → {}", step.label, tuple(&step.heaps)),
                note: step.note.clone(),
                rows: below.filter(|it| !it.note.is_empty()).count().max(1),
            };
        }
        rows[0][0] = MoveCell { text: tuple(&self.start), note: String::new(), rows: rows.len() };
        let first_at = |depth| self.steps.iter().find(|step| step.depth == depth);
        let moves = (0..plies).filter_map(first_at).map(|step| self.heading(step));
        let start = say!(self.lang, "Start", "Исходная позиция");
        Some(MoveTable { headings: [start].into_iter().chain(moves).collect(), rows })
    }

    fn heading(&self, step: &ProofStep) -> String {
        let (player, number) = (&self.players[step.depth % 2], step.depth / 2 + 1);
        let which = match step.is_chosen {
            true => self.lang.pick("by the strategy", "по стратегии"),
            false => self.lang.pick("all moves", "все ходы"),
        };
        say!(self.lang, "{player}, move {number} ({which})", "{player}, {number}-й ход ({which})")
    }
}
