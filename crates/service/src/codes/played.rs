//! A game in progress, as a person types it.

use bestplay_engine::codes::{Plan, Turn};
use bestplay_engine::guessing::{Game, Position, Step};
use bestplay_text::{ErrorCode, Lang, escape};
use serde::{Deserialize, Serialize};

use super::contradiction;
use super::play::in_words;
use crate::request::limit_moves;
use crate::words::Lists;
use crate::{Context, Error, WordsRequest, error};

/// A game and its turns.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Played {
    /// The game's name; `bulls:4x10` if there is none.
    pub game: Option<String>,
    /// The lists of words that it may name, beside the built-in ones.
    pub words: Vec<WordsRequest>,
    /// The turns so far, such as `0123=0b1c`.
    pub turns: Vec<String>,
}

impl Played {
    pub(super) fn position(&self, context: &Context) -> Result<Position, Error> {
        let lists = Lists::load(&self.words, context)?;
        let game =
            self.game.as_deref().map_or_else(|| Ok(Game::default()), |name| lists.game(name))?;
        lists.note_unused(&game, context);
        replay(&game, &self.turns, context)
    }
}

pub(super) fn replay(game: &Game, turns: &[String], context: &Context) -> Result<Position, Error> {
    limit_moves(turns.len(), Plan::MAX_GUESSES)?;
    let read = |(number, text): (usize, &String)| read(game, number, text, context);
    let steps = (1..).zip(turns).map(read).collect::<Result<Vec<_>, _>>()?;
    Position::replay(game, &steps, context.control)
        .map_err(|error| contradiction::refusal(error, game, &steps))
}

fn read(game: &Game, number: usize, text: &str, context: &Context) -> Result<Step, Error> {
    let quoted = escape::excerpt(text);
    let step = game.parse_step(text).map_err(|error| {
        Error::caused(ErrorCode::BadInput, error)
            .about(format_args!("turn {number}, {quoted}"), format_args!("ход {number}, {quoted}"))
    })?;
    if let Some(feedback) = game.feedback(step.answer).filter(|_| Turn::is_bare_pair(text)) {
        context.note(format_args!("{quoted} is read as {}", in_words(feedback, Lang::En)));
    }
    Ok(step)
}

/// Refuses a game that has nothing left to play.
pub(super) fn unfinished(position: Position) -> Result<Position, Error> {
    Some(position).filter(|position| !position.is_won()).ok_or_else(|| {
        error!(
            BadInput,
            "the last turn has won; leave it out", "последний ход выиграл игру; уберите его"
        )
    })
}
