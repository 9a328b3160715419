//! A form filled from a text, beside what of that text it does not hold.

use bestplay_text::Lang;
use serde::Serialize;
use ts_rs::TS;

use super::Form;
use super::ending::LastMove;
use crate::statement::{Cause, Part, PassedOver, Refusal};
use crate::{Error, Source, TaskDraft};

/// A form to check or to finish.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Completion {
    /// What was understood.
    pub form: Form,
    /// A refused statement from end to end, cut around its unread sentences.
    pub passages: Vec<Passage>,
    /// What else stood in the way of reading it.
    pub missing: Vec<String>,
}

/// A stretch of a statement.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Passage {
    /// As it was pasted.
    pub text: String,
    /// Why it was not read; `None` if it was.
    pub doubt: Option<String>,
}

impl Completion {
    /// Fills the form from a statement, even a refused one, or from a task file.
    pub fn of_text(text: &str, lang: Lang) -> Result<Self, Error> {
        match Source::read(text) {
            Ok(source) => {
                let form = filled(&source.draft, source.players.as_ref(), &source.passed);
                Ok(form.map_err(|error| source.places.locate(error))?.into())
            }
            Err(error) => match error.refusal() {
                Some(refusal) => Self::of_refusal(text, refusal, lang),
                None => Err(error),
            },
        }
    }

    /// Fills the form from the fields of a task file.
    pub fn of_draft(draft: &TaskDraft) -> Result<Self, Error> {
        Form::of_draft(draft, None).map(Self::from)
    }

    fn of_refusal(text: &str, refusal: &Refusal, lang: Lang) -> Result<Self, Error> {
        let mut form = filled(&refusal.partial, Some(&refusal.players), &refusal.passed_over)?;
        // A default in place of a part that is missing would look as if it had been read.
        let lacks = |part| {
            refusal.causes.iter().any(|it| [Cause::Missing(part), Cause::NoRules].contains(it))
        };
        if lacks(Part::Ending) {
            form.last_move = LastMove::Unchosen;
        }
        if lacks(Part::Start) {
            form.start.heaps.fill(String::new());
        }
        if form.moves.is_empty() {
            form.moves.push(Default::default());
        }
        let (mut passages, mut done) = (Vec::new(), 0);
        for (quote, doubt) in refusal.unread() {
            let (from, to) = (quote.span.start.max(done), quote.span.end.max(done));
            let doubt = Some(doubt.wording(lang).to_owned());
            passages.push(Passage { text: text[done..from].to_owned(), doubt: None });
            passages.push(Passage { text: text[from..to].to_owned(), doubt });
            done = to;
        }
        passages.push(Passage { text: text[done..].to_owned(), doubt: None });
        passages.retain(|passage| !passage.text.is_empty());
        let missing = refusal.causes.iter().filter(|it| !matches!(it, Cause::Sentence(..)));
        Ok(Self { form, passages, missing: missing.map(|it| it.message(lang)).collect() })
    }
}

impl From<Form> for Completion {
    fn from(form: Form) -> Self {
        Self { form, passages: Vec::new(), missing: Vec::new() }
    }
}

fn filled(
    draft: &TaskDraft,
    players: Option<&[String; 2]>,
    passed: &[PassedOver],
) -> Result<Form, Error> {
    let left_out = passed.iter().map(|it| it.quote.text.clone()).collect();
    Ok(Form { left_out, ..Form::of_draft(draft, players)? })
}
