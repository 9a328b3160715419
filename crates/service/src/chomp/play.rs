//! Chomp: replays the bites, adds the computer's, and says which bites win from there.

use bestplay_engine::chomp::{Bite, Board, Chomp, Shape};
use bestplay_engine::game::SolveError;
use bestplay_strategies::mix_seed;
use bestplay_strategies::players::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::request::built_in;
use crate::{Context, Error, error};

const MAX_SIDE: u32 = 12;

/// A whole game on the page.
#[derive(Deserialize)]
pub struct PlayRequest {
    rows: u32,
    cols: u32,
    #[serde(default)]
    bites: Vec<(u32, u32)>,
    /// The player that makes the next bite, if a person does not.
    player: Option<String>,
    #[serde(default)]
    seed: u32,
}

/// The game after the computer's bite, if it made one. A bite is `[row, column]`.
#[derive(Serialize, TS)]
pub struct ChompGame {
    bites: Vec<[u32; 2]>,
    /// For each square, row by row, the number of the bite that took it.
    eaten_by: Vec<Vec<Option<usize>>>,
    over: bool,
    winning_moves: Vec<[u32; 2]>,
}

/// A game in progress: the bar before any bite, and after each.
struct Bar {
    shapes: Vec<Shape>,
}

impl PlayRequest {
    /// Replays the bites, and adds the player's.
    pub fn run(self, context: &Context) -> Result<ChompGame, Error> {
        let Self { rows, cols, bites, player, seed } = self;
        let mut bar = Bar::new(rows, cols)?;
        bites.into_iter().try_for_each(|(row, col)| bar.bite(Bite { row, col }))?;

        let game = Chomp::new(bar.shape().clone()).map_err(Error::internal)?;
        let mut position = game.start();
        let solution = game.solve(context.control).map_err(|error| match error {
            SolveError::Stopped(stopped) => stopped.into(),
            error => Error::internal(error),
        })?;
        if let Some(player) = player {
            let seed = mix_seed(seed, bar.shapes.len() as u32);
            if let Ok(Some(next)) = built_in::<Player>(&player)?.choose(&solution, &position, seed)
            {
                bar.shapes.push(solution.game().shape(next));
                position = next;
            }
        }
        let Ok(winning) = solution.winning_moves(&position);
        let winning = winning
            .iter()
            .filter_map(|&next| bite_between(bar.shape(), &solution.game().shape(next)));
        let eaten_in = |row| (1..=cols).map(|col| bar.eaten_by(Bite { row, col })).collect();
        Ok(ChompGame {
            bites: bar
                .shapes
                .windows(2)
                .filter_map(|pair| bite_between(&pair[0], &pair[1]))
                .collect(),
            eaten_by: (1..=rows).map(eaten_in).collect(),
            over: bar.shape().rows() == [1],
            winning_moves: winning.collect(),
        })
    }
}

impl Bar {
    fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        let board = Board::new(rows, cols).ok().filter(|_| rows.max(cols) <= MAX_SIDE);
        let board = board.ok_or_else(|| {
            error!(
                BadInput,
                "Each side of the bar is from 1 to {MAX_SIDE}.",
                "Каждая сторона плитки — от 1 до {MAX_SIDE}.",
            )
        })?;
        Ok(Self { shapes: vec![board.into()] })
    }

    fn shape(&self) -> &Shape {
        &self.shapes[self.shapes.len() - 1]
    }

    fn bite(&mut self, bite: Bite) -> Result<(), Error> {
        let next = self.shape().after(bite).ok_or_else(|| {
            error!(
                BadInput,
                "There is no chocolate to bite at {bite}.", "В клетке {bite} нечего откусить.",
            )
        })?;
        self.shapes.push(next);
        Ok(())
    }

    /// The number of the bite that took a cell, from 1.
    fn eaten_by(&self, cell: Bite) -> Option<usize> {
        self.shapes.iter().position(|shape| !shape.contains(cell))
    }
}

fn bite_between(shape: &Shape, next: &Shape) -> Option<[u32; 2]> {
    shape.bite_to(next).map(|bite| [bite.row, bite.col])
}
