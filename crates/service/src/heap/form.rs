//! For the page: a task as its form holds it, even one that was only partly understood.

use bestplay_exam::Completion;
use serde::Deserialize;

use super::given::Given;
use crate::{Context, Error};

/// Asks for the form, filled from a task.
#[derive(Deserialize)]
pub struct FormRequest {
    task: Given,
}

impl FormRequest {
    /// A statement that is refused fills what it can. A form comes back with all its keys.
    pub fn run(self, context: &Context) -> Result<Completion, Error> {
        Ok(match self.task {
            Given::Text(text) => Completion::of_text(&text, context.lang)?,
            Given::Fields(draft) => Completion::of_draft(&draft)?,
            Given::Form(form) => Completion::from(*form),
        })
    }
}
