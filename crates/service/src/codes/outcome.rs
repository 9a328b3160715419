//! What a whole strategy achieves, and the files in which it can be kept.

use std::fmt;
use std::path::PathBuf;

use bestplay_engine::guessing::{Game, Position, Tree};
use bestplay_strategies::policies::{SavedTree, tree_to_graphviz};
use serde::{Deserialize, Serialize};

use crate::steps::Setbacks;
use crate::{Error, error, files, reply};

/// Where to write a strategy.
#[derive(Clone, Default, Serialize, Deserialize)]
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

    /// Says whether every file was written.
    pub(super) fn write(&self, game: &Game, tree: &Tree, setbacks: &mut Setbacks) -> bool {
        let earlier = setbacks.0.len();
        setbacks.save(&self.save, || Some(SavedTree::write(game, tree)));
        setbacks.save(&self.dot, || Some(tree_to_graphviz(game, tree)));
        setbacks.0.len() == earlier
    }

    /// Where an unproven strategy goes: beside a file that exists, since that may hold a better one.
    pub(super) fn sparing_earlier(&self) -> Self {
        let beside = |path: &PathBuf| match path.is_file() {
            true => path.with_added_extension("partial"),
            false => path.clone(),
        };
        Self { save: self.save.as_ref().map(beside), dot: self.dot.as_ref().map(beside) }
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
