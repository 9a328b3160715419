//! A plan as text: a saved strategy, or a graph.

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Plan, Rules};
use bestplay_engine::guessing::{Game, GameError};

use super::{GuessError, Guesser, SavedError, Situation};
use crate::policies::graphviz::{Node, draw};
use crate::policies::saved::write_lines;
use crate::policies::{Policy, SavedTree};

/// A guesser that replays a saved strategy. Its name is `saved:NAME`.
#[derive(Clone, Debug)]
pub struct Saved {
    rules: Rules,
    tree: SavedTree,
}

impl Saved {
    /// Writes a plan that starts from the beginning of the game.
    pub fn write(rules: &Rules, plan: &Plan) -> String {
        let line = |(secret, _)| plan.play(secret).into_iter().map(|turn| turn.to_string());
        write_lines(&Game::from(*rules), plan.guesses_per_secret().into_iter().map(line))
    }

    /// Reads a strategy and checks that it finds every secret. Lines above the header, blank
    /// lines and lines that begin with `#` are skipped.
    pub fn parse(name: &str, text: &str) -> Result<Self, SavedError> {
        let game = |name: &str| name.parse::<Rules>().map(Game::from).map_err(GameError::Size);
        let tree = SavedTree::parse_with(name, text, game)?;
        Ok(Self { rules: tree.game().rules().expect("the game was made from Rules"), tree })
    }

    /// The game that the strategy plays.
    pub fn rules(&self) -> Rules {
        self.rules
    }
}

impl Guesser for Saved {
    fn name(&self) -> String {
        self.tree.name()
    }

    fn prepare(&self, rules: &Rules, control: &Control) -> Result<(), GuessError> {
        self.tree.prepare(&Game::from(*rules), control)
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        situation.ask(&self.tree)
    }
}

/// Draws guesses as nodes and answers as edges. A guess that may win has a double border.
pub fn to_graphviz(plan: &Plan) -> String {
    draw(plan, &|plan| Node {
        guess: plan.guess().to_string(),
        may_win: plan.may_win(),
        branches: plan.branches().map(|(feedback, next)| (feedback.to_string(), next)).collect(),
    })
}
