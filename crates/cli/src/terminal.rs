//! Long work on a terminal: a progress bar on standard error, and Ctrl-C as a request to stop.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bestplay_service::{Control, Observer, Pace};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output;

const REFRESH: Duration = Duration::from_millis(150);

/// Draws a control's progress during each stage, if standard error is a terminal.
pub struct Terminal {
    control: Control,
    stage: Mutex<Option<Stage>>,
}

struct Stage {
    bar: ProgressBar,
    /// Dropping it ends the thread that draws.
    working: Sender<()>,
    drawer: JoinHandle<()>,
}

impl Terminal {
    pub fn new(control: Control) -> Self {
        Self { control, stage: Mutex::default() }
    }

    /// Takes the bar away while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*lock(&self.stage) {
            Some(stage) => stage.bar.suspend(print),
            None => print(),
        }
    }
}

impl Observer for Terminal {
    fn begin(&self, label: &str, pace: Pace) {
        self.end();
        let bar = ProgressBar::no_length().with_style(style(pace)).with_prefix(label.to_owned());
        let (working, finished) = mpsc::channel();
        let (drawn, control) = (bar.clone(), self.control.clone());
        let drawer = thread::spawn(move || {
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                draw(&drawn, &control);
            }
        });
        cancel_on_interrupt(Some(self.control.clone()));
        *lock(&self.stage) = Some(Stage { bar, working, drawer });
    }

    fn remark(&self, text: &str) {
        if let Some(stage) = &*lock(&self.stage) {
            stage.bar.set_message(text.to_owned());
        }
    }

    fn end(&self) {
        if let Some(Stage { bar, working, drawer }) = lock(&self.stage).take() {
            cancel_on_interrupt(None);
            drop(working);
            let _ = drawer.join();
            bar.finish_and_clear();
        }
    }

    fn note(&self, text: &str) {
        self.suspend(|| output::note(text));
    }
}

fn style(pace: Pace) -> ProgressStyle {
    let time = match pace {
        Pace::Uneven => "{elapsed}",
        Pace::Even => "{elapsed}, about {eta} left",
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
    static WATCHED: Mutex<Option<Control>> = Mutex::new(None);
    static HANDLER: Once = Once::new();
    *lock(&WATCHED) = control;
    HANDLER.call_once(|| {
        // Without a handler an interrupt ends the process, which leaves files whole too.
        let _ = ctrlc::set_handler(|| match lock(&WATCHED).take() {
            Some(control) => control.cancel(),
            None => std::process::exit(output::Status::Failed as i32),
        });
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
