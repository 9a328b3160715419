//! Keeps one search alive between the guesses of `smart` and `optimal`.

use std::sync::{Arc, Mutex, PoisonError};

use bestplay_engine::codes::{Code, History, Rules, Search, SearchError, SearchOptions};
use bestplay_engine::{Control, Stopped};

use super::{GuessError, Situation};

pub(super) struct Searcher {
    options: SearchOptions,
    latest: Mutex<Option<Arc<Search>>>,
}

impl Searcher {
    pub fn new(options: SearchOptions) -> Self {
        Self { options, latest: Mutex::default() }
    }

    pub fn prepare(&self, rules: Rules, control: &Control) -> Result<(), GuessError> {
        let total = self.search(rules, control)?.total_guesses(&History::new(rules), control);
        total.map(drop).map_err(guess_error)
    }

    pub fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let search = self.search(situation.rules(), situation.control)?;
        search.best_guess(situation.history, situation.control).map_err(guess_error)
    }

    fn search(&self, rules: Rules, control: &Control) -> Result<Arc<Search>, Stopped> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // Another game's memo is freed before the new one is made.
        let search = match latest.take().filter(|search| search.rules() == rules) {
            Some(search) => search,
            None => Arc::new(Search::new(rules, self.options, control)?),
        };
        Ok(latest.insert(search).clone())
    }
}

fn guess_error(error: SearchError) -> GuessError {
    match error {
        SearchError::Stopped(stopped) => stopped.into(),
        error => GuessError::failed(error),
    }
}
