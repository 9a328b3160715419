//! Hands tasks to threads, each as soon as the tiles that it needs are there.
//!
//! The lowest task goes first. On one thread that is lexicographic order, which keeps the fewest
//! tiles waiting, and more threads may run only a little ahead of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use super::worker::{Task, Worker};
use super::{Plan, Tally, Wanted};
use crate::{Control, Stopped};

struct Queue<'a> {
    plan: &'a Plan,
    /// Tasks that have some of their tiles, by rank.
    waiting: FxHashMap<u64, Task>,
    ready: BTreeMap<u64, Task>,
    running: BTreeSet<u64>,
    /// What has been found for each unfinished length of the first row.
    tallies: FxHashMap<u32, Tally>,
    report: &'a mut (dyn FnMut(u32, Tally) + Send),
    idle_threads: usize,
    /// Set when the first thread leaves: the work is done, was cancelled, or panicked.
    is_closed: bool,
    is_complete: bool,
}

struct Shared<'a> {
    queue: Mutex<Queue<'a>>,
    changed: Condvar,
}

pub(super) fn run<'a>(
    plan: &'a Plan,
    lanes: impl Lanes,
    wanted: Wanted,
    control: &Control,
    report: &'a mut (dyn FnMut(u32, Tally) + Send),
) -> Result<(), Stopped> {
    let queue = Queue {
        plan,
        waiting: FxHashMap::default(),
        ready: BTreeMap::from([(0, new_task(&vec![0; plan.depth]))]),
        running: BTreeSet::new(),
        tallies: FxHashMap::default(),
        report,
        idle_threads: 0,
        is_closed: false,
        is_complete: false,
    };
    let shared = Shared { queue: Mutex::new(queue), changed: Condvar::new() };
    let work = || shared.work(&mut Worker::new(plan, lanes, wanted), control);
    // Any one thread can finish alone, so it does not matter when a busy pool starts the others.
    rayon::in_place_scope(|scope| {
        for _ in 1..plan.threads {
            scope.spawn(|_| work());
        }
        work();
    });
    if shared.lock().is_complete { Ok(()) } else { Err(Stopped::Cancelled) }
}

impl<'a> Shared<'a> {
    fn lock(&self) -> MutexGuard<'_, Queue<'a>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, worker: &mut Worker<impl Lanes>, control: &Control) {
        let _close_on_exit = Closer(self);
        let mut queue = self.lock();
        while !queue.is_closed && !queue.is_complete && control.check().is_ok() {
            if !queue.has_work() {
                queue.idle_threads += 1;
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.idle_threads -= 1;
                continue;
            }
            let (rank, mut task) = queue.ready.pop_first().expect("there is work");
            queue.running.insert(rank);
            if queue.idle_threads > 0 && queue.has_work() {
                self.changed.notify_one();
            }
            drop(queue);
            let tally = worker.run(&mut task);
            queue = self.lock();
            control.advance(queue.plan.shapes_after(&task.prefix));
            queue.running.remove(&rank);
            queue.finish(task, tally);
        }
    }
}

struct Closer<'s, 'a>(&'s Shared<'a>);

impl Drop for Closer<'_, '_> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Queue<'_> {
    fn has_work(&self) -> bool {
        let limit = self.running.first().map_or(u64::MAX, |oldest| oldest + self.plan.lead());
        self.ready.first_key_value().is_some_and(|(&rank, _)| rank <= limit)
    }

    fn finish(&mut self, task: Task, tally: Tally) {
        let Task { mut prefix, tiles } = task;
        let (first, last) = (prefix[0], prefix[prefix.len() - 1]);
        let total = self.tallies.entry(first).or_default();
        total.add(tally);
        // This task depended on every other with a first row as short.
        if first == last && first > 0 {
            (self.report)(first, self.tallies.remove(&first).unwrap_or_default());
            self.is_complete = first == self.plan.cols;
        }
        for (row, tile) in tiles.into_iter().enumerate() {
            if !self.plan.can_grow(&prefix, row) {
                continue;
            }
            // A bite that shortens this row by one cell may cut the equal rows after it too.
            let length = prefix[row];
            let end = prefix.partition_point(|&other| other >= length);
            for grown in row..end {
                prefix[grown] += 1;
                let rank = self.plan.prefixes.rank(&prefix);
                let next = self.waiting.entry(rank).or_insert_with(|| new_task(&prefix));
                next.tiles[row].clone_from(&tile);
                if next.tiles.iter().zip(&prefix).all(|(tile, &row)| tile.is_some() || row == 0) {
                    self.ready.extend(self.waiting.remove_entry(&rank));
                }
            }
            prefix[row..end].fill(length);
        }
    }
}

fn new_task(prefix: &[u32]) -> Task {
    Task { prefix: prefix.to_vec(), tiles: vec![None; prefix.len()] }
}
