//! Why a start is won or lost, and why it does or does not answer each question.

mod asked;
mod case;
mod key;
mod move_table;
mod proof;
mod render;

use bestplay_engine::Control;
use bestplay_engine::heap::{Expression, Name, Starts};
use bestplay_text::{Lang, escape};
use serde::Serialize;
use ts_rs::TS;

use crate::task::Question;
use crate::wording::{assignment, join, say};
use crate::{Error, Report, StartResult, Task};
use case::Case;
pub use key::KeyCheck;
pub use move_table::MoveTable;
pub use proof::ProofStep;

/// One start, explained in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explanation {
    /// The values of the unknowns.
    pub values: Vec<i64>,
    /// The heaps.
    pub start: Vec<i64>,
    /// Who wins.
    pub winner: StartResult,
    /// The winner's own moves under best play.
    pub moves_to_win: Option<u32>,
    /// That result as a sentence.
    pub summary: String,
    /// Whether the start answers each question that is about it, but for one that `summary` answers.
    pub verdicts: Vec<Verdict>,
    /// The proof in reading order: one move of the winner's and every reply, on to the end.
    pub steps: Vec<ProofStep>,
    /// Whether the steps are one play, which need not be best play, in place of that proof.
    pub is_play: bool,
    /// The names of the first and the second player.
    pub players: [String; 2],
    /// The language of the sentences.
    pub lang: Lang,
}

/// Whether a start satisfies a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Verdict {
    /// The question's number.
    pub id: String,
    /// `None` if the game is too large to tell.
    pub fits: Option<bool>,
    /// Why, or why not.
    pub reason: String,
}

impl Task {
    /// Explains the task's own start with these values of its unknowns.
    pub fn explain(
        &self,
        values: &[i64],
        lang: Lang,
        control: &Control,
    ) -> Result<Explanation, Error> {
        if values.len() != self.starts.unknowns().len() {
            return Err(self.not_a_start(&join(values, ", ")));
        }
        self.explain_in(&self.starts, values, None, lang, control)
    }

    /// Proves that a start of the question with this index fits it, or that it does not. The start
    /// is a text such as `10`, `5, 7` or `K=5, S=7`.
    pub fn explain_question(
        &self,
        question: usize,
        start: &str,
        lang: Lang,
        control: &Control,
    ) -> Result<Explanation, Error> {
        let asked = self.questions.get(question).ok_or_else(|| {
            Error::bad_input(|lang| {
                say!(lang, "the task has no such question", "в задаче нет такого вопроса")
            })
        })?;
        let values = values_in(start, &asked.starts).ok_or_else(|| self.not_a_start(start))?;
        self.explain_in(&asked.starts, &values, Some(asked), lang, control)
    }

    /// The indices of the questions whose answers rest on the start that a text names.
    pub fn answered_by(&self, start: &str, report: &Report) -> Vec<usize> {
        let rests_on_it = |&index: &usize| {
            let values = values_in(start, &self.questions[index].starts);
            values.is_some_and(|it| self.witnesses(index, &report.answers[index]).contains(&it))
        };
        (0..self.questions.len()).filter(rests_on_it).collect()
    }

    /// A start of the question with this index as `K = 5, S = 7`; empty if it has no unknown.
    pub fn start_name(&self, question: usize, values: &[i64]) -> String {
        assignment(&self.questions[question].starts, values)
    }

    /// Whether the question with this index is about the task's own heaps.
    pub fn shares_start(&self, question: usize) -> bool {
        has_same_heaps(&self.questions[question].starts, &self.starts)
    }

    /// Explains each start that a text such as `10`, `5, 7` or `K=5, S=7` names. There are several
    /// where questions have starts of their own.
    pub fn explain_text(
        &self,
        text: &str,
        lang: Lang,
        control: &Control,
    ) -> Result<Vec<Explanation>, Error> {
        let mut families: Vec<&Starts> = Vec::new();
        for starts in self.families() {
            if !families.iter().any(|known| has_same_heaps(known, starts)) {
                families.push(starts);
            }
        }
        let named =
            families.into_iter().filter_map(|starts| Some((starts, values_in(text, starts)?)));
        let explained =
            named.map(|(starts, values)| self.explain_in(starts, &values, None, lang, control));
        let explanations = explained.collect::<Result<Vec<_>, _>>()?;
        if explanations.is_empty() { Err(self.not_a_start(text)) } else { Ok(explanations) }
    }

