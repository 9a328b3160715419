//! The one value through which a caller watches, limits and stops long work.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Progress, cancellation and a memory budget. Clones share all three, so one thread can work
/// while another watches. Where there is no other thread, [`Control::with_watcher`] serves.
///
/// ```
/// use bestplay_engine::{Control, Stopped};
///
/// let control = Control::new().with_memory(1 << 20);
/// assert!(control.require_memory(2 << 20).is_err());
/// control.clone().cancel();
/// assert_eq!(control.check(), Err(Stopped::Cancelled));
/// ```
#[derive(Clone, Debug)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    counters: Arc<Counters>,
    memory: u64,
    watcher: Option<Arc<Watcher>>,
}

/// A caller's function, and the counters that it is told of, even from a subtask.
struct Watcher {
    counters: Arc<Counters>,
    hear: Box<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync + RefUnwindSafe>,
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watcher")
    }
}

#[derive(Debug, Default)]
struct Counters {
    done: AtomicU64,
    total: AtomicU64,
    /// Zero until a search has found something.
    best: AtomicU64,
}

/// How far the work has come, in units of its own choosing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units finished.
    pub done: u64,
    /// The units in all, or 0 while that is unknown.
    pub total: u64,
    /// The best total that a search has found so far.
    pub best: Option<u64>,
}

/// Why work ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// [`Control::cancel`] was called.
    #[error("the work was interrupted")]
    Cancelled,
    /// The work would not fit in the memory budget.
    #[error("{}", shortfall(*needed, *budget))]
    OverBudget {
        /// The bytes that the work needs, or one more than `budget` if that is all that is known.
        needed: u64,
        /// The bytes that it was allowed.
        budget: u64,
    },
}

const MIB: u64 = 1 << 20;

impl Stopped {
    /// Work has outgrown this budget, and how much it would need in the end is not known.
    pub fn outgrown(budget: u64) -> Self {
        Self::OverBudget { needed: budget.saturating_add(1), budget }
    }

    /// The budget that would have been enough, where that is known.
    pub fn real_need(self) -> Option<u64> {
        let Self::OverBudget { needed, budget } = self else { return None };
        (self != Self::outgrown(budget)).then_some(needed)
    }
}

fn shortfall(needed: u64, budget: u64) -> String {
    let allowed = budget / MIB;
    match (Stopped::OverBudget { needed, budget }).real_need().map(|bytes| bytes.div_ceil(MIB)) {
        Some(needed) => {
            format!("this needs {needed} MiB of memory and the budget is {allowed} MiB")
        }
        None => format!("this needs more than {allowed} MiB of memory, which is the budget"),
    }
}

impl Control {
    /// The memory budget of [`Control::new`]: 4 GiB.
    pub const DEFAULT_MEMORY: u64 = 4096 * MIB;

    /// A control with the default memory budget.
    pub fn new() -> Self {
        Self {
            cancelled: Arc::default(),
            counters: Arc::default(),
            memory: Self::DEFAULT_MEMORY,
            watcher: None,
        }
    }

    /// Sets the memory budget in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Has the working threads themselves call `hear` at every [`check`](Self::check) and every
    /// change of progress, so it must be quick. It cancels the work by breaking.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let control = bestplay_engine::Control::new()
    ///     .with_watcher(|progress| if progress.done < 2 { Continue(()) } else { Break(()) });
    /// control.subtask().advance(5);
    /// control.advance(1);
    /// assert!(control.check().is_ok());
    /// control.advance(1);
    /// assert!(control.subtask().check().is_err());
    /// ```
    #[must_use]
    pub fn with_watcher(
        self,
        hear: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let watcher = Watcher { counters: self.counters.clone(), hear: Box::new(hear) };
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// A control for one part of the work: cancelled with this one, but with its own progress.
    #[must_use]
    pub fn subtask(&self) -> Self {
        Self { counters: Arc::default(), ..self.clone() }
    }

    /// The memory budget in bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Refuses work whose whole need is known, if that is more bytes than the budget.
    pub fn require_memory(&self, needed: u64) -> Result<(), Stopped> {
        if needed > self.memory {
            return Err(Stopped::OverBudget { needed, budget: self.memory });
        }
        Ok(())
    }

    /// Stops work that grows as it goes, once the bytes that it needs so far exceed the budget.
    pub fn check_memory(&self, so_far: u64) -> Result<(), Stopped> {
        self.require_memory(so_far).map_err(|_| Stopped::outgrown(self.memory))
    }

    /// Asks the work to stop at its next [`check`](Self::check).
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Fails once the work is cancelled. Cheap enough to call in a loop.
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        self.tell_watcher();
        if self.cancelled.load(Relaxed) {
            return Err(Stopped::Cancelled);
        }
        Ok(())
    }

    /// Starts counting progress afresh, towards `total` units.
    pub fn begin(&self, total: u64) {
        self.counters.done.store(0, Relaxed);
        self.counters.total.store(total, Relaxed);
        self.counters.best.store(0, Relaxed);
        self.tell_watcher();
    }

    /// Records that `units` more are finished.
    pub fn advance(&self, units: u64) {
        self.counters.done.fetch_add(units, Relaxed);
        self.tell_watcher();
    }

    /// Records the best total that a search has found so far.
    pub fn report_best(&self, total: u64) {
        self.counters.best.store(total, Relaxed);
        self.tell_watcher();
    }

    /// The progress at this moment.
    pub fn progress(&self) -> Progress {
        self.counters.progress()
    }

    #[inline]
    fn tell_watcher(&self) {
        if let Some(watcher) = &self.watcher
            && (watcher.hear)(watcher.counters.progress()).is_break()
        {
            self.cancel();
        }
    }
}

impl Counters {
    fn progress(&self) -> Progress {
        Progress {
            done: self.done.load(Relaxed),
            total: self.total.load(Relaxed),
            best: Some(self.best.load(Relaxed)).filter(|&best| best != 0),
        }
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}
