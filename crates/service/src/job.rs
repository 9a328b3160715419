//! Independent parts of an operation, as texts that can travel to other processes and machines.

use std::sync::{Arc, Mutex, PoisonError};

use bestplay_strategies::policies::Policy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bench::BenchJob;
use crate::codes::ProofJob;
use crate::{Context, Error, ErrorCode, Executor, Observer, error};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A part of an operation that needs no other part's result.
#[derive(Serialize, Deserialize)]
pub struct Job {
    version: String,
    part: Part,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Bench(Box<BenchJob>),
    Proof(Box<ProofJob>),
}

/// What comes back: a result with the notes that were made on the way, or a refusal.
#[derive(Serialize, Deserialize)]
struct Returned<T> {
    result: Option<T>,
    #[serde(default)]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<RemoteError>,
}

#[derive(Serialize, Deserialize)]
struct RemoteError {
    code: ErrorCode,
    message: String,
}

#[derive(Default)]
struct Notes(Mutex<Vec<String>>);

impl Observer for Notes {
    fn note(&self, text: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(text.to_owned());
    }
}

impl Job {
    /// Runs a job that an [`Executor`] was given. The executor hands back the text that this
    /// returns, or else the error as a [`Refusal`](crate::Refusal).
    pub fn run(
        text: &str,
        functions: Vec<Arc<dyn Policy>>,
        context: &Context,
    ) -> Result<String, Error> {
        let Self { version, part } = serde_json::from_str(text).map_err(Error::usage)?;
        if version != VERSION {
            return Err(error!(
                Usage,
                "a worker has bestplay {VERSION}, and the job is from {version}",
                "на узле стоит bestplay {VERSION}, а задание — от версии {version}",
            ));
        }
        let notes = Notes::default();
        let context = Context { observer: &notes, executor: None, ..*context };
        match part {
            Part::Bench(job) => returned(job.run(functions, &context)?, &notes),
            Part::Proof(job) => returned(job.run(&context)?, &notes),
        }
    }
}

fn returned(result: impl Serialize, notes: &Notes) -> Result<String, Error> {
    let notes = notes.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
    serde_json::to_string(&Returned { result: Some(result), notes, error: None })
        .map_err(Error::internal)
}

/// Runs the parts on an executor, and gives `finished` each one's index and result as it comes.
pub(crate) fn spread<T: DeserializeOwned>(
    executor: &dyn Executor,
    parts: impl IntoIterator<Item = Part>,
    context: &Context,
    mut finished: impl FnMut(usize, Result<T, Error>) -> Result<(), Error>,
) -> Result<(), Error> {
    let text = |part| serde_json::to_string(&Job { version: VERSION.to_owned(), part });
    let jobs = parts.into_iter().map(text).collect::<Result<_, _>>().map_err(Error::usage)?;
    executor.run(jobs, &mut |index, reply| {
        let Returned { result, notes, error } =
            serde_json::from_str(reply).map_err(Error::internal)?;
        notes.iter().for_each(|note| context.observer.note(note));
        let error = || match error {
            Some(RemoteError { code, message }) => Error::caused(code, message),
            None => Error::internal("a job returned nothing"),
        };
        finished(index, result.ok_or_else(error))
    })
}
