//! Answers that fit no secret, and their repairs, as data and in words.

use bestplay_engine::guessing::{Conflict, Correction, Game, PositionError, Step};
use bestplay_text::{ErrorCode, Lang, say};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::error::Details;

/// The first turn that no secret fits, counted from 1, and every single answer that mends it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Contradiction {
    turn: usize,
    repairs: Vec<Repair>,
}

/// Another answer for one turn, and the candidates that it would leave.
#[derive(Clone, Debug, Serialize, TS)]
struct Repair {
    turn: usize,
    // The page has no game without them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "u8")]
    bulls: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "u8")]
    cows: Option<u8>,
    /// The whole turn as it should be written.
    corrected: String,
    candidates: usize,
}

impl Contradiction {
    pub(super) fn new(conflict: &Conflict, game: &Game, steps: &[Step]) -> Self {
        let repair = |&Correction { index, answer, candidates, .. }| Repair {
            turn: index + 1,
            bulls: game.feedback(answer).map(|feedback| feedback.bulls()),
            cows: game.feedback(answer).map(|feedback| feedback.cows()),
            corrected: game.step_text(Step { answer, ..steps[index] }),
            candidates,
        };
        Self {
            turn: conflict.index + 1,
            repairs: conflict.corrections.iter().map(repair).collect(),
        }
    }

    fn explain(&self, game: &Game, steps: &[Step], lang: Lang) -> String {
        let (turn, last) = (self.turn, game.step_text(steps[self.turn - 1]));
        let mut text = say!(
            lang,
            "no secret fits the answers after turn {turn}, {last}\n",
            "ни один вариант не подходит к ответам после хода {turn}, {last}\n",
        );
        text += match self.repairs[..] {
            [] => lang.pick(
                "No single correction repairs them: check at least two answers.",
                "Одного исправления мало: проверьте хотя бы два ответа.",
            ),
            _ => lang.pick(
                "Any one of these corrections repairs them:",
                "Поможет любое из этих исправлений:",
            ),
        };
        for Repair { turn, corrected, candidates, .. } in &self.repairs {
            let given = game.answer_text(steps[turn - 1].answer);
            let left = count_candidates(*candidates, lang);
            text += &say!(
                lang,
                "\n  turn {turn}: {corrected} instead of {given} leaves {left}",
                "\n  ход {turn}: {corrected} вместо {given} оставляет {left}",
            );
        }
        text
    }
}

/// Why these turns are no game.
pub(super) fn refusal(error: PositionError, game: &Game, steps: &[Step]) -> Error {
    match error {
        PositionError::Conflict(conflict) => {
            let found = Contradiction::new(&conflict, game, steps);
            Error::worded(ErrorCode::Contradiction, |lang| found.explain(game, steps, lang))
                .with_details(Details { contradiction: Some(found), ..Details::default() })
        }
        PositionError::Stopped(stopped) => stopped.into(),
        error => Error::caused(ErrorCode::BadInput, error),
    }
}

pub(super) fn count_candidates(count: usize, lang: Lang) -> String {
    let russian = ["вариант", "варианта", "вариантов"];
    format!("{count} {}", lang.plural(count as u64, ["candidate", "candidates"], russian))
}
