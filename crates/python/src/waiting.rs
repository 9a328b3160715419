//! The calling thread while an operation runs: it shows progress, hears Ctrl-C and runs errands.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bestplay_engine::VectorPath;
use bestplay_service::{Context, Control, Error, Executor, Refusal, machine};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errand::{Caller, Errand};
use crate::function::Function;
use crate::operations;
use crate::situation::Situation;

const REFRESH: Duration = Duration::from_millis(100);

/// What `bestplay._call.Host` lends to an operation.
#[derive(FromPyObject)]
struct Lent<'py> {
    /// Each with its recorded name.
    functions: Vec<(String, Bound<'py, PyAny>)>,
    has_executor: bool,
    jobs: Option<usize>,
    memory: Option<u64>,
}

struct Waiting<'py> {
    host: Bound<'py, PyAny>,
    functions: Vec<(String, Bound<'py, PyAny>)>,
    control: Control,
    shown: Instant,
}

/// Runs an operation on a request in JSON, and returns its outcome or its error in JSON.
#[pyfunction]
pub fn call(operation: String, request: String, host: Bound<'_, PyAny>) -> PyResult<String> {
    VectorPath::from_env().map_err(|error| PyValueError::new_err(error.to_string()))?;
    let Lent { functions, has_executor, jobs, memory } = host.extract()?;
    // Not the global pool: `part_sizes` needs that one while these threads wait for a guess.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0)).build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let memory = memory.unwrap_or_else(|| machine::default_memory(pool.current_num_threads()));
    let control = Control::new().with_memory(memory);

    let (sender, errands) = mpsc::channel();
    let (caller, working) = (Caller(sender), control.clone());
    let policy = |(index, (name, _)): (usize, &(String, _))| {
        Arc::new(Function::new(name.clone(), index, caller.clone())) as _
    };
    let policies = functions.iter().enumerate().map(policy).collect();
    pool.spawn(move || {
        let executor = has_executor.then_some(&caller as &dyn Executor);
        let lang = machine::locale_language();
        let context = Context { lang, control: &working, observer: &caller, executor };
        let run = AssertUnwindSafe(|| operations::run(&operation, &request, policies, &context));
        let outcome = catch_unwind(run).unwrap_or_else(|_| Err(Error::internal("a panic")));
        caller.send(Errand::Finished(outcome));
    });
    let outcome = Waiting { host, functions, control, shown: Instant::now() }.wait(errands)?;
    outcome
        .or_else(|error| serde_json::to_string(&Refusal { error: &error }))
        .map_err(|error| PyValueError::new_err(error.to_string()))
}

/// How far a stopped proof had come, if this is its outcome.
fn bounds_in(outcome: &str) -> Option<String> {
    let outcome: serde_json::Value = serde_json::from_str(outcome).ok()?;
    outcome["reply"].get("lower_bound")?;
    outcome["text"].as_str().map(String::from)
}

impl Waiting<'_> {
    /// An exception cancels the work, and is raised once that has saved what it can.
    fn wait(mut self, errands: Receiver<Errand>) -> PyResult<Result<String, Error>> {
        let (py, errands) = (self.host.py(), Mutex::new(errands));
        let next = || errands.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(REFRESH);
        let mut raised = None;
        loop {
            match py.detach(next).ok() {
                Some(Errand::Finished(outcome)) => {
                    let Some(error) = raised else { return Ok(outcome) };
                    let bounds = outcome.ok().and_then(|json| bounds_in(&json));
                    bounds.map(|note| PyErr::add_note(&error, py, note)).transpose()?;
                    return Err(error);
                }
                // A second Ctrl-C does not wait.
                _ if raised.is_some() => py.check_signals()?,
                errand => {
                    raised = self.show_progress().and_then(|()| self.run(errand.as_ref())).err();
                    // Before the errand is dropped, or its sender would take that for a failure.
                    if raised.is_some() {
                        self.control.cancel();
                    }
                }
            }
        }
    }

    fn show_progress(&mut self) -> PyResult<()> {
        if self.shown.elapsed() >= REFRESH {
            self.shown = Instant::now();
            let progress = self.control.progress();
            self.host.call_method1("show", (progress.done, progress.total, progress.best))?;
        }
        self.host.py().check_signals()
    }

    fn run(&mut self, errand: Option<&Errand>) -> PyResult<()> {
        match errand {
            Some(Errand::Stage(label)) => self.host.call_method1("stage", (label,)).map(drop),
            Some(Errand::Remark(text)) => self.host.setattr("remark", text),
            Some(Errand::Note(text)) => self.host.call_method1("note", (text,)).map(drop),
            Some(Errand::Guess { function, situation, reply }) => {
                self.ask(*function, situation.again()).map(|guess| drop(reply.send(guess)))
            }
            Some(Errand::Spread { jobs, replies }) => self.spread(jobs, replies),
            Some(Errand::Finished(_)) | None => Ok(()),
        }
    }

    fn ask(&self, index: usize, situation: Situation) -> PyResult<Result<(String, bool), String>> {
        let (py, (name, function)) = (self.host.py(), &self.functions[index]);
        let situation = Bound::new(py, situation)?;
        let returned = function.call1((&situation,)).or_else(|error| {
            error.add_note(py, format!("{name} raised this {}", situation.get().place()))?;
            Err(error)
        })?;
        Ok(match returned.cast::<PyString>() {
            Ok(text) => Ok((text.to_string(), situation.get().has_read_seed())),
            Err(_) => {
                let (value, place) = (returned.repr()?, situation.get().place());
                Err(format!("it returned {value} {place}, and a guess must be a string"))
            }
        })
    }

    /// The host's generator yields `None` now and then while no job has finished.
    fn spread(&mut self, jobs: &[String], replies: &Sender<(usize, String)>) -> PyResult<()> {
        for finished in self.host.call_method1("spread", (jobs,))?.try_iter()? {
            let finished: Option<(usize, String)> = finished?.extract()?;
            if finished.is_some_and(|reply| replies.send(reply).is_err()) {
                break;
            }
            self.show_progress()?;
        }
        Ok(())
    }
}
