//! A Python function as a strategy.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError, mpsc};

use bestplay_engine::guessing::{Game, Guess};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::policies::{GuessError, Policy, Question};

use crate::errand::{Caller, Errand};
use crate::situation::Situation;

pub struct Function {
    name: String,
    /// Its place in the caller's list.
    index: usize,
    caller: Caller,
    game: Mutex<Option<Game>>,
    /// Whether it has read the seed in that game. Nothing else could tell that it uses one.
    has_read_seed: AtomicBool,
}

impl Function {
    pub fn new(name: String, index: usize, caller: Caller) -> Self {
        Self { name, index, caller, game: Mutex::default(), has_read_seed: false.into() }
    }
}

impl Policy for Function {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn uses_seed(&self) -> bool {
        self.has_read_seed.load(Relaxed)
    }

    fn prepare(&self, game: &Game, _control: &Control) -> Result<(), GuessError> {
        let mut latest = self.game.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.replace(game.clone()).as_ref() != Some(game) {
            self.has_read_seed.store(false, Relaxed);
        }
        Ok(())
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        // Every guess scores alike against one candidate, so a bare `argmin` would never end.
        if let [secret] = question.position.candidates() {
            return Ok(*secret);
        }
        let (reply, received) = mpsc::channel();
        let situation = Situation::new(question);
        self.caller.send(Errand::Guess { function: self.index, situation, reply });
        let returned = received.recv().map_err(|_| Stopped::Cancelled)?;
        let (text, has_read_seed) = returned.map_err(GuessError::failed)?;
        self.has_read_seed.fetch_or(has_read_seed, Relaxed);
        question.position.game().parse_guess(&text).map_err(|error| {
            let place = Situation::new(question).place();
            GuessError::failed(format!("it guessed {text:?} {place}: {error}"))
        })
    }
}
