//! Long work on a terminal: a progress bar on standard error, and Ctrl-C as a request to stop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use bestplay_engine::Control;
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::Failure;

const REFRESH: Duration = Duration::from_millis(150);

/// What a bar shows after its percentage.
#[derive(Clone, Copy)]
pub enum Clock {
    /// The time spent, for work whose units are uneven.
    Elapsed,
    /// Also the time left, for work whose units take about equally long.
    Remaining,
}

/// Runs `work`, drawing the control's progress if standard error is a terminal. To print
/// meanwhile, `work` calls [`ProgressBar::suspend`].
pub fn watch<T>(
    label: &str,
    clock: Clock,
    control: &Control,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let bar = ProgressBar::no_length().with_style(style(clock)).with_prefix(label.to_owned());
    cancel_on_interrupt(Some(control.clone()));
    let result = thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        let bar = &bar;
        scope.spawn(move || {
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                draw(bar, control);
            }
        });
        work(bar)
    });
    cancel_on_interrupt(None);
    bar.finish_and_clear();
    result
}

fn style(clock: Clock) -> ProgressStyle {
    let time = match clock {
        Clock::Elapsed => "{elapsed}",
        Clock::Remaining => "{elapsed}, about {eta} left",
    };
    ProgressStyle::with_template(&format!("{{prefix}} {{bar:30}} {{percent:>3}}% {time} {{msg}}"))
        .expect("the template is well formed")
}

fn draw(bar: &ProgressBar, control: &Control) {
    let progress = control.progress();
    bar.update(|state| {
        state.set_len(progress.total.max(1));
        state.set_pos(progress.done);
    });
    if let Some(best) = progress.best {
        bar.set_message(format!("best total so far: {best}"));
    }
}

/// The first interrupt cancels the watched work; with none watched, or on the second, we exit.
fn cancel_on_interrupt(control: Option<Control>) {
    fn watched() -> MutexGuard<'static, Option<Control>> {
        static WATCHED: Mutex<Option<Control>> = Mutex::new(None);
        WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
    }
    static HANDLER: Once = Once::new();
    *watched() = control;
    HANDLER.call_once(|| {
        // Without a handler an interrupt ends the process, which leaves files whole too.
        let _ = ctrlc::set_handler(|| match watched().take() {
            Some(control) => control.cancel(),
            None => std::process::exit(Failure::STATUS.into()),
        });
    });
}
