//! How much the server takes on. The limits of each game are beside that game.

use std::time::Duration;

use bestplay_service::routes::MAX_MEMORY;

/// Limits on requests and on the work that they start.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The requests being worked on at once, jobs included.
    pub requests: usize,
    /// The jobs at once.
    pub jobs: usize,
    /// The bytes of memory for one request.
    pub memory: u64,
    /// How long a request waits for its result before it is answered with a job.
    pub patience: Duration,
    /// How long a request may take to arrive, and may work when there is no room for a job.
    pub grace: Duration,
    /// How long a job goes on when nobody asks about it.
    pub abandoned_after: Duration,
    /// How long a job may run.
    pub deadline: Duration,
}

impl Limits {
    /// Lowers the memory of a request so that all the jobs together fit in `budget` bytes.
    pub fn within(self, budget: u64) -> Self {
        Self { memory: self.memory.min(budget / self.jobs as u64), ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: 16,
            // A job holds one of the six connections that a browser shares between all its tabs.
            jobs: 3,
            memory: MAX_MEMORY,
            patience: Duration::from_millis(300),
            grace: Duration::from_secs(5),
            abandoned_after: Duration::from_secs(10),
            deadline: Duration::from_secs(300),
        }
    }
}
