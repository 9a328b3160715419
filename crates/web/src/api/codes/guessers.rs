//! Keeps the guessers that search, so that a game is solved once and not at every turn.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use bestplay_engine::codes::{History, Rules};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::{Guesser, Strategy};

use crate::api::built_in;
use crate::error::Error;
use crate::jobs::Spawner;

/// How many searches are remembered, besides the classic game's.
const RECENT: usize = 2;
/// Candidates times codes. Past this, searching ahead takes minutes.
const MAX_SEARCH_PAIRS: u64 = 1 << 30;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(20);

type Shared = Arc<dyn Guesser>;

pub struct Guessers {
    /// `optimal` for the classic game, prepared at start-up under `preparation`.
    classic: OnceLock<Shared>,
    preparation: Control,
    recent: Mutex<VecDeque<((Rules, Strategy), Shared)>>,
}

impl Guessers {
    /// Begins to solve the classic game in the background.
    pub fn start(spawn: Spawner, memory: u64) -> io::Result<Arc<Self>> {
        let preparation = Control::new().with_memory(memory);
        let guessers =
            Arc::new(Self { classic: OnceLock::new(), preparation, recent: Mutex::default() });
        let shared = guessers.clone();
        spawn(Box::new(move || {
            let optimal = Strategy::Optimal.guesser();
            // If this fails, so does the first guess, which has someone to tell.
            let _ = optimal.prepare(&Rules::default(), &shared.preparation);
            shared.classic.get_or_init(|| optimal.into());
        }))?;
        Ok(guessers)
    }

    pub(super) fn get(
        &self,
        rules: Rules,
        strategy: Strategy,
        control: &Control,
    ) -> Result<Shared, Stopped> {
        match strategy {
            Strategy::Optimal if rules == Rules::default() => self.wait_for_classic(control),
            Strategy::Optimal | Strategy::Smart { .. } => Ok(self.remembered(rules, strategy)),
            _ => Ok(strategy.guesser().into()),
        }
    }

    /// Shows the preparation's progress as the waiting request's own.
    fn wait_for_classic(&self, control: &Control) -> Result<Shared, Stopped> {
        loop {
            if let Some(guesser) = self.classic.get() {
                return Ok(guesser.clone());
            }
            let progress = self.preparation.progress();
            control.begin(progress.total);
            control.advance(progress.done);
            control.report_best(progress.best.unwrap_or(0));
            sleep(PROGRESS_INTERVAL);
            control.check()?;
        }
    }

    fn remembered(&self, rules: Rules, strategy: Strategy) -> Shared {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let place = recent.iter().position(|(key, _)| *key == (rules, strategy));
        let found = place.and_then(|place| recent.remove(place));
        let guesser = found.map_or_else(|| strategy.guesser().into(), |(_, guesser)| guesser);
        recent.push_front(((rules, strategy), guesser.clone()));
        recent.truncate(RECENT);
        guesser
    }
}

/// A strategy by its name, if the game is small enough for it.
pub(super) fn named(name: &str, rules: Rules) -> Result<Strategy, Error> {
    Some(built_in::<Strategy>(name)?).filter(|named| named.is_practical(&rules)).ok_or_else(|| {
        Error::too_large(
            "This game is too large for that strategy. Choose another, or use the command line.",
            "Для этой стратегии игра слишком велика. Выберите другую или используйте командную строку.",
        )
    })
}

/// The best strategy that is worth waiting for at this point of a game.
pub(super) fn intelligent(history: &History) -> Strategy {
    let rules = history.rules();
    if Strategy::Optimal.is_practical(&rules) {
        Strategy::Optimal
    } else if history.candidates().len() as u64 * rules.secrets() as u64 <= MAX_SEARCH_PAIRS {
        Strategy::SMART
    } else {
        Strategy::Entropy
    }
}
