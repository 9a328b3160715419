//! What a front end lends to an operation: a language, a control and someone to tell.

use std::fmt::Display;

use bestplay_engine::Control;
use bestplay_text::Lang;

use crate::Error;

/// What an operation needs besides its request.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The user's language, for a request or a text that does not choose one.
    pub lang: Lang,
    /// Progress, cancellation and the memory budget.
    pub control: &'a Control,
    /// Hears what happens before the reply is ready.
    pub observer: &'a dyn Observer,
    /// Runs the operation's independent jobs, if that is not to be done here.
    pub executor: Option<&'a dyn Executor>,
}

/// Somewhere to run jobs, such as a cluster. Scheduling and retrying them is its own business.
pub trait Executor: Sync {
    /// Has each text given to `Job::run` somewhere, and calls `finished` with a job's index and
    /// the reply as soon as that is known. It stops at the first error of `finished`.
    fn run(
        &self,
        jobs: Vec<String>,
        finished: &mut dyn FnMut(usize, &str) -> Result<(), Error>,
    ) -> Result<(), Error>;
}

/// Shows what an operation is doing. The numbers of its progress are in the [`Control`].
pub trait Observer: Sync {
    /// Long work begins, in place of any that was going on.
    fn begin(&self, _label: &str, _pace: Pace) {}

    /// How the work stands, in a few words that replace the last ones.
    fn remark(&self, _text: &str) {}

    /// The long work is over, for now.
    fn end(&self) {}

    /// A remark or a warning, worded as one line.
    fn note(&self, _text: &str) {}
}

/// For a front end that shows nothing but the reply.
impl Observer for () {}

/// Whether the share of the work that is done says how long the rest will take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Its units take about equally long.
    Even,
    /// They do not.
    Uneven,
}

impl<'a> Context<'a> {
    /// A context with nobody to tell.
    pub fn unobserved(lang: Lang, control: &'a Control) -> Self {
        Self { lang, control, observer: &(), executor: None }
    }

    /// Runs one stage of long work under a label.
    pub fn stage<T>(&self, label: &str, pace: Pace, work: impl FnOnce(&Control) -> T) -> T {
        self.control.begin(0);
        self.observer.begin(label, pace);
        let result = work(self.control);
        self.observer.end();
        result
    }

    /// Says something that is no part of the reply.
    pub fn note(&self, text: impl Display) {
        self.observer.note(&format!("note: {text}"));
    }

    /// Says that something may not be as the user meant.
    pub fn warn(&self, text: impl Display) {
        self.observer.note(&format!("warning: {text}"));
    }
}
