//! Tasks made from a seed: one to practise on, or a test for a class.

use bestplay_exam::generator::{ClassTest, Kind, Mark};
use bestplay_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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

/// A test, its table of answers and its key, as HTML.
#[derive(Serialize, TS)]
pub struct ClassTestPages {
    /// The number that all three show.
    set: u32,
    test: String,
    answers: String,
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
            let mark = typed.map(|text| variant.mark(index, text, context.lang, context.control));
            questions.push(PracticeQuestion {
                id: question.id.to_string(),
                text: context.lang.pick(&english.questions[index], &question.text).clone(),
                check: mark
                    .transpose()?
                    .map(|Mark { is_right, reasons }| PracticeCheck { is_right, reasons }),
            });
        }
        Ok(Practice {
            rules: context.lang.pick(&english.rules, &variant.rules).clone(),
            questions,
            statement: variant.statement(),
        })
    }
}

impl ClassTestRequest {
    /// Makes the variants.
    pub fn run(self, context: &Context) -> Result<ClassTestPages, Error> {
        let kinds = self.kinds.iter().map(|name| built_in(name)).collect::<Result<Vec<_>, _>>()?;
        let test = ClassTest::generate(self.seed, &kinds, self.count, context.control)?;
        Ok(ClassTestPages {
            set: test.set,
            test: test.html(),
            answers: test.answers_html(),
            key: test.key_html(&context.control.subtask())?,
        })
    }
}
