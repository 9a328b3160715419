//! A solved tree as the page draws it, steps through it and plays it.

use bestplay_engine::tree::solve;
use bestplay_text::ErrorCode;
use bestplay_text::diagram::MAX_NODES;
use bestplay_trees::{Explanation, Game, OFFERS, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, error};

/// A tree's text, or else the inheritance story.
#[derive(Deserialize)]
pub struct ViewRequest {
    /// An outline, a take-or-pass table or an `.efg` file.
    text: Option<String>,
    offers: Option<Vec<[u32; 2]>>,
}

/// The solved tree, and the offers if it is the story.
#[derive(Serialize, TS)]
pub struct TreeView {
    #[serde(flatten)]
    view: View,
    offers: Option<Vec<[u32; 2]>>,
}

impl ViewRequest {
    /// Reads, solves and draws the tree.
    pub fn run(self, context: &Context) -> Result<TreeView, Error> {
        let (game, offers) = match (self.text, self.offers) {
            (Some(_), Some(_)) => return Err(Error::usage("give `text` or `offers`, not both")),
            (Some(text), None) => (Game::read(&text, None)?, None),
            (None, offers) => {
                let offers = offers.unwrap_or_else(|| OFFERS.to_vec());
                let game = Game::inheritance(&offers).map_err(|error| {
                    Error::worded(ErrorCode::BadInput, |lang| error.message(lang))
                });
                (game?, Some(offers))
            }
        };
        let solution = solve(game.tree(), context.control)?;
        let view = Explanation::new(&game, &solution, context.lang).view().map_err(|_| {
            error!(
                TooLarge,
                "The page draws at most {MAX_NODES} nodes; `bestplay tree` solves more.",
                "Страница рисует не больше {MAX_NODES} вершин; такое дерево решит `bestplay tree`.",
            )
        })?;
        Ok(TreeView { view, offers })
    }
}
