//! Runs each request's work on threads of its own, so that no request waits for another.
//!
//! Work that outlasts [`Limits::patience`] becomes a job: the reply carries its number and its
//! progress, and the page asks again until the result comes. Work is cancelled when its [`Job`]
//! is dropped, which covers a closed connection, a cancelled job and a forgotten one alike.

use std::collections::HashMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bestplay_service::routes::Working;
use bestplay_service::{Control, Error, error};
use serde::Serialize;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, timeout};

use crate::limits::Limits;
use crate::refusal::not_found;

/// One request's work.
pub type Work = Box<dyn FnOnce() + Send>;

/// Starts work and returns at once.
pub type Spawner = fn(Work) -> io::Result<()>;

/// What a request is answered with, if not an error.
pub enum Reply {
    /// The result, as JSON.
    Done(String),
    Working(Ticket),
}

#[derive(Serialize)]
pub struct Ticket {
    job: u64,
    #[serde(flatten)]
    progress: Working,
}

pub struct Jobs {
    spawn: Spawner,
    limits: Limits,
    requests: Arc<Semaphore>,
    table: Mutex<HashMap<u64, Arc<Job>>>,
    last_number: AtomicU64,
}

struct Job {
    control: Control,
    result: watch::Receiver<Option<Result<String, Error>>>,
    started: Instant,
    questions: AtomicU64,
}

impl Jobs {
    pub fn new(spawn: Spawner, limits: Limits) -> Arc<Self> {
        let requests = Arc::new(Semaphore::new(limits.requests));
        Arc::new(Self { spawn, limits, requests, table: Mutex::default(), last_number: 0.into() })
    }

    /// Starts work, and replies with its result or with the job that it has become.
    pub async fn run(
        self: &Arc<Self>,
        work: impl FnOnce(&Control) -> Result<String, Error> + Send + 'static,
    ) -> Result<Reply, Error> {
        let job = self.start(work)?;
        if let Some(result) = job.wait(self.limits.patience).await {
            return result;
        }
        match self.enter(&job) {
            Some(number) => Ok(job.working(number)),
            // On a loaded machine even a move can be slow, and it must not be refused for that.
            None => job.wait(self.limits.grace).await.unwrap_or_else(|| Err(busy())),
        }
    }

    /// Waits a little for a job. Its result is given once.
    pub async fn ask(&self, number: u64) -> Result<Reply, Error> {
        let job = self.table().get(&number).cloned().ok_or_else(not_found)?;
        job.questions.fetch_add(1, Ordering::Relaxed);
        let result = match job.wait(self.limits.patience).await {
            Some(result) => result,
            None if job.started.elapsed() > self.limits.deadline => Err(overdue(self.limits)),
            None => return Ok(job.working(number)),
        };
        self.cancel(number);
        result
    }

    /// Ends a job, if it is still there.
    pub fn cancel(&self, number: u64) {
        self.table().remove(&number);
    }

    fn start(
        &self,
        work: impl FnOnce(&Control) -> Result<String, Error> + Send + 'static,
    ) -> Result<Arc<Job>, Error> {
        let permit = self.requests.clone().try_acquire_owned().map_err(|_| busy())?;
        let (sender, result) = watch::channel(None);
        let control = Control::new().with_memory(self.limits.memory);
        let job =
            Job { control: control.clone(), result, started: Instant::now(), questions: 0.into() };
        (self.spawn)(Box::new(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&control)));
            drop(permit);
            sender.send_replace(Some(result.unwrap_or_else(|_| Err(Error::internal("a panic")))));
        }))
        .map_err(Error::internal)?;
        Ok(Arc::new(job))
    }

    fn enter(self: &Arc<Self>, job: &Arc<Job>) -> Option<u64> {
        let mut table = self.table();
        if table.len() >= self.limits.jobs {
            return None;
        }
        let number = self.last_number.fetch_add(1, Ordering::Relaxed) + 1;
        table.insert(number, job.clone());
        tokio::spawn(self.clone().cancel_when_abandoned(number));
        Some(number)
    }

    async fn cancel_when_abandoned(self: Arc<Self>, number: u64) {
        let questions =
            || self.table().get(&number).map(|job| job.questions.load(Ordering::Relaxed));
        while let Some(before) = questions() {
            sleep(self.limits.abandoned_after).await;
            if questions() == Some(before) {
                self.cancel(number);
            }
        }
    }

    fn table(&self) -> MutexGuard<'_, HashMap<u64, Arc<Job>>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    async fn wait(&self, patience: Duration) -> Option<Result<Reply, Error>> {
        let mut result = self.result.clone();
        let finished = timeout(patience, result.wait_for(Option::is_some)).await.ok()?.ok()?;
        finished.clone().map(|result| result.map(Reply::Done))
    }

    fn working(&self, number: u64) -> Reply {
        Reply::Working(Ticket { job: number, progress: self.control.progress().into() })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

fn busy() -> Error {
    error!(
        Busy,
        "Too many long calculations are running. Cancel one in another tab, or wait for it.",
        "Идёт слишком много долгих расчётов. Отмените один из них в другой вкладке или подождите.",
    )
}

fn overdue(limits: Limits) -> Error {
    let seconds = limits.deadline.as_secs();
    error!(
        TooLarge,
        "The page stops work after {seconds} s. Ask for less, or use the command line.",
        "Страница считает не дольше {seconds} с. \
             Уменьшите задачу или запустите её из командной строки.",
    )
}
