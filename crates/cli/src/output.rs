//! Everything that a command prints. `println!` panics on a closed pipe, so nothing else uses it.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use bestplay_service::{Error, ErrorCode, Refusal, Reply};
use serde::Serialize;

/// How a command ends. Its number is the exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    /// A baseline or an answer key does not hold.
    CheckFailed = 1,
    /// The work, or the part of it that the output names, was refused, failed or was interrupted.
    Failed = 2,
}

/// Prints a reply, and then why parts of it are missing.
pub fn reply(reply: &impl Reply, as_json: bool) -> Result<Status, Error> {
    if as_json { json(reply) } else { line(reply) }?;
    Ok(conclude(reply))
}

/// Prints why parts of a reply are missing, which overrules its verdict.
pub fn conclude(reply: &impl Reply) -> Status {
    for error in reply.errors() {
        refusal(error.clone(), false);
    }
    match (reply.errors(), reply.holds()) {
        ([], true) => Status::Done,
        ([], false) => Status::CheckFailed,
        _ => Status::Failed,
    }
}

/// Prints why a command has no reply.
pub fn refusal(error: Error, as_json: bool) -> Status {
    let error = match error.code() {
        ErrorCode::OverBudget => error
            .advise("ask for less or raise --memory", "упростите задачу или увеличьте --memory"),
        _ => error,
    };
    note(format_args!("error: {error}"));
    if as_json {
        // Standard error has the message already, so a failure to repeat it adds nothing.
        let _ = json(&Refusal { error: &error });
    }
    Status::Failed
}

/// Prints help, the version, or what is wrong with the arguments.
pub fn usage(error: &clap::Error, as_json: bool) -> Status {
    let _ = error.print();
    if !error.use_stderr() {
        return Status::Done;
    }
    if as_json {
        let text = error.to_string();
        let error = Error::usage(text.trim_start_matches("error: ").trim_end());
        let _ = json(&Refusal { error: &error });
    }
    Status::Failed
}

/// Prints a result and a line end on standard output.
pub fn line(text: impl Display) -> Result<(), Error> {
    print(|out| writeln!(out, "{text}"))
}

/// Prints a result as one JSON object.
pub fn json(value: &impl Serialize) -> Result<(), Error> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a warning or a remark on standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader that has seen enough must not change the files written or the exit status.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::caused(
            ErrorCode::Io,
            format_args!("cannot write to standard output: {error}"),
        )),
        _ => Ok(()),
    }
}
