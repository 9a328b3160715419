//! A solved tree in sentences and in a drawing, in English or Russian.

mod drawing;
mod names;
mod report;
mod steps;
mod summary;
mod view;

use bestplay_engine::tree::{Equilibrium, Solution};
use bestplay_text::Lang;

use crate::Game;
pub use steps::Step;
pub use view::{NodeView, View};

/// The words for a game and its solution. They follow the solution's first equilibrium.
#[derive(Clone, Copy)]
pub struct Explanation<'a> {
    game: &'a Game,
    solution: &'a Solution<'a>,
    lang: Lang,
}

impl<'a> Explanation<'a> {
    /// `solution` must be that of the game's tree.
    pub fn new(game: &'a Game, solution: &'a Solution<'a>, lang: Lang) -> Self {
        Self { game, solution, lang }
    }

    fn equilibrium(self) -> &'a Equilibrium<'a> {
        self.solution.equilibrium()
    }
}
