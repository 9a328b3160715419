//! Filling the table, block by block. Here `None` always means that the table must be abandoned.

use std::ops::Range;

use super::Table;
use super::layout::Row;
use super::line::Line;
use super::score::{self, DRAW, LOST, NO_MOVE, Score};
use crate::game::Game;
use crate::heap::{HeapGame, Limit, MAX_HEAPS, Move, Position};
use crate::{Control, Stopped};

/// The cells solved together: few enough to stay in the fastest cache.
const BLOCK: i64 = 2048;

/// Fills the table and says whether that worked.
pub(super) fn fill(table: &mut Table, game: &HeapGame, control: &Control) -> Result<bool, Stopped> {
    let (heaps, grows, rows) = (table.layout.heaps, table.layout.grows, table.layout.rows.len());
    let in_order = |index, count| if grows { count - 1 - index } else { index };
    control.begin(table.scores.len() as u64);
    let mut least = Vec::new();
    for index in (0..rows).map(|index| in_order(index, rows)) {
        let row = table.layout.rows[index];
        if row.length == 0 {
            continue;
        }
        let sizes = table.layout.sizes_of_row(index);
        let moves = Vec::from_iter(game.rules().iter().flat_map(|rule| {
            rule.choices(heaps).map(move |chosen| RowMove {
                lines: Line::of(rule, &chosen, &sizes[..heaps]),
                rule,
                chosen,
            })
        }));
        let blocks = row.length.div_ceil(BLOCK as usize);
        for block in (0..blocks).map(|block| in_order(block, blocks)) {
            control.check()?;
            let first = row.first + block as i64 * BLOCK;
            let last = row.last().min(first + BLOCK - 1);
            let block = Block { table, game, sizes, row, first, last };
            let Some(has_endings) = block.solve(&moves, &mut least) else { return Ok(false) };
            table.has_endings |= has_endings;
            table.scores[row.cells(first, last)].copy_from_slice(&least);
            control.advance(least.len() as u64);
        }
    }
    Ok(true)
}

/// A move on some heaps, as seen from one row.
struct RowMove<'a> {
    rule: &'a Move,
    chosen: Range<usize>,
    lines: Option<Vec<Line>>,
}

/// The columns `first..=last` of the row that has the heaps `sizes`.
struct Block<'a> {
    table: &'a Table,
    game: &'a HeapGame,
    sizes: [i64; MAX_HEAPS],
    row: Row,
    first: i64,
    last: i64,
}