    fn explain_in(
        &self,
        starts: &Starts,
        values: &[i64],
        asked: Option<&Question>,
        lang: Lang,
        control: &Control,
    ) -> Result<Explanation, Error> {
        let questions =
            Vec::from_iter(self.questions.iter().filter(|it| has_same_heaps(&it.starts, starts)));
        self.attempt(|| {
            let case = Case::new(self, starts, values, &questions, lang, control)?;
            let play = asked.map(|question| asked::play(&case, question)).transpose()?.flatten();
            let is_play = play.is_some();
            let (steps, omitted) = play.map_or_else(|| proof::steps(&case), |it| Ok((it, 0)))?;
            let mut summary = match asked {
                Some(question) => asked::summary(&case, question)?,
                None => format!("{}: {}.", case.name(), case.result()?),
            };
            let is_other = |it: &&&Question| asked.is_none_or(|asked| !std::ptr::eq(asked, **it));
            let verdicts = questions.iter().filter(is_other).map(|it| case.verdict(it));
            if omitted > 0 {
                summary += &say!(
                    lang,
                    " First moves not shown: {omitted}.",
                    " Не показано первых ходов: {omitted}."
                );
            }
            Ok(Explanation {
                values: values.to_vec(),
                start: case.start.heaps().to_vec(),
                winner: case.outcome.into(),
                moves_to_win: case.outcome.and_then(|outcome| outcome.moves_to_win()),
                summary,
                verdicts: verdicts.collect::<Result<_, _>>()?,
                steps,
                is_play,
                players: case.players.clone(),
                lang,
            })
        })
    }

    fn not_a_start(&self, text: &str) -> Error {
        let text = escape::excerpt(text);
        let example = match self.starts.unknowns() {
            [] => join(self.starts.position(&[]).iter().flat_map(|it| it.heaps().to_vec()), ","),
            unknowns => join(unknowns.iter().map(|it| format!("{}={}", it.name, it.min)), ","),
        };
        Error::bad_input(|lang| {
            say!(
                lang,
                "`{text}` does not name a start; write something like {example}",
                "`{text}` не задаёт начальную позицию; напишите, например, {example}",
            )
        })
    }
}

fn has_same_heaps(a: &Starts, b: &Starts) -> bool {
    a.heaps() == b.heaps()
}

/// The values that a text gives the unknowns: by name, in order, or as the heaps themselves.
fn values_in(text: &str, starts: &Starts) -> Option<Vec<i64>> {
    let text = text.replace('=', " = ");
    let words =
        Vec::from_iter(text.split([',', ';', '/', '(', ')', ' ']).filter(|it| !it.is_empty()));
    let unknowns = starts.unknowns();
    if text.contains('=') {
        let named = |name: char| {
            let pair =
                words.chunks_exact(3).find(|it| it[0].eq_ignore_ascii_case(&name.to_string()))?;
            (pair[1] == "=" && words.len() == 3 * unknowns.len()).then(|| pair[2].parse().ok())?
        };
        return unknowns
            .iter()
            .map(|it| named(it.name))
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty());
    }
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    if numbers.len() == unknowns.len() {
        return Some(numbers);
    }
    let heaps = starts.heaps();
    let as_heap = |name: char| {
        numbers
            .get(heaps.iter().position(|it| *it == Expression::Name(Name::Unknown(name)))?)
            .copied()
    };
    let values = unknowns.iter().map(|it| as_heap(it.name)).collect::<Option<Vec<_>>>()?;
    (starts.position(&values).ok()?.heaps() == numbers).then_some(values)
}
