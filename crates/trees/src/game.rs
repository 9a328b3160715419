//! A tree with what its file says about it.

use bestplay_engine::tree::Tree;

/// The most players in an outline or a table, where each is looked up by name.
pub(crate) const MAX_PLAYERS: usize = 1000;

/// Which words suit a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Telling {
    Tree,
    TakeOrPass,
    Inheritance,
}

/// A payoff tree as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) tree: Tree,
    pub(crate) telling: Telling,
    pub(crate) title: String,
    pub(crate) comment: String,
    pub(crate) ignored_columns: Vec<String>,
    pub(crate) ignored_from_line: Option<usize>,
}

impl Game {
    pub(crate) fn new(tree: Tree, telling: Telling, title: impl Into<String>) -> Self {
        let title = title.into();
        Self {
            tree,
            telling,
            title,
            comment: String::new(),
            ignored_columns: Vec::new(),
            ignored_from_line: None,
        }
    }

    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The columns of a table that were not taken for players.
    pub fn ignored_columns(&self) -> &[String] {
        &self.ignored_columns
    }

    /// The line at which text begins after the last leaf of an `.efg` file. It is not read.
    pub fn ignored_from_line(&self) -> Option<usize> {
        self.ignored_from_line
    }
}
