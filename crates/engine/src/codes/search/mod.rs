//! The least total number of guesses, by depth-first search with bounds.
//!
//! Finding every secret of a set costs one guess for each of them, plus the cost of each part
//! that the guess leaves. [`bound`] says how little a set can cost, [`descend`] looks for a guess
//! that beats a limit, [`evaluate`] tightens the parts of one guess until it is proven or
//! refuted, and [`memo`] remembers what was learnt about each set.

mod bound;
mod contest;
mod descend;
mod evaluate;
mod memo;
mod node;
mod options;
mod share;
mod shortlist;

use self::bound::{Cost, IMPOSSIBLE};
use self::memo::{Key, Memo};
use self::node::Node;
pub use self::options::{SearchError, SearchOptions};
use self::share::Share;
use super::kernel::{Features, Table};
use super::space::Space;
use super::{Code, History, Plan, Rules};
use crate::{Control, Stopped, VectorPath};

/// A search for the best strategy in one game. It remembers what it has proven, so later
/// questions are quick, and its answers are the same on any number of threads.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::codes::{History, Search, SearchOptions};
///
/// let (rules, control) = ("mastermind:4x4".parse()?, Control::new());
/// let search = Search::new(rules, SearchOptions::default(), &control)?;
/// assert_eq!(search.plan(&History::new(rules), &control)?.total_guesses(), 905);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    options: SearchOptions,
    space: Space,
    /// Here and below, a code is named by its index in `space`.
    features: Vec<Features>,
    keys: Vec<Key>,
    all_guesses: Table,
    memo: Memo,
}

/// One question put to a [`Search`].
#[derive(Clone, Copy)]
struct Run<'a> {
    search: &'a Search,
    control: &'a Control,
    goal: Goal,
}

/// What counts as the cost of a set. Each goal has its own entries in the memo.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// The least over all guesses.
    Optimum,
    /// The least over this many guesses of highest entropy in each position.
    Narrow(usize),
    /// That of the first strategy found within the cap.
    Any,
}

/// Quick searches, tried in turn, whose total is the exact search's first limit.
const SCOUTS: [Goal; 2] = [Goal::Narrow(2), Goal::Any];

impl Search {
    /// Prepares a search within the control's memory budget. A small budget makes it slower.
    pub fn new(rules: Rules, options: SearchOptions, control: &Control) -> Result<Self, Stopped> {
        // The tables, and the sets and lists along each thread's path through the tree.
        let per_code = 120 + 200 * rayon::current_num_threads() as u64;
        let working = rules.secrets() as u64 * per_code + (8 << 20);
        control.require_memory(working + Memo::LEAST_BYTES)?;
        let space = Space::new(rules);
        let features = space.features(&space.codes);
        Ok(Self {
            options,
            keys: (0..features.len() as u64).map(Key::of_number).collect(),
            all_guesses: Table::new(rules, VectorPath::current(), &features),
            memo: Memo::new(control.memory() - working),
            features,
            space,
        })
    }

    /// The game that this search is for.
    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    /// The total number of further guesses that the best strategy spends on the candidates.
    /// Progress, and the best total so far, are reported through the control.
    pub fn total_guesses(&self, history: &History, control: &Control) -> Result<u64, SearchError> {
        let node = self.node(history)?;
        Ok(self.solve(&node, control, Share::whole(control))?.into())
    }

    /// The first guess of the best strategy from here.
    pub fn best_guess(&self, history: &History, control: &Control) -> Result<Code, SearchError> {
        let node = self.node(history)?;
        let total = self.solve(&node, control, Share::none())?;
        let guess = self.run(control).guess_achieving(&node, total)?;
        Ok(self.space.codes[guess as usize])
    }

    /// The best strategy from here, with progress as for [`total_guesses`](Self::total_guesses).
    pub fn plan(&self, history: &History, control: &Control) -> Result<Plan, SearchError> {
        self.total_guesses(history, control)?;
        Plan::walk(history, &control.subtask(), |history| self.best_guess(history, control))
    }

    fn run<'a>(&'a self, control: &'a Control) -> Run<'a> {
        Run {
            search: self,
            control,
            goal: self.options.width.map_or(Goal::Optimum, |width| Goal::Narrow(width.get())),
        }
    }

    fn solve(&self, node: &Node, control: &Control, share: Share<'_>) -> Result<u32, SearchError> {
        let run = self.run(control);
        let mut limit = IMPOSSIBLE;
        if run.goal == Goal::Optimum && !run.recall(node.key).is_some_and(|it| it.cost.is_exact()) {
            let total = self.scout(node, control)?;
            share.report_best(total);
            limit = total + 1;
        }
        match run.solve(node, limit, share)? {
            Cost::Exactly(total) => Ok(total),
            Cost::AtLeast(_) => Err(SearchError::NoStrategy),
        }
    }

    fn scout(&self, node: &Node, control: &Control) -> Result<u32, SearchError> {
        for goal in SCOUTS {
            let run = Run { search: self, control, goal };
            if let Cost::Exactly(total) = run.solve(node, IMPOSSIBLE, Share::none())? {
                return Ok(total);
            }
        }
        Err(SearchError::NoStrategy)
    }

    fn node(&self, history: &History) -> Result<Node, SearchError> {
        if history.rules() != self.rules() {
            return Err(SearchError::OtherGame);
        }
        let cap = self
            .options
            .max_guesses
            .map_or(usize::MAX, |cap| cap.saturating_sub(history.turns().len()));
        let index = |code| self.space.codes.partition_point(|other| other < code) as u32;
        let members = history.candidates().iter().map(index).collect();
        Ok(Node::new(self, members, cap.try_into().unwrap_or(u32::MAX)))
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search")
            .field("rules", &self.rules())
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
