//! A task as the page's form holds it: choices that have words, and boxes as they were typed.
//!
//! Each part has a file that fills it from a [`TaskDraft`] and writes it back. What has no words
//! stays a formula, so a form can say whatever a task file can.

mod boxes;
mod completion;
mod ending;
mod guard;
mod moves;
mod question;
mod start;

use bestplay_engine::heap::Move;
use bestplay_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::draft::split_moves;
use crate::task::USUAL_PLAYERS;
use crate::text::Text;
use crate::wording::say;
use crate::{Error, Field, TaskDraft, shorthand};
use boxes::unchosen;
pub use completion::Completion;
use ending::{EndingForm, LastMove};
use moves::MoveForm;
use question::QuestionForm;
use start::StartForm;

/// Everything in the form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// The names of the first and the second player; blank for Petya and Vanya.
    players: [String; 2],
    start: StartForm,
    moves: Vec<MoveForm>,
    end: EndingForm,
    last_move: LastMove,
    /// Used only for an overshoot.
    bust: EndingForm,
    /// Blank, `opponent` or `own`.
    no_repeat: String,
    questions: Vec<QuestionForm>,
    /// The text of a statement that the form does not rest on.
    pub(crate) left_out: Vec<String>,
}

impl Form {
    /// A formula that cannot be read is kept as it is, to be mended in the form.
    fn of_draft(draft: &TaskDraft, players: Option<&[String; 2]>) -> Result<Self, Error> {
        let rules =
            Vec::from_iter(draft.moves.iter().flat_map(|it| split_moves(it)).map(|it| it.1));
        let parsed = Vec::from_iter(rules.iter().flat_map(|it| it.parse::<Move>()));
        let end = Text::of(None, "end", &draft.end).map(|end| {
            shorthand::ending(end, &parsed).ok().flatten().unwrap_or_else(|| end.1.to_owned())
        });
        let bust = Text::of(None, "bust", &draft.bust);
        let last_move = Text::of(None, "last_move", &draft.last_move);
        let last_move = last_move.map(|it| it.choose(&[("wins", false), ("loses", true)]));
        let no_repeat = Text::of(None, "no_repeat", &draft.no_repeat);
        let no_repeat = no_repeat.map(|it| it.choose(&["opponent", "own"].map(|it| (it, it))));
        // Where only the questions have starts, the task takes the first one's.
        let first = draft.questions.first().filter(|_| draft.start.is_none());
        let question = |index| QuestionForm::of_draft(draft, index, players);
        let players = players.filter(|names| **names != USUAL_PLAYERS.map(|it| it[1]));
        Ok(Self {
            players: players.cloned().unwrap_or_default(),
            start: StartForm::of_draft(draft, first),
            moves: rules.into_iter().filter(|it| !it.is_empty()).map(MoveForm::of_text).collect(),
            end: EndingForm::of_text(end.as_deref()),
            last_move: match (last_move.transpose()?, bust) {
                (Some(true), _) => LastMove::Loses,
                (_, Some(_)) => LastMove::Overshoot,
                _ => LastMove::Wins,
            },
            bust: EndingForm { sign: ending::Sign::More, ..EndingForm::default() }.or(bust),
            no_repeat: no_repeat.transpose()?.unwrap_or_default().to_owned(),
            questions: (0..draft.questions.len()).map(question).collect::<Result<_, _>>()?,
            left_out: Vec::new(),
        })
    }

    /// The fields of a task file, or the first box from the top that is empty or wrong.
    pub(crate) fn draft(&self) -> Result<TaskDraft, Error> {
        let field = |key| Field::new(None, key);
        let has_bust = self.last_move == LastMove::Overshoot;
        let in_ending = [self.end.value.as_str(), if has_bust { &self.bust.value } else { "" }];
        let (start, range) = self.start.texts(None, &in_ending)?;
        if self.moves.is_empty() {
            let cause = |lang| say!(lang, "add at least one move", "добавьте хотя бы один ход");
            return Err(Error::bad_input(cause).at(field("moves"), "", 0));
        }
        let rule = |(item, it): (usize, &MoveForm)| it.text(Field { item, ..field("moves") });
        let moves = self.moves.iter().enumerate().map(rule).collect::<Result<_, _>>()?;
        let end = Some(self.end.text(field("end"))?);
        if self.last_move == LastMove::Unchosen {
            return Err(unchosen(field("last_move")));
        }
        let question =
            |(index, it): (usize, &QuestionForm)| it.draft(index, &self.start, &in_ending);
        Ok(TaskDraft {
            start: Some(start),
            range,
            moves,
            end,
            bust: has_bust.then(|| self.bust.text(field("bust"))).transpose()?,
            last_move: (self.last_move == LastMove::Loses).then(|| "loses".to_owned()),
            no_repeat: boxes::filled(&self.no_repeat),
            questions: self.questions.iter().enumerate().map(question).collect::<Result<_, _>>()?,
        })
    }

    pub(crate) fn players(&self) -> [String; 2] {
        [0, 1].map(|it| boxes::filled(&self.players[it]).unwrap_or(USUAL_PLAYERS[it][1].into()))
    }

    /// What the form calls a field.
    pub(crate) fn label(&self, field: Field, lang: Lang) -> String {
        let number = field.item + 1;
        let name = match field.key {
            "start" => say!(lang, "the heaps at the start", "кучи в начале"),
            "range" => say!(lang, "the range", "диапазон"),
            "moves" => say!(lang, "move {number}", "ход {number}"),
            "end" => say!(lang, "the end of the game", "конец игры"),
            "last_move" => say!(lang, "who wins", "кто побеждает"),
            "bust" => say!(lang, "the overshoot", "перебор"),
            "no_repeat" => say!(lang, "the ban", "запрет"),
            "when" => say!(lang, "what is known", "что известно"),
            "of" => say!(lang, "the quantity", "величина"),
            "expect" => say!(lang, "the answer to check", "ответ для проверки"),
            "then" | "order" => say!(lang, "what to write down", "что записать в ответ"),
            _ => say!(lang, "what to find", "что найти"),
        };
        let Some(index) = field.question else {
            let mut letters = name.chars();
            return letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect();
        };
        let id = self.questions[index].id(index);
        say!(lang, "Question {id}, {name}", "Вопрос {id}, {name}")
    }
}