impl Block<'_> {
    /// Leaves the block's scores in `least`, and says whether the game ends at any of its cells.
    /// Until a cell is solved, `least` holds the least score among the moves seen so far.
    fn solve(&self, moves: &[RowMove], least: &mut Vec<Score>) -> Option<bool> {
        let length = (self.last - self.first + 1) as usize;
        least.clear();
        least.resize(length, NO_MOVE);
        let (mut inner, mut stepwise) = (Vec::new(), Vec::new());
        for row_move in moves {
            let sweep = |line| self.sweep(line, least, &mut inner).is_some();
            if !row_move.lines.as_ref().is_some_and(|lines| lines.iter().all(sweep)) {
                stepwise.push(row_move);
            }
        }
        let layout = &self.table.layout;
        let stretch = layout.stretch(&self.sizes, self.first, self.last);
        let may_end = stretch.is_over(self.game) != Some(false);
        let is_plain = stepwise.is_empty() && !may_end;
        if is_plain && least.iter().fold(true, |all, &score| all & (score == LOST)) {
            least.fill(score::before(LOST));
            return Some(false);
        }
        let mut has_endings = false;
        for step in 0..length {
            let index = if layout.grows { length - 1 - step } else { step };
            let mut score = least[index];
            for &(factor, shift) in &inner {
                if let Some(&next) = least.get((factor * index as i64 + shift) as usize) {
                    score = score.min(next);
                }
            }
            if !is_plain {
                let mut here = Position::plain(self.sizes, layout.heaps);
                here.sizes[layout.heaps - 1] = self.first + index as i64;
                if may_end && let Some(ending) = self.game.ending(&here).ok()? {
                    (least[index], has_endings) = (score::of_ending(ending), true);
                    continue;
                }
                score = score.min(self.follow(&stepwise, &here, index, least)?);
            }
            least[index] = score::before(score);
        }
        Some(has_endings)
    }

    /// Applies a line wherever it leaves the block. If it may land inside, it is added to `inner`
    /// as a map from index to index. `None` asks for the move to be followed cell by cell.
    fn sweep(&self, line: &Line, least: &mut [Score], inner: &mut Vec<(i64, i64)>) -> Option<()> {
        let layout = &self.table.layout;
        let target = layout.row(&line.sizes).unwrap_or_default();
        let (mut from, mut to) = (self.first.max(line.reaching(0)), self.last);
        if line.sizes == self.sizes {
            let advances = |it: i64| line.at(it) != it && (line.at(it) > it) == layout.grows;
            (advances(self.first) && advances(self.last)).then_some(())?;
            if layout.grows {
                from = from.max(line.reaching(self.last + 1));
            } else {
                to = to.min(line.reaching(self.first) - 1);
            }
            if line.at(self.first) <= self.last && line.at(self.last) >= self.first {
                inner.push((line.factor, line.at(self.first) - self.first));
            }
        } else if target.length > 0 && (target.offset > self.row.offset) != layout.grows {
            return None;
        }
        let enters = line.reaching(target.first).max(from).min(to + 1);
        let leaves = line.reaching(target.last() + 1).max(enters).min(to + 1);
        let indices = |from, end| (from - self.first) as usize..(end - self.first) as usize;
        for (from, end) in [(from, enters), (leaves, to + 1)] {
            if from < end {
                let beyond = layout.stretch(&line.sizes, line.at(from), line.at(end - 1));
                let score = score::of_ending(beyond.ending(self.game)?);
                least[indices(from, end)].iter_mut().for_each(|least| *least = score.min(*least));
            }
        }
        if enters < leaves {
            let scores = &self.table.scores[target.cells(line.at(enters), line.at(leaves - 1))];
            let least = &mut least[indices(enters, leaves)];
            match line.factor {
                1 => lower(least, scores.iter()),
                factor => lower(least, scores.iter().step_by(factor as usize)),
            }
        }
        Some(())
    }

    /// The least score among these moves from one cell.
    fn follow(
        &self,
        moves: &[&RowMove],
        here: &Position,
        index: usize,
        block: &[Score],
    ) -> Option<Score> {
        let layout = &self.table.layout;
        let cells = self.row.cells(self.first, self.last);
        let own = cells.start + index;
        let mut least = NO_MOVE;
        for RowMove { rule, chosen, .. } in moves {
            let ks = rule.ks(here.heaps(), chosen.clone()).ok()?;
            if ks.end().saturating_sub(*ks.start()) >= Limit::MovesFromPosition.value() as i64 {
                return None;
            }
            for k in ks {
                let after = rule.apply(&here.sizes, layout.heaps, chosen.clone(), k).ok()?;
                let Some(sizes) = after else { continue };
                least = least.min(match layout.cell(&sizes) {
                    None => score::of_ending(self.game.ending(&Position { sizes, ..*here }).ok()??),
                    // A player who can pass never has to lose.
                    Some(cell) if cell == own => DRAW,
                    Some(cell) if (cell > own) != layout.grows => return None,
                    Some(cell) if cells.contains(&cell) => block[cell - cells.start],
                    Some(cell) => self.table.scores[cell],
                });
            }
        }
        Some(least)
    }
}

fn lower<'a>(least: &mut [Score], scores: impl Iterator<Item = &'a Score>) {
    least.iter_mut().zip(scores).for_each(|(least, &score)| *least = score.min(*least));
}
