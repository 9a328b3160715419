//! Errors as the user meets them: a stable code, a message and exit status 2.

use std::fmt::Display;
use std::process::ExitCode;

use bestplay_engine::Stopped;
use serde::Serialize;
use serde_json::json;

use crate::output;

/// The kinds of error. Their names are a contract with scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// An argument is missing, unknown or malformed.
    Usage,
    /// A file, a rule or a position is malformed.
    BadInput,
    /// The answers of a code-guessing game fit no secret.
    Contradiction,
    /// No strategy meets the restrictions.
    NoStrategy,
    /// A sentence of an exam statement was not understood.
    NotUnderstood,
    /// A payoff tree has imperfect information.
    ImperfectInformation,
    /// The work is past a stated limit.
    TooLarge,
    /// The work does not fit in the memory budget.
    OverBudget,
    /// A strategy or a bot failed.
    StrategyFailed,
    /// The user interrupted the work.
    Interrupted,
    /// A file, a folder or a port could not be used.
    Io,
}

/// Why a command could not do its work.
#[derive(Debug, Serialize)]
pub struct Failure {
    code: ErrorCode,
    message: String,
}

impl Failure {
    pub const STATUS: u8 = 2;

    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// Adds what to do about the failure.
    pub fn advise(self, advice: &str) -> Self {
        Self::new(self.code, format_args!("{}; {advice}", self.message))
    }

    pub fn report(&self, json: bool) -> ExitCode {
        output::note(format_args!("error: {}", self.message));
        if json {
            self.print_json();
        }
        ExitCode::from(Self::STATUS)
    }

    fn print_json(&self) {
        // Standard error has the message already, so a failure to repeat it adds nothing.
        let _ = output::json(&json!({ "error": self }));
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::OverBudget { .. } => Self::new(
                ErrorCode::OverBudget,
                format_args!("{stopped}; ask for less or raise --memory"),
            ),
            _ => Self::new(ErrorCode::Interrupted, stopped),
        }
    }
}

/// Prints help, the version, or what is wrong with the arguments.
pub fn report_usage(error: &clap::Error) -> ExitCode {
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    // The arguments did not parse, so the flag is looked for by hand.
    if std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        Failure::new(ErrorCode::Usage, text.trim_start_matches("error: ").trim_end()).print_json();
    }
    ExitCode::from(Failure::STATUS)
}
