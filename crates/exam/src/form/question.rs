//! One question.

use bestplay_engine::heap::Side;
use bestplay_text::escape;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boxes::{filled, formula, mistake, number, unchosen};
use super::start::StartForm;
use crate::selector::Selector;
use crate::text::{Text, word};
use crate::when::{self, Claim, Clause};
use crate::wording::{join, say};
use crate::{Error, Field, QuestionDraft, TaskDraft};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct QuestionForm {
    id: String,
    clauses: Vec<ClauseForm>,
    /// These three are words of a task file, or blank.
    answer: String,
    then: String,
    order: String,
    of: String,
    /// Numbers with spaces between them.
    expect: String,
    /// In place of the task's.
    start: Option<StartForm>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
struct ClauseForm {
    is_second: bool,
    is_negated: bool,
    /// Whether one play is enough, in place of a strategy.
    is_chance: bool,
    /// Blank for a strategy that takes any number of moves.
    moves: String,
}

impl QuestionForm {
    pub fn of_draft(
        draft: &TaskDraft,
        index: usize,
        players: Option<&[String; 2]>,
    ) -> Result<Self, Error> {
        let asked = &draft.questions[index];
        let clauses = when::parse(&asked.when, Field::new(Some(index), "when"), players)?;
        let start = StartForm::of_draft(draft, Some(asked));
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let ending = [&draft.end, &draft.bust].map(|it| it.as_deref().unwrap_or_default());
        let has_values = asked.of.is_some() || start.unknowns(&ending).len() <= 1;
        let answer = Text::of(Some(index), "answer", &asked.answer);
        answer.map(|it| it.choose(Selector::NAMES)).transpose()?;
        let shared =
            StartForm::of_draft(draft, draft.questions.first().filter(|_| draft.start.is_none()));
        Ok(Self {
            id: text(&asked.id),
            clauses: clauses.into_iter().map(ClauseForm::of).collect(),
            answer: word(answer.map_or(if has_values { "all" } else { "count" }, |it| it.1)),
            then: word(&text(&asked.then)),
            order: word(&text(&asked.order)),
            of: text(&asked.of),
            expect: join(asked.expect.iter().flatten(), " "),
            start: (start != shared).then_some(start),
        })
    }

    pub fn id(&self, index: usize) -> String {
        escape::excerpt(&filled(&self.id).unwrap_or_else(|| (index + 1).to_string()))
    }

    pub fn draft(
        &self,
        index: usize,
        shared: &StartForm,
        in_ending: &[&str],
    ) -> Result<QuestionDraft, Error> {
        let field = |key| Field::new(Some(index), key);
        if self.clauses.is_empty() {
            return Err(unchosen(field("when")));
        }
        let clauses = self.clauses.iter().map(|it| it.clause(field("when")));
        let when = join(clauses.collect::<Result<Vec<_>, _>>()?, " and ");
        let own = self.start.as_ref().map(|it| it.texts(Some(index), in_ending)).transpose()?;
        let (start, range) = own.unzip();
        let (id, range) = (filled(&self.id), range.flatten());
        let asked = QuestionDraft { id, when, start, range, ..QuestionDraft::default() };
        let unknowns = self.start.as_ref().unwrap_or(shared).unknowns(in_ending).len();
        if unknowns == 0 {
            // The answer is yes or no, and the form shows no more boxes.
            return Ok(asked);
        }
        let answer = filled(&self.answer).ok_or_else(|| unchosen(field("answer")))?;
        let of = filled(&formula(&self.of));
        if unknowns > 1 && of.is_none() && answer != "count" {
            return Err(mistake(field("of"), |lang| {
                say!(
                    lang,
                    "with several unknowns, say what is asked for, such as K + S",
                    "неизвестных несколько, поэтому укажите, что нужно найти, например K + S",
                )
            }));
        }
        let key = self.expect.split([' ', ',', ';']).filter(|it| !it.is_empty());
        let key: Vec<_> =
            key.map(|it| number(it, i64::MIN, field("expect"))).collect::<Result<_, _>>()?;
        Ok(QuestionDraft {
            answer: Some(answer),
            of,
            then: filled(&self.then),
            order: filled(&self.order),
            expect: Some(key).filter(|key| !key.is_empty()),
            ..asked
        })
    }
}

impl ClauseForm {
    fn of(clause: Clause) -> Self {
        let moves = match clause.claim {
            Claim::Wins => String::new(),
            Claim::WinsIn(moves) | Claim::MayWinIn(moves) => moves.to_string(),
        };
        let (is_second, is_chance) = (clause.winner == Side::Second, clause.is_chance());
        Self { is_second, is_negated: clause.is_negated, is_chance, moves }
    }

    fn clause(&self, field: Field) -> Result<Clause, Error> {
        // Too many moves are refused where the clause is read.
        let moves = || number(&self.moves, 1, field).map(|it| it.try_into().unwrap_or(u32::MAX));
        let claim = match (self.is_chance, filled(&self.moves)) {
            (true, _) => Claim::MayWinIn(moves()?),
            (false, Some(_)) => Claim::WinsIn(moves()?),
            (false, None) => Claim::Wins,
        };
        let winner = if self.is_second { Side::Second } else { Side::First };
        Ok(Clause { is_negated: self.is_negated, winner, claim })
    }
}
