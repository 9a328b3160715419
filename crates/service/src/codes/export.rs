//! Any strategy's whole tree, as text or as a graph.

use std::fmt;

use bestplay_strategies::policies::SavedTree;
use bestplay_text::escape;
use serde::{Deserialize, Serialize};

use super::contender::Contender;
use super::outcome::{Outcome, TreeFiles};
use crate::steps::Setbacks;
use crate::{Context, Error, Reply, SelectionRequest};

/// Asks for a strategy to be played against every secret and written down.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExportRequest {
    /// One game and one strategy.
    pub selection: SelectionRequest,
    /// Where to write it. With no file, its text is in the reply.
    pub files: TreeFiles,
}

/// What the strategy achieves.
#[derive(Serialize)]
pub struct Exported {
    strategy: String,
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<String>,
    #[serde(flatten)]
    setbacks: Setbacks,
}

impl ExportRequest {
    /// Plays and writes.
    pub fn run(self, context: &Context) -> Result<Exported, Error> {
        let contender = Contender::named(&self.selection, context)?;
        self.files.check(&contender.position)?;
        let (tree, game) = (contender.play(context)?, contender.position.game());
        let mut setbacks = Setbacks::default();
        self.files.write(game, &tree, &mut setbacks);
        let has_no_file = self.files.save.is_none() && self.files.dot.is_none();
        Ok(Exported {
            strategy: contender.policy.name(),
            outcome: Outcome::new(&contender.position, &tree),
            saved: has_no_file.then(|| SavedTree::write(game, &tree)),
            setbacks,
        })
    }
}

impl Reply for Exported {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl fmt::Display for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { strategy, outcome, .. } = self;
        match &self.saved {
            Some(text) => f.write_str(text.trim_end()),
            None => {
                write!(f, "{}: the total of {} is {outcome}", outcome.game, escape::line(strategy))
            }
        }
    }
}
