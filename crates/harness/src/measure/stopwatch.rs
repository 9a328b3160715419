//! The clock, where there is one.

use std::time::{Duration, Instant};

/// Measures wall-clock time. Without the `native` feature it measures nothing.
pub struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start() -> Self {
        Self(cfg!(feature = "native").then(Instant::now))
    }

    pub fn elapsed(&self) -> Option<Duration> {
        self.0.map(|started| started.elapsed())
    }
}
