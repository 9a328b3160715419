//! One strategy, built in or not, at one position of one game.

use std::sync::Arc;

use bestplay_engine::guessing::{Game, Position, Tree};
use bestplay_harness::Settings;
use bestplay_strategies::policies::{Policy, play_tree};
use bestplay_text::escape;

use super::Choice;
use super::played::{replay, unfinished};
use crate::selection::{Selection, distinct};
use crate::{Context, Error, Pace, SelectionRequest, error};

pub(super) struct Contender {
    pub position: Position,
    pub policy: Arc<dyn Policy>,
    pub seed: u32,
}

impl Contender {
    /// The one strategy that the request must name, at the start of its game.
    pub fn named(request: &SelectionRequest, context: &Context) -> Result<Self, Error> {
        Self::new(request, &[], context, |_| {
            Err(error!(
                Usage,
                "name a strategy with --strategy, --bot or --saved",
                "укажите стратегию: --strategy, --bot или --saved",
            ))
        })
    }

    /// The strategy that the request names, or else the default of a hint, after some turns.
    pub fn after(
        turns: &[String],
        request: &SelectionRequest,
        context: &Context,
    ) -> Result<Self, Error> {
        Self::new(request, turns, context, |position| {
            Ok(Choice::Quick.recipe(position).to_string())
        })
    }

    fn new(
        request: &SelectionRequest,
        turns: &[String],
        context: &Context,
        unnamed: impl FnOnce(&Position) -> Result<String, Error>,
    ) -> Result<Self, Error> {
        if request.repeats.is_some() {
            context.note("one repeat is played here; its seed chooses which");
        }
        let selection = Selection::new(request, context)?;
        let outsiders = || selection.outsiders.iter();
        let games = selection.games.iter().chain(outsiders().flat_map(|it| &it.games));
        let names = selection.strategies.iter().chain(outsiders().map(|it| &it.name));
        let (games, names) = (distinct(games), distinct(names));
        if games.len() > 1 || names.len() > 1 {
            return Err(error!(
                Usage,
                "this takes one game and one strategy", "здесь нужна одна игра и одна стратегия",
            ));
        }
        let game = games.first().map_or_else(Game::default, |&game| game.clone());
        selection.lists.note_unused(&game, context);
        let position = unfinished(replay(&game, turns, context)?)?;
        let name = names.first().map_or_else(|| unnamed(&position), |&name| Ok(name.clone()))?;
        let pair = (game, name);
        let policy = context.stage("preparing", Pace::Even, |it| selection.policy(&pair, it))?;
        Ok(Self { position, policy, seed: selection.settings(Settings::default()).seed })
    }

    /// Its first repeat against every secret.
    pub fn play(&self, context: &Context) -> Result<Tree, Error> {
        let (game, name) = (self.position.game(), self.policy.name());
        let tree = context.stage("playing", Pace::Uneven, |control| {
            control.begin(game.secret_count() as u64);
            play_tree(&*self.policy, game, self.seed, 0, control)
        });
        let name = escape::line(&name);
        tree.map_err(|error| Error::from(error).about(&name, &name))
    }
}
