//! How far the unknowns must be searched for some questions, and what that search proves.

use bestplay_engine::heap::Starts;

use crate::selector::Selector;
use crate::task::Question;
use crate::when::{Claim, Clause};

/// The values of a lone open unknown that are searched when no bound can be derived, at least.
const WIDE: i64 = 10_000;
/// The same for several open unknowns, for one in the ending, and for a game too large for more.
pub(crate) const NARROW: i64 = 200;
/// A game that divides its heaps has solutions at some multiple of its least start.
const MULTIPLE: i64 = 20;
const WIDEST: i64 = 2_000_000;
/// The values listed of a run of solutions that never ends, at least.
const SHOWN_OF_ENDLESS: i64 = 3;

/// What is proved about one question above some value of one unknown.
#[derive(Clone, Copy)]
enum Tail {
    NoSolutions(i64),
    AllSolutions(i64),
    Unknown,
}

pub(crate) struct Reach {
    starts: Starts,
    /// For each question, a tail for each unknown.
    tails: Vec<Vec<Tail>>,
    /// The largest value in any key: a search that stopped short of it could not judge the key.
    largest_key: i64,
    /// How far into a run of solutions without end the least values may lie.
    most_picked: i64,
}

impl Reach {
    /// `questions` share their starts.
    pub fn new(questions: &[&Question]) -> Self {
        let starts = questions[0].starts.trimmed();
        let tails = |it: &&Question| {
            (0..starts.unknowns().len()).map(|index| tail(&starts, index, it)).collect()
        };
        let keys = questions
            .iter()
            .filter(|it| it.lists_solutions())
            .flat_map(|it| it.expect.iter().flatten());
        let largest_key = keys.copied().max().unwrap_or(0);
        let picked = |it: &&Question| match it.selector {
            Selector::Smallest(count) => count as i64,
            _ => 0,
        };
        let most_picked = questions.iter().map(picked).fold(SHOWN_OF_ENDLESS, i64::max);
        Self { tails: questions.iter().map(tails).collect(), starts, largest_key, most_picked }
    }

    /// Closed ranges to solve: the narrowest first, so that a hopeless game is tried only once.
    pub fn attempts(&self) -> Vec<Starts> {
        let mut attempts = Vec::from_iter([NARROW, WIDE, i64::MAX].map(|most| self.closed(most)));
        attempts.dedup();
        attempts
    }

    /// After solving `solved`: the part of it that a question needed, how far an open range was
    /// searched if it may hold more solutions, and whether all the rest are solutions.
    pub fn coverage(&self, question: usize, solved: &Starts) -> (Starts, Option<i64>, bool) {
        let (mut needed, mut searched_to, mut endless) = (solved.clone(), None, false);
        for (index, &tail) in self.tails[question].iter().enumerate() {
            let max = solved.unknowns()[index].max.unwrap_or(i64::MAX);
            match tail {
                Tail::NoSolutions(bound) if bound <= max => needed = needed.up_to(index, bound),
                _ if self.starts.unknowns()[index].max.is_some() => {}
                _ => {
                    searched_to = Some(searched_to.map_or(max, |other| max.min(other)));
                    endless = matches!(tail, Tail::AllSolutions(bound) if bound <= max);
                }
            }
        }
        (needed, searched_to, endless)
    }

    /// A value of an unknown above which none of the questions has a solution.
    pub fn bound(&self, unknown: usize) -> Option<i64> {
        self.tails.iter().try_fold(i64::MIN, |most, tails| match tails[unknown] {
            Tail::NoSolutions(bound) => Some(most.max(bound)),
            _ => None,
        })
    }

    /// The ranges up to the derived bounds, an open one having at most `most` values.
    fn closed(&self, most: i64) -> Starts {
        let unknowns = self.starts.unknowns();
        let open = unknowns.iter().filter(|unknown| unknown.max.is_none()).count();
        let mut starts = self.starts.clone();
        for (index, unknown) in unknowns.iter().enumerate() {
            let values = |count: i64| unknown.min.saturating_add(count - 1);
            let blind = if open > 1 || self.starts.game().unknowns().contains(&unknown.name) {
                values(NARROW)
            } else {
                let far = unknown.min.saturating_mul(MULTIPLE).max(self.largest_key);
                far.clamp(values(WIDE), values(WIDEST))
            };
            let needed = self.tails.iter().map(|tails| match tails[index] {
                Tail::NoSolutions(bound) => bound,
                Tail::AllSolutions(bound) if unknown.max.is_none() => {
                    bound.saturating_add(self.most_picked)
                }
                _ => unknown.max.unwrap_or(blind),
            });
            let needed = needed.max().unwrap_or(blind);
            starts = starts.up_to(index, needed.min(unknown.max.unwrap_or(values(most))));
        }
        starts
    }
}

fn tail(starts: &Starts, index: usize, question: &Question) -> Tail {
    let unknown = starts.unknowns()[index];
    if let Some(max) = unknown.max.filter(|max| max.abs_diff(unknown.min) < WIDE.unsigned_abs()) {
        return Tail::NoSolutions(max);
    }
    // Above this value the win that a clause speaks of is impossible.
    let bound = |clause: &Clause| match clause.claim {
        Claim::Wins => None,
        Claim::WinsIn(_) => starts.unwon_above(index, clause.winner, clause.plies()?),
        Claim::MayWinIn(_) => starts.unfinished_above(index, clause.plies()?),
    };
    if question.when.iter().any(|clause| !clause.is_negated) {
        let bounds = question.when.iter().filter(|clause| !clause.is_negated).filter_map(bound);
        return bounds.min().map_or(Tail::Unknown, Tail::NoSolutions);
    }
    let is_plain =
        starts.unknowns().len() == 1 && starts.filters().is_empty() && question.of.is_none();
    let bounds = question.when.iter().try_fold(unknown.min, |most, it| Some(bound(it)?.max(most)));
    bounds.filter(|_| is_plain).map_or(Tail::Unknown, Tail::AllSolutions)
}
