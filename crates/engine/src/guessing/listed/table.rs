//! Every answer of a game, one byte each, laid out so that one secret meets many guesses at once.
//!
//! Each guess ranks its own answers, the commonest first, and a cell holds 127 less that rank,
//! wrapped. Guesses take their lanes in order of how many answers they have, the most first.
//!
//! ```text
//!                 strip 0              strip 1        ...  strip 30
//!   block 0       trace crate ...      slant ...
//!     secret 0    64 cells, a Line     a Line
//!     secret 1    a Line               a Line
//!   block 1       strips 31 to 61, again for every secret
//! ```

use std::cmp::Reverse;

use rayon::prelude::*;

use super::batch::{Batch, Tally};
use crate::guessing::Game;
use crate::{Control, Stopped};

pub(super) const STRIP: usize = 64;
/// An odd number, so that the lines of one strip spread over all the sets of a cache.
pub(super) const BLOCK_STRIPS: usize = 31;
const TASK_LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Line(pub [u8; STRIP]);

pub(super) struct Table {
    /// For each lane, its guess and the number of different answers that it can get.
    pub lanes: Vec<(u32, u32)>,
    /// For each guess, its lane.
    pub lane_of: Vec<u32>,
    /// For each guess that is a secret, its row in every block.
    pub row_of: Vec<u32>,
    pub blocks: Vec<Block>,
}

pub(super) struct Block {
    pub strips: usize,
    /// Row after row.
    pub lines: Vec<Line>,
}

impl Table {
    pub fn bytes(game: &Game) -> u64 {
        game.guess_count().next_multiple_of(STRIP) as u64 * game.secret_count() as u64
    }

    pub fn new(game: &Game, control: &Control) -> Result<Self, Stopped> {
        let secrets = Batch::new(game, game.secrets().iter().map(|secret| secret.0).collect());
        let answers = |tally: &mut Tally, guess| {
            control.check()?;
            Ok((guess, tally.count(game, &secrets, guess).sizes.len() as u32))
        };
        let guesses = (0..game.guess_count() as u32).into_par_iter();
        let mut lanes: Vec<_> =
            guesses.map_init(Tally::default, answers).collect::<Result<_, _>>()?;
        lanes.sort_by_key(|&(_, answers)| Reverse(answers));
        let block = |lanes| Block::new(game, &secrets, lanes, control);
        let blocks = lanes.par_chunks(BLOCK_STRIPS * STRIP).map(block).collect::<Result<_, _>>()?;
        let lane_of = places(game, lanes.iter().map(|&(guess, _)| guess));
        Ok(Self { lanes, lane_of, row_of: places(game, secrets.as_ref().iter().copied()), blocks })
    }
}

/// For each guess of the game that is in the list, its place there.
fn places(game: &Game, list: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut places = vec![0; game.guess_count()];
    (0..).zip(list).for_each(|(place, guess)| places[guess as usize] = place);
    places
}

impl Block {
    fn new(
        game: &Game,
        secrets: &Batch,
        lanes: &[(u32, u32)],
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (strips, rows) = (lanes.len().div_ceil(STRIP), secrets.len() as usize);
        let mut lines = vec![Line([0; STRIP]); strips * rows];
        let mut columns = vec![0; STRIP * rows];
        for (strip, lanes) in lanes.chunks(STRIP).enumerate() {
            control.check()?;
            let tasks = lanes.par_chunks(TASK_LANES).zip(columns.par_chunks_mut(TASK_LANES * rows));
            tasks.for_each(|(lanes, columns)| fill_columns(game, secrets, lanes, columns));
            for (row, line) in lines[strip..].iter_mut().step_by(strips).enumerate() {
                let columns = columns.chunks_exact(rows);
                line.0.iter_mut().zip(columns).for_each(|(cell, column)| *cell = column[row]);
            }
        }
        Ok(Self { strips, lines })
    }
}

/// Writes the cells of one guess after those of another.
fn fill_columns(game: &Game, secrets: &Batch, lanes: &[(u32, u32)], columns: &mut [u8]) {
    let (mut tally, mut ranked) = (Tally::default(), Vec::new());
    let mut cells = vec![0; game.answer_count()];
    for (&(guess, _), column) in lanes.iter().zip(columns.chunks_mut(secrets.len() as usize)) {
        let counted = tally.count(game, secrets, guess);
        ranked.clear();
        ranked.extend(counted.sizes.iter().copied().zip(counted.answers.iter().copied()));
        ranked.sort_unstable_by_key(|&(size, _)| Reverse(size));
        for (rank, &(_, answer)) in ranked.iter().enumerate() {
            cells[usize::from(answer)] = 127u8.wrapping_sub(rank.min(255) as u8);
        }
        for (cell, &answer) in column.iter_mut().zip(counted.by_member) {
            *cell = cells[usize::from(answer)];
        }
    }
}
