//! What the working threads ask of the thread that Python called on.

use std::sync::mpsc::{self, Sender};

use bestplay_engine::Stopped;
use bestplay_service::{Error, Executor, Observer, Pace};

use crate::situation::Situation;

pub enum Errand {
    /// A stage of long work begins under this label, or ends.
    Stage(Option<String>),
    Remark(String),
    Note(String),
    /// A function's guess, or why what it returned is none.
    Guess {
        function: usize,
        situation: Situation,
        reply: Sender<Result<(String, bool), String>>,
    },
    /// Each job's index and reply, as it finishes. Dropping the receiver gives the jobs up.
    Spread {
        jobs: Vec<String>,
        replies: Sender<(usize, String)>,
    },
    Finished(Result<String, Error>),
}

/// The working side of the channel. Once the caller has left, errands are dropped unanswered.
#[derive(Clone)]
pub struct Caller(pub Sender<Errand>);

impl Caller {
    pub fn send(&self, errand: Errand) {
        let _ = self.0.send(errand);
    }
}

impl Observer for Caller {
    fn begin(&self, label: &str, _pace: Pace) {
        self.send(Errand::Stage(Some(label.to_owned())));
    }

    fn remark(&self, text: &str) {
        self.send(Errand::Remark(text.to_owned()));
    }

    fn end(&self) {
        self.send(Errand::Stage(None));
    }

    fn note(&self, text: &str) {
        self.send(Errand::Note(text.to_owned()));
    }
}

impl Executor for Caller {
    fn run(
        &self,
        jobs: Vec<String>,
        finished: &mut dyn FnMut(usize, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (count, (replies, received)) = (jobs.len(), mpsc::channel());
        self.send(Errand::Spread { jobs, replies });
        (0..count).try_for_each(|_| {
            let (index, reply) = received.recv().map_err(|_| Stopped::Cancelled)?;
            finished(index, &reply)
        })
    }
}
