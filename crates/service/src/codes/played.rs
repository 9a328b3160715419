//! A game in progress as a person types it, and what to say when its answers contradict.

use bestplay_engine::codes::{History, HistoryError, Plan, Turn};
use bestplay_text::{ErrorCode, Lang, escape, say};
use serde::Deserialize;

use super::contradiction::{Contradiction, Repair};
use super::input;
use super::play::in_words;
use crate::error::Details;
use crate::request::limit_moves;
use crate::{Context, Error};

/// A game and its turns, as a person types them.
#[derive(Clone, Debug, Deserialize)]
pub struct Position {
    /// The game's name, such as `bulls:4x10`.
    pub game: String,
    /// The turns so far, such as `0123=0b1c`.
    #[serde(default)]
    pub turns: Vec<String>,
}

impl Position {
    /// The game of a command that names none.
    pub const DEFAULT_GAME: &str = "bulls:4x10";

    pub(super) fn history(&self, context: &Context) -> Result<History, Error> {
        let rules = input::any_rules(&self.game).map_err(|it| it.with_code(ErrorCode::Usage))?;
        limit_moves(self.turns.len(), Plan::MAX_GUESSES)?;
        let parse = |(number, text): (usize, &String)| {
            rules.parse_turn(text).map_err(|error| {
                let text = escape::excerpt(text);
                Error::caused(ErrorCode::BadInput, error).about(
                    format_args!("turn {number}, {text}"),
                    format_args!("ход {number}, {text}"),
                )
            })
        };
        let turns = (1..).zip(&self.turns).map(parse).collect::<Result<Vec<_>, _>>()?;
        for (text, turn) in
            self.turns.iter().zip(&turns).filter(|(text, _)| Turn::is_bare_pair(text))
        {
            let (text, answer) = (escape::excerpt(text), in_words(turn.feedback, Lang::En));
            context.note(format_args!("{text} is read as {answer}"));
        }
        History::replay(rules, &turns).map_err(|error| match error {
            HistoryError::Contradiction(found) => {
                let contradiction = Contradiction::new(&found, &turns);
                Error::worded(ErrorCode::Contradiction, |lang| {
                    explain(&contradiction, &turns, lang)
                })
                .with_details(Details { contradiction: Some(contradiction), ..Details::default() })
            }
            error => Error::caused(ErrorCode::BadInput, error),
        })
    }
}

fn explain(Contradiction { turn, repairs }: &Contradiction, turns: &[Turn], lang: Lang) -> String {
    let last = turns[turn - 1];
    let mut text = say!(
        lang,
        "no secret fits the answers after turn {turn}, {last}\n",
        "ни один вариант не подходит к ответам после хода {turn}, {last}\n"
    );
    if repairs.is_empty() {
        return text
            + lang.pick(
                "No single correction repairs them: check at least two answers.",
                "Одного исправления мало: проверьте хотя бы два ответа.",
            );
    }
    text += lang
        .pick("Any one of these corrections repairs them:", "Поможет любое из этих исправлений:");
    for Repair { turn, corrected, candidates, .. } in repairs {
        let (given, left) = (turns[turn - 1].feedback, count_candidates(*candidates, lang));
        text += &say!(
            lang,
            "\n  turn {turn}: {corrected} instead of {given} leaves {left}",
            "\n  ход {turn}: {corrected} вместо {given} оставляет {left}"
        );
    }
    text
}

pub(super) fn count_candidates(count: usize, lang: Lang) -> String {
    let noun = lang.plural(
        count as u64,
        ["candidate", "candidates"],
        ["вариант", "варианта", "вариантов"],
    );
    format!("{count} {noun}")
}

/// Whether the last turn found the secret.
pub(super) fn is_won(history: &History) -> bool {
    history.turns().last().is_some_and(|turn| turn.wins())
}
