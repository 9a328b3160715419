//! A run of many measurements under one progress bar, which goes on when one of them fails.

use std::fmt::Display;

use bestplay_engine::Control;
use bestplay_harness::{Error, ErrorKind};
use bestplay_text::escape;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::output;
use crate::progress::{self, Clock};

pub struct Steps<'a> {
    bar: &'a ProgressBar,
    control: &'a Control,
    started: usize,
    count: usize,
    errors: Vec<Failure>,
}

/// The errors of the steps that failed.
#[derive(Default)]
pub struct Setbacks(Vec<Failure>);

#[derive(Serialize)]
struct WithErrors<'a, T> {
    #[serde(flatten)]
    object: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Failure>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    errors: &'a [Failure],
}

/// Runs `work`, which takes `count` steps.
pub fn watch<T>(
    count: usize,
    control: &Control,
    work: impl FnOnce(&mut Steps) -> Result<T, Failure>,
) -> Result<(T, Setbacks), Failure> {
    progress::watch("", Clock::Elapsed, control, |bar| {
        let mut steps = Steps { bar, control, started: 0, count, errors: Vec::new() };
        Ok((work(&mut steps)?, Setbacks(steps.errors)))
    })
}

impl Steps<'_> {
    /// The result of one step, or `None` if it failed. Only an interrupt is an error here.
    pub fn take<T>(
        &mut self,
        label: impl Display,
        work: impl FnOnce(&Control) -> Result<T, Error>,
    ) -> Result<Option<T>, Failure> {
        self.started += 1;
        self.control.begin(0);
        let label = escape::shorten(&label.to_string(), 36);
        self.bar.set_prefix(format!("{:>2}/{} {label:<36}", self.started, self.count));
        self.bar.set_message("");
        let result = work(self.control);
        if self.control.check().is_err() {
            let message = "the run was interrupted; no file was changed";
            return Err(Failure::new(ErrorCode::Interrupted, message));
        }
        Ok(result.map_err(|error| self.errors.push(error.into())).ok())
    }
}

impl Setbacks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps the error of a step whose failure must not cost the result, and says if it succeeded.
    pub fn survive(&mut self, step: Result<(), impl Into<Failure>>) -> bool {
        step.map_err(|error| self.0.push(error.into())).is_ok()
    }

    /// Prints a command's result, as `text` or as `object`, and then the errors. If there are
    /// any, they overrule `verdict`.
    pub fn conclude(
        self,
        json: bool,
        text: &str,
        object: impl Serialize,
        verdict: Verdict,
    ) -> Result<Verdict, Failure> {
        let failures = self.0;
        if json {
            output::json(&WithErrors { object, error: failures.first(), errors: &failures })?;
        } else if !text.is_empty() {
            output::line(text)?;
        }
        for failure in &failures {
            failure.report(false);
        }
        Ok(if failures.is_empty() { verdict } else { Verdict::Incomplete })
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let (code, advice) = match error.kind() {
            ErrorKind::TooLarge => (ErrorCode::TooLarge, ""),
            ErrorKind::OverBudget => (ErrorCode::OverBudget, "; ask for less or raise --memory"),
            ErrorKind::Cancelled => (ErrorCode::Interrupted, ""),
            ErrorKind::StrategyFailed => (ErrorCode::StrategyFailed, ""),
            ErrorKind::Io => (ErrorCode::Io, ""),
            _ => (ErrorCode::BadInput, ""),
        };
        Self::new(code, format_args!("{error}{advice}"))
    }
}
