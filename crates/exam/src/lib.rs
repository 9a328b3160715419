//! Internal to bestplay, with no stable API: heap tasks of the Russian informatics exam.

pub mod generator;
pub mod statement;

mod draft;

pub use draft::{QuestionDraft, TaskDraft};
