//! Keeps one search alive between the guesses of `smart` and `optimal`.

use std::sync::{Arc, Mutex, PoisonError};

use bestplay_engine::guessing::{Game, SearchOptions, Solver};
use bestplay_engine::{Control, Stopped};

pub(super) struct Searcher {
    options: SearchOptions,
    latest: Mutex<Option<Arc<Solver>>>,
}

impl Searcher {
    pub fn new(options: SearchOptions) -> Self {
        Self { options, latest: Mutex::default() }
    }

    pub fn solver(&self, game: &Game, control: &Control) -> Result<Arc<Solver>, Stopped> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        {
            // Another game's memo is freed before the new one is made.
            let mut latest = latest();
            latest.take_if(|solver| solver.game() != game);
            if let Some(solver) = &*latest {
                return Ok(solver.clone());
            }
        }
        // Not under the lock: making a solver may run other tasks, which would wait for it.
        let solver = Arc::new(Solver::new(game, self.options, control)?);
        let mut latest = latest();
        latest.take_if(|other| other.game() != game);
        Ok(latest.get_or_insert(solver).clone())
    }
}
