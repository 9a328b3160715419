//! Keeps the guessers that search, so that a game is solved once and not at every turn.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use bestplay_engine::guessing::{Game, Guess};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::policies::{GuessError, Policy, Question, Recipe, SavedTree};

/// How many searches are remembered, besides the classic game's.
const RECENT: usize = 2;

type Shared = Arc<dyn Policy>;

/// The guessers of the latest requests, and `optimal` for the classic game.
#[derive(Default)]
pub struct Guessers {
    classic: OnceLock<Shared>,
    /// Set while another thread works on `classic`.
    #[cfg(feature = "native")]
    preparation: OnceLock<Control>,
    recent: Mutex<VecDeque<((Game, Recipe), Shared)>>,
}

/// `optimal` with its tree at hand. It searches only when a game has left that tree.
struct Rehearsed {
    tree: LazyLock<Option<SavedTree>, Box<dyn FnOnce() -> Option<SavedTree> + Send>>,
    search: Box<dyn Policy>,
}

fn optimal() -> Recipe {
    Strategy::Optimal.into()
}

impl Guessers {
    /// Takes the classic game's optimum from the text that `codes optimal --save` wrote. It is
    /// read when it is first needed, and a text that cannot be read costs only time.
    pub fn rehearse_classic(&mut self, saved: String) {
        let read = move || SavedTree::parse("classic", &saved, &[]).ok();
        let (tree, search) = (LazyLock::new(Box::new(read) as _), optimal().policy());
        self.classic = OnceLock::from(Arc::new(Rehearsed { tree, search }) as Shared);
    }

    /// Solves the classic game, on a thread that the caller can spare. Requests wait for it.
    #[cfg(feature = "native")]
    pub fn prepare_classic(&self, control: Control) {
        let control = self.preparation.get_or_init(|| control);
        let optimal = optimal().policy();
        // If this fails, so does the first guess, which has someone to tell.
        let _ = optimal.prepare(&Game::default(), control);
        self.classic.get_or_init(|| optimal.into());
    }

    pub(super) fn get(
        &self,
        game: &Game,
        recipe: &Recipe,
        control: &Control,
    ) -> Result<Shared, Stopped> {
        if *game == Game::default() && *recipe == optimal() {
            #[cfg(feature = "native")]
            self.wait_for_classic(control)?;
            if let Some(classic) = self.classic.get() {
                return Ok(classic.clone());
            }
        }
        control.check()?;
        Ok(if recipe.built_in().searches() {
            self.remembered((game.clone(), recipe.clone()))
        } else {
            recipe.policy().into()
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

    fn remembered(&self, key: (Game, Recipe)) -> Shared {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let place = recent.iter().position(|(known, _)| *known == key);
        let found = place.and_then(|place| recent.remove(place));
        let guesser = found.map_or_else(|| key.1.policy().into(), |(_, guesser)| guesser);
        recent.push_front((key, guesser.clone()));
        recent.truncate(RECENT);
        guesser
    }
}

impl Policy for Rehearsed {
    fn name(&self) -> String {
        self.search.name()
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        let rehearsed = self.tree.as_ref().and_then(|tree| tree.guess(question).ok());
        rehearsed.map_or_else(|| self.search.guess(question), Ok)
    }
}
