//! Internal to bestplay, with no stable API: heap tasks of the Russian informatics exam.

pub mod generator;
pub mod statement;

mod answer;
mod bench;
mod compile;
mod describe;
mod draft;
mod error;
mod explain;
mod form;
mod pattern;
mod python;
mod selector;
mod shorthand;
mod source;
mod table;
mod task;
mod task_file;
mod text;
mod then;
mod when;
mod wording;

pub use answer::{Answer, Report, StartSet};
pub use bench::BENCH_TASKS;
pub use bestplay_text::ErrorCode;
pub use describe::{Description, FullRange, Trap};
pub use draft::{QuestionDraft, TaskDraft};
pub use error::{Error, Field};
pub use explain::{Explanation, KeyCheck, MoveTable, ProofStep, Verdict};
pub use form::{Completion, Form};
pub use source::Source;
pub use table::{Row, StartResult, Table};
pub use task::Task;
