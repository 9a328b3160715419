//! Tasks made from a seed: one to practise on, or a test for a class.

use bestplay_exam::Explanation;
use bestplay_exam::generator::{ClassTest, Kind, Variant};
use bestplay_text::Lang;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{values, words};
use crate::api::{Context, built_in};
use crate::error::Error;

#[derive(Deserialize)]
pub struct Practice {
    seed: u32,
    kind: String,
    /// What was typed for each question. A blank one is not checked.
    #[serde(default)]
    answers: Vec<String>,
}

#[derive(Deserialize)]
pub struct Test {
    seed: u32,
    count: usize,
    kinds: Vec<String>,
}

pub fn kinds(lang: Lang) -> Value {
    json!({ "kinds": Kind::ALL.map(|kind| json!({ "name": kind.name(), "label": kind.label(lang) })) })
}

impl Practice {
    pub fn run(self, context: &Context) -> Result<Value, Error> {
        let test = ClassTest::generate(self.seed, &[built_in(&self.kind)?], 1, context.control)?;
        let variant = &test.variants[0];
        // Statements are written in Russian alone, so English gets the rules as understood.
        let english = variant.task.describe(Lang::En);
        let mut questions = Vec::new();
        for (index, question) in variant.questions.iter().enumerate() {
            let typed = self.answers.get(index).filter(|text| !text.trim().is_empty());
            questions.push(json!({
                "id": question.id,
                "text": context.lang.pick(&english.questions[index], &question.text),
                "check": typed.map(|text| check(variant, index, text, context)).transpose()?,
            }));
        }
        Ok(json!({
            "rules": context.lang.pick(&english.rules, &variant.rules),
            "questions": questions,
            "statement": variant.statement(),
        }))
    }
}

fn check(variant: &Variant, index: usize, typed: &str, context: &Context) -> Result<Value, Error> {
    let &Context { lang, control, .. } = context;
    let typed = match values(typed) {
        Ok(typed) => typed,
        Err(error) => return Ok(json!({ "is_right": false, "reasons": [error.message(lang)] })),
    };
    let key = variant.task.check_key(index, &variant.answers[index], &typed, lang, control)?;
    let reasons = if key.is_right {
        variant.proofs(index, lang, control)?.iter().flat_map(why_it_fits).collect()
    } else {
        key.reasons
    };
    Ok(json!({ "is_right": key.is_right, "reasons": reasons }))
}

fn why_it_fits(proof: &Explanation) -> impl Iterator<Item = String> {
    let start = words(&proof.values).join(", ");
    proof.verdicts.iter().map(move |verdict| format!("S = {start}: {}.", verdict.reason))
}

impl Test {
    pub fn run(self, context: &Context) -> Result<Value, Error> {
        let kinds = self.kinds.iter().map(|name| built_in(name)).collect::<Result<Vec<_>, _>>()?;
        let test = ClassTest::generate(self.seed, &kinds, self.count, context.control)?;
        Ok(json!({ "test": test.html(), "key": test.key_html(context.control)? }))
    }
}
