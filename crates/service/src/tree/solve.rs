//! Backward induction on a payoff tree of any size, with its reasoning.

use std::fmt;
use std::path::PathBuf;

use bestplay_engine::tree::{self, Equilibrium, Solution, SolveError, Tree};
use bestplay_text::diagram::MAX_NODES;
use bestplay_text::{Lang, file};
use bestplay_trees::{Explanation, Format, Game, MAX_FILE_BYTES};
use serde::{Deserialize, Serialize, Serializer};

use super::json;
use crate::steps::Setbacks;
use crate::{Context, Error, Input, Reply, error, files};

/// The most equilibria that `all` lists, and the most nodes and payoffs that they may have
/// between them.
const MAX_LISTED: usize = 10_000;
const MAX_LISTED_SIZE: usize = 2_000_000;

/// Asks for a tree's equilibria.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TreeRequest {
    /// An outline, a take-or-pass table or an `.efg` file; without one, the inheritance story.
    pub input: Option<Input>,
    /// Whether to list the equilibria.
    pub all: bool,
    /// Where to draw the tree.
    pub svg: Option<PathBuf>,
    /// Where to write the tree in Gambit's format.
    pub export_efg: Option<PathBuf>,
    /// The language of the reasoning, in place of the context's.
    pub lang: Option<Lang>,
}

/// A solution, which borrows its tree: that may have millions of nodes.
pub struct SolvedTree<'a> {
    game: &'a Game,
    solution: &'a Solution<'a>,
    listed: Option<Listed<'a>>,
    lang: Lang,
    setbacks: Setbacks,
}

/// The equilibria that `all` shows.
pub(super) struct Listed<'t> {
    pub equilibria: Vec<Equilibrium<'t>>,
    pub complete: bool,
}

impl TreeRequest {
    /// Solves the tree, writes the files that were asked for, and lends the reply to `show`.
    pub fn run<T>(
        self,
        context: &Context,
        show: impl FnOnce(&SolvedTree) -> T,
    ) -> Result<T, Error> {
        let lang = self.lang.unwrap_or(context.lang);
        self.solve(lang, context, show).map_err(|error| error.in_language(lang))
    }

    fn solve<T>(
        &self,
        lang: Lang,
        context: &Context,
        show: impl FnOnce(&SolvedTree) -> T,
    ) -> Result<T, Error> {
        let path = self.input.as_ref().and_then(Input::path);
        files::check_outputs(path, &[&self.svg, &self.export_efg])?;
        let game = match &self.input {
            Some(input) => Game::read(&input.read(MAX_FILE_BYTES)?, path.and_then(Format::of_path))
                .map_err(|error| Error::from(error).in_file(path))?,
            None => Game::default(),
        };
        let nodes = game.tree().nodes().len();
        if self.svg.is_some() && nodes > MAX_NODES {
            return Err(error!(
                TooLarge,
                "the tree has {nodes} nodes, and a drawing may have at most {MAX_NODES}; drop --svg",
                "вершин в дереве {nodes}, а на рисунке может быть не больше {MAX_NODES}; уберите --svg",
            ));
        }
        let solution = tree::solve(game.tree(), context.control)?;
        let listed = self.all.then(|| list(game.tree(), &solution)).transpose()?;
        let mut solved = SolvedTree {
            game: &game,
            solution: &solution,
            listed,
            lang,
            setbacks: Setbacks::default(),
        };
        let mut setbacks = Setbacks::default();
        setbacks.save(&self.svg, || solved.svg());
        if let Some(path) = &self.export_efg {
            setbacks.survive(file::write_with(path, |out| write!(out, "{}", game.efg())));
        }
        solved.setbacks = setbacks;
        Ok(show(&solved))
    }
}

fn list<'t>(tree: &Tree, solution: &Solution<'t>) -> Result<Listed<'t>, SolveError> {
    let size = tree.nodes().len() * tree.players().len().div_ceil(4);
    let most = (MAX_LISTED_SIZE / size).clamp(1, MAX_LISTED);
    let equilibria: Vec<_> = solution.equilibria().take(most).collect::<Result<_, _>>()?;
    let complete = *solution.count() == (equilibria.len() as i64).into();
    Ok(Listed { equilibria, complete })
}

impl SolvedTree<'_> {
    fn explanation(&self) -> Explanation<'_> {
        Explanation::new(self.game, self.solution, self.lang)
    }
}

impl Reply for SolvedTree<'_> {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }

    fn svg(&self) -> Option<String> {
        self.explanation().diagram().ok().map(|diagram| diagram.svg())
    }
}

impl Serialize for SolvedTree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::Solved::new(self.game, self.solution, self.listed.as_ref(), &self.setbacks)
            .serialize(serializer)
    }
}

impl fmt::Display for SolvedTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let explanation = self.explanation();
        f.write_str(&explanation.report())?;
        if let Some(Listed { equilibria, complete }) = &self.listed {
            for (number, equilibrium) in (1..).zip(equilibria) {
                write!(f, "\n\n{}", explanation.entry(number, equilibrium))?;
            }
            if !complete {
                write!(f, "\n\n{}", explanation.list_is_cut(equilibria.len()))?;
            }
        }
        Ok(())
    }
}
