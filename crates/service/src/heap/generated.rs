//! Tasks made from a seed: one to practise on, or a test for a class.

use bestplay_exam::Explanation;
use bestplay_exam::generator::{ClassTest, Kind, Variant};
use bestplay_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::given::{values, words};
use crate::request::built_in;
use crate::{Context, Error};

/// The kinds of task that can be made.
#[derive(Serialize, TS)]
pub struct Kinds {
    kinds: Vec<TaskKind>,
}

#[derive(Serialize, TS)]
struct TaskKind {
    name: &'static str,
    label: String,
}

/// Asks for a task, and for the answers typed so far to be checked.
#[derive(Deserialize)]
pub struct PracticeRequest {
    seed: u32,
    kind: String,
    /// What was typed for each question. A blank one is not checked.
    #[serde(default)]
    answers: Vec<String>,
}

/// A task to practise on.
#[derive(Serialize, TS)]
pub struct Practice {
    rules: Vec<String>,
    questions: Vec<PracticeQuestion>,
    statement: String,
}

#[derive(Serialize, TS)]
struct PracticeQuestion {
    id: String,
    text: String,
    check: Option<PracticeCheck>,
}

#[derive(Serialize, TS)]
struct PracticeCheck {
    is_right: bool,
    reasons: Vec<String>,
}

/// Asks for a test for a class.
#[derive(Deserialize)]
pub struct ClassTestRequest {
    seed: u32,
    count: usize,
    kinds: Vec<String>,
}

/// A test and its key, as HTML.
#[derive(Serialize, TS)]
pub struct ClassTestPages {
    test: String,
    key: String,
}

impl Kinds {
    /// Every kind, labelled in a language.
    pub fn new(lang: Lang) -> Self {
        let describe = |kind: Kind| TaskKind { name: kind.name(), label: kind.label(lang).into() };
        Self { kinds: Kind::ALL.map(describe).into() }
    }
}

impl PracticeRequest {
    /// Makes the task, and checks the answers.
    pub fn run(self, context: &Context) -> Result<Practice, Error> {
        let test = ClassTest::generate(self.seed, &[built_in(&self.kind)?], 1, context.control)?;
        let variant = &test.variants[0];
        // Statements are written in Russian alone, so English gets the rules as understood.
        let english = variant.task.describe(Lang::En);
        let mut questions = Vec::new();
        for (index, question) in variant.questions.iter().enumerate() {
            let typed = self.answers.get(index).filter(|text| !text.trim().is_empty());
            questions.push(PracticeQuestion {
                id: question.id.to_string(),
                text: context.lang.pick(&english.questions[index], &question.text).clone(),
                check: typed.map(|text| check(variant, index, text, context)).transpose()?,
            });
        }
        Ok(Practice {
            rules: context.lang.pick(&english.rules, &variant.rules).clone(),
            questions,
            statement: variant.statement(),
        })
    }
}

fn check(
    variant: &Variant,
    index: usize,
    typed: &str,
    context: &Context,
) -> Result<PracticeCheck, Error> {
    let &Context { lang, control, .. } = context;
    let typed = match values(typed) {
        Ok(typed) => typed,
        Err(error) => {
            return Ok(PracticeCheck {
                is_right: false,
                reasons: vec![error.in_language(lang).to_string()],
            });
        }
    };
    let key = variant.task.check_key(index, &variant.answers[index], &typed, lang, control)?;
    let reasons = if key.is_right {
        variant.proofs(index, lang, control)?.iter().flat_map(why_it_fits).collect()
    } else {
        key.reasons
    };
    Ok(PracticeCheck { is_right: key.is_right, reasons })
}

fn why_it_fits(proof: &Explanation) -> impl Iterator<Item = String> {
    let start = words(&proof.values).join(", ");
    proof.verdicts.iter().map(move |verdict| format!("S = {start}: {}.", verdict.reason))
}

impl ClassTestRequest {
    /// Makes the variants.
    pub fn run(self, context: &Context) -> Result<ClassTestPages, Error> {
        let kinds = self.kinds.iter().map(|name| built_in(name)).collect::<Result<Vec<_>, _>>()?;
        let test = ClassTest::generate(self.seed, &kinds, self.count, context.control)?;
        Ok(ClassTestPages { test: test.html(), key: test.key_html(&context.control.subtask())? })
    }
}
