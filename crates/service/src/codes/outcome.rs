//! What a whole strategy achieves, and the files in which it can be kept.

use std::fmt;
use std::path::PathBuf;

use bestplay_engine::guessing::{Game, Position, Tree};
use bestplay_strategies::policies::{SavedTree, tree_to_graphviz};
use serde::{Deserialize, Serialize};

use crate::steps::Setbacks;
use crate::{Error, error, files, reply};

/// Where to write a strategy.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TreeFiles {
    /// As text that `saved` reads; whole games only.
    pub save: Option<PathBuf>,
    /// As a Graphviz graph.
    pub dot: Option<PathBuf>,
}

/// A strategy's results on the candidates of one position.
#[derive(Serialize)]
pub(super) struct Outcome {
    pub game: String,
    pub secrets: usize,
    pub total_guesses: u64,
    worst: usize,
    histogram: Vec<u64>,
    guess: String,
}

impl TreeFiles {
    pub(super) fn check(&self, position: &Position) -> Result<(), Error> {
        if self.save.is_some() && !position.steps().is_empty() {
            return Err(error!(
                Usage,
                "only the strategy of a whole game can be saved; leave the turns out",
                "сохранить можно только стратегию целой игры; уберите ходы",
            ));
        }
        files::check_outputs(None, &[&self.save, &self.dot])
    }

    pub(super) fn write(&self, game: &Game, tree: &Tree, setbacks: &mut Setbacks) {
        setbacks.save(&self.save, || Some(SavedTree::write(game, tree)));
        setbacks.save(&self.dot, || Some(tree_to_graphviz(game, tree)));
    }
}

impl Outcome {
    pub fn new(position: &Position, tree: &Tree) -> Self {
        Self {
            game: position.game().to_string(),
            secrets: position.candidates().len(),
            total_guesses: tree.total_guesses(),
            worst: tree.worst(),
            histogram: tree.histogram(),
            guess: position.game().guess_text(tree.guess()),
        }
    }
}

/// Continues a sentence such as "the total is".
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secrets, total_guesses: total, guess, .. } = self;
        let mean = *total as f64 / *secrets as f64;
        let rows = (1..)
            .zip(&self.histogram)
            .map(|(guesses, found): (u32, _)| vec![guesses.to_string(), found.to_string()]);
        write!(
            f,
            "{total} for {secrets} secrets, a mean of {mean:.4} guesses.\nStart with {guess}.\n\n{}",
            reply::table(&["guesses", "secrets"], rows),
        )
    }
}
