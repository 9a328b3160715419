//! A run of many measurements, which goes on when one of them fails.

use std::fmt::Display;

use bestplay_engine::Control;
use bestplay_text::escape;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Context, Error, Pace, error};

/// Counts the steps of a run, and keeps the errors of those that fail.
pub struct Steps<'a> {
    pub context: &'a Context<'a>,
    /// Whether an interrupt only ends the run, and what was measured by then is kept.
    pub keeps_work: bool,
    started: usize,
    count: usize,
    pub setbacks: Setbacks,
}

/// The errors that cost a reply some of its parts. Flattened into it, they are the keys `error`
/// and `errors`.
#[derive(Default)]
pub struct Setbacks(pub Vec<Error>);

impl<'a> Steps<'a> {
    pub fn new(count: usize, context: &'a Context<'a>) -> Self {
        Self { context, keeps_work: false, started: 0, count, setbacks: Setbacks::default() }
    }

    /// The result of one step, or `None` if it failed. Only an interrupt is an error here.
    pub fn take<T, E: Into<Error>>(
        &mut self,
        pace: Pace,
        label: impl Display,
        work: impl FnOnce(&Control) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        if self.keeps_work && self.started > 0 && self.context.control.check().is_err() {
            return Ok(None);
        }
        self.started += 1;
        let label = escape::shorten(&label.to_string(), 36);
        let label = format!("{:>2}/{} {label:<36}", self.started, self.count);
        self.accept(self.context.stage(&label, pace, work))
    }

    /// The same, for a step that was taken elsewhere.
    pub fn accept<T>(&mut self, result: Result<T, impl Into<Error>>) -> Result<Option<T>, Error> {
        let is_interrupted = self.context.control.check().is_err();
        if is_interrupted && self.keeps_work {
            return Ok(result.ok());
        }
        if is_interrupted {
            return Err(error!(
                Interrupted,
                "the run was interrupted; no file was changed", "расчёт прерван; файлы не изменены",
            ));
        }
        Ok(self.setbacks.survive(result))
    }
}

impl Setbacks {
    /// The result of a step whose failure must not cost the whole reply.
    pub fn survive<T>(&mut self, step: Result<T, impl Into<Error>>) -> Option<T> {
        step.map_err(|error| self.0.push(error.into())).ok()
    }
}

impl Serialize for Setbacks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let Some(first) = self.0.first() {
            map.serialize_entry("error", first)?;
            map.serialize_entry("errors", &self.0)?;
        }
        map.end()
    }
}
