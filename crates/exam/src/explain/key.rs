//! Checking an answer key, and saying why a wrong one is wrong.

use bestplay_engine::Control;
use bestplay_text::Lang;
use serde::Serialize;
use ts_rs::TS;

use super::case::Case;
use crate::selector::Selector;
use crate::task::{Halt, Question};
use crate::wording::{join, say};
use crate::{Answer, Error, Report, Task};

/// The most values of each kind, wrongly present and wrongly absent, that get a reason.
const MAX_REASONS: usize = 3;

/// A key beside the true answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyCheck {
    /// The question's number.
    pub id: String,
    /// The key.
    pub expect: Vec<i64>,
    /// Whether the key is surely the answer. Only in heaps does the order matter.
    pub is_right: bool,
    /// Whether the search went far enough to judge it. If not, it is neither right nor wrong.
    pub decided: bool,
    /// Why it is wrong or cannot be checked, a sentence each.
    pub reasons: Vec<String>,
}

impl KeyCheck {
    /// The verdict as a sentence.
    pub fn verdict(&self, lang: Lang) -> String {
        let key = if self.expect.is_empty() { "—".to_owned() } else { join(&self.expect, " ") };
        match (self.decided, self.is_right) {
            (false, _) => {
                say!(lang, "The key, {key}, cannot be checked.", "Ключ {key} проверить нельзя.")
            }
            (_, true) => say!(lang, "The key, {key}, is right.", "Ключ {key} верен."),
            (_, false) => say!(lang, "The key, {key}, is WRONG.", "Ключ {key} НЕВЕРЕН."),
        }
    }
}

impl Task {
    /// Checks the `expect` of each question, giving `None` for one without.
    pub fn check_keys(
        &self,
        report: &Report,
        lang: Lang,
        control: &Control,
    ) -> Result<Vec<Option<KeyCheck>>, Error> {
        let check = |(index, (question, answer)): (usize, (&Question, &Answer))| {
            question
                .expect
                .as_ref()
                .map(|key| self.check_key(index, answer, key, lang, control))
                .transpose()
        };
        self.questions.iter().zip(&report.answers).enumerate().map(check).collect()
    }

    /// Checks a key against the answer to the question with this index.
    pub fn check_key(
        &self,
        question: usize,
        answer: &Answer,
        key: &[i64],
        lang: Lang,
        control: &Control,
    ) -> Result<KeyCheck, Error> {
        let question = &self.questions[question];
        let (id, expect, decided) = (question.id.clone(), key.to_vec(), answer.decided);
        if let Some(last) = answer.searched_to.filter(|_| !decided) {
            let reasons = vec![say!(
                lang,
                "The search stopped at {last}, and a solution beyond it would change the answer; \
                 give the range an upper bound.",
                "Поиск остановлен на {last}, а решение за этой границей изменило бы ответ; задайте \
                 верхнюю границу диапазона.",
            )];
            return Ok(KeyCheck { id, expect, is_right: false, decided, reasons });
        }
        let mut sorted = key.to_vec();
        sorted.sort_unstable();
        let is_right = match (question.selector, question.then, key) {
            (_, Some(_), _) => answer.values == key,
            (Selector::MinMax, _, &[only]) => answer.values == [only, only],
            _ if question.is_descending => answer.values.iter().rev().eq(&sorted),
            _ => answer.values == sorted,
        };
        let judge = Judge { task: self, question, answer, lang, control };
        let reasons = if is_right { Vec::new() } else { self.attempt(|| judge.reasons(&sorted))? };
        Ok(KeyCheck { id, expect, is_right, decided, reasons })
    }
}

struct Judge<'a> {
    task: &'a Task,
    question: &'a Question,
    answer: &'a Answer,
    lang: Lang,
    control: &'a Control,
}

impl Judge<'_> {
    fn reasons(&self, key: &[i64]) -> Result<Vec<String>, Halt> {
        let (lang, mut values) = (self.lang, self.answer.values.clone());
        values.sort_unstable();
        let mut reasons = Vec::new();
        if self.question.lists_solutions() {
            let extra = key.chunk_by(|a, b| a == b).map(|run| run[0]);
            for value in extra.filter(|it| values.binary_search(it).is_err()).take(MAX_REASONS) {
                reasons.push(self.why_not(value)?);
            }
            let missing = values.chunk_by(|a, b| a == b).map(|run| run[0]);
            for value in missing.filter(|it| key.binary_search(it).is_err()).take(MAX_REASONS) {
                let (name, _, reason) =
                    self.examine(&self.start_with(value).unwrap_or_default())?;
                reasons.push(say!(
                    lang,
                    "{value} is missing. {name}: {reason}.",
                    "Не хватает значения {value}. {name}: {reason}."
                ));
            }
        }
        if reasons.is_empty() {
            let (answer, set) = (self.answer.values_text(lang), self.answer.solutions_text(lang));
            reasons.push(say!(
                lang,
                "The solutions are {set}, so the answer is {answer}.",
                "Подходящие значения: {set}, поэтому ответ: {answer}.",
            ));
        }
        Ok(reasons)
    }

    /// Why a value of the key is not in the answer.
    fn why_not(&self, value: i64) -> Result<String, Halt> {
        let (lang, subject) = (self.lang, self.question.subject());
        if self.start_with(value).is_some() {
            return Ok(say!(
                lang,
                "{subject} = {value} fits, but is not among the values asked for.",
                "{subject} = {value} подходит, но спрашивается не это значение.",
            ));
        }
        if self.question.of.is_some() {
            return Ok(say!(
                lang,
                "No start that fits has {subject} = {value}.",
                "Нет подходящей позиции, в которой {subject} = {value}.",
            ));
        }
        if !self.question.starts.contains(&[value])? {
            return Ok(say!(
                lang,
                "{subject} = {value} is outside the range.",
                "{subject} = {value} вне диапазона."
            ));
        }
        Ok(match self.examine(&[value])? {
            (name, Some(false), reason) => {
                say!(lang, "{name} does not fit: {reason}.", "{name} не подходит: {reason}.")
            }
            (name, ..) => say!(
                lang,
                "{name} may fit, but is not among the values asked for.",
                "{name}, возможно, подходит, но спрашивается не это значение.",
            ),
        })
    }

    /// The first solution that gives this value.
    fn start_with(&self, value: i64) -> Option<Vec<i64>> {
        self.question.starts_with(&self.answer.starts, value).next()
    }

    fn examine(&self, values: &[i64]) -> Result<(String, Option<bool>, String), Halt> {
        let Self { task, question, lang, control, .. } = *self;
        let case = Case::new(task, &question.starts, values, &[question], lang, control)?;
        let verdict = case.verdict(question)?;
        Ok((case.name(), verdict.fits, verdict.reason))
    }
}
