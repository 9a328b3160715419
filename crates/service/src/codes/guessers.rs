//! Keeps the guessers that search, so that a game is solved once and not at every turn.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use bestplay_engine::codes::{Code, Rules};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::{GuessError, Guesser, Saved, Situation, Strategy};

/// How many searches are remembered, besides the classic game's.
const RECENT: usize = 2;

type Shared = Arc<dyn Guesser>;

/// The guessers of the latest requests, and `optimal` for the classic game.
#[derive(Default)]
pub struct Guessers {
    classic: OnceLock<Shared>,
    /// Set while another thread works on `classic`.
    #[cfg(feature = "native")]
    preparation: OnceLock<Control>,
    recent: Mutex<VecDeque<((Rules, Strategy), Shared)>>,
}

/// `optimal` with its tree at hand. It searches only when a game has left that tree.
struct Rehearsed {
    tree: LazyLock<Option<Saved>, Box<dyn FnOnce() -> Option<Saved> + Send>>,
    search: Box<dyn Guesser>,
}

impl Guessers {
    /// Takes the classic game's optimum from the text that `codes optimal --save` wrote. It is
    /// read when it is first needed, and a text that cannot be read costs only time.
    pub fn rehearse_classic(&mut self, saved: String) {
        let read = move || Saved::parse("classic", &saved).ok();
        let (tree, search) = (LazyLock::new(Box::new(read) as _), Strategy::Optimal.guesser());
        self.classic = OnceLock::from(Arc::new(Rehearsed { tree, search }) as Shared);
    }

    /// Solves the classic game, on a thread that the caller can spare. Requests wait for it.
    #[cfg(feature = "native")]
    pub fn prepare_classic(&self, control: Control) {
        let control = self.preparation.get_or_init(|| control);
        let optimal = Strategy::Optimal.guesser();
        // If this fails, so does the first guess, which has someone to tell.
        let _ = optimal.prepare(&Rules::default(), control);
        self.classic.get_or_init(|| optimal.into());
    }

    pub(super) fn get(
        &self,
        rules: Rules,
        strategy: Strategy,
        control: &Control,
    ) -> Result<Shared, Stopped> {
        if (rules, strategy) == (Rules::default(), Strategy::Optimal) {
            #[cfg(feature = "native")]
            self.wait_for_classic(control)?;
            if let Some(classic) = self.classic.get() {
                return Ok(classic.clone());
            }
        }
        control.check()?;
        Ok(match strategy {
            Strategy::Optimal | Strategy::Smart { .. } => self.remembered(rules, strategy),
            _ => strategy.guesser().into(),
        })
    }

    /// Shows the preparation's progress as the waiting request's own.
    #[cfg(feature = "native")]
    fn wait_for_classic(&self, control: &Control) -> Result<(), Stopped> {
        while let (Some(preparation), None) = (self.preparation.get(), self.classic.get()) {
            let progress = preparation.progress();
            control.begin(progress.total);
            control.advance(progress.done);
            control.report_best(progress.best.unwrap_or(0));
            std::thread::sleep(std::time::Duration::from_millis(20));
            control.check()?;
        }
        Ok(())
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

impl Guesser for Rehearsed {
    fn name(&self) -> String {
        self.search.name()
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let rehearsed = self.tree.as_ref().and_then(|tree| tree.guess(situation).ok());
        rehearsed.map_or_else(|| self.search.guess(situation), Ok)
    }
}
