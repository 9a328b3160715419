//! The top of a proof's tree: what is known of each position and guess there, and what to ask next.

use super::job::{Job, Task};
use crate::guessing::search::bound::IMPOSSIBLE;
use crate::guessing::{Answer, Guess, Position, Tree};

/// A position. Its cost is the least of its guesses', if it has been split into those.
pub(super) struct Place {
    pub position: Position,
    /// What is known without looking at the guesses.
    pub bounds: Bounds,
    pub is_scouted: bool,
    /// Every guess that may be best, in the order in which they win ties.
    pub attempts: Vec<Attempt>,
}

/// A guess. Its cost is the sum of its parts', and one for each candidate, if it has been split.
pub(super) struct Attempt {
    pub guess: Guess,
    pub bounds: Bounds,
    pub parts: Option<Vec<(Answer, Place)>>,
}

pub(super) struct Bounds {
    pub lower: u32,
    /// The total of `tree`, or [`IMPOSSIBLE`] while there is none.
    pub upper: u32,
    pub tree: Option<Tree>,
    /// Whether that is the tree that the search itself chooses.
    pub is_solved: bool,
}

impl Bounds {
    pub fn at_least(lower: u32) -> Self {
        Self { lower, upper: IMPOSSIBLE, tree: None, is_solved: false }
    }

    /// Asks for the exact cost, unless it is known or is known not to be below `limit`.
    fn ask(&self, limit: u32, place: &Place, task: Task, jobs: &mut Vec<Job>) -> f64 {
        if self.is_solved || self.lower >= limit {
            return 1.0;
        }
        jobs.push(Job { steps: place.position.steps().to_vec(), task });
        0.0
    }
}

impl Place {
    fn size(&self) -> u32 {
        self.position.candidates().len() as u32
    }

    pub fn lower(&self) -> u32 {
        let least = self.attempts.iter().map(|attempt| attempt.lower(self)).min();
        least.unwrap_or(0).max(self.bounds.lower)
    }

    pub fn upper(&self) -> u32 {
        self.leader().0
    }

    /// The least total found, and the place of its guess; the scout's tree loses every tie.
    fn leader(&self) -> (u32, usize) {
        let totals = self.attempts.iter().map(|attempt| attempt.upper(self));
        let found = totals.zip(0..).filter(|&(total, _)| total < IMPOSSIBLE);
        found.fold((self.bounds.upper, usize::MAX), Ord::min)
    }

    pub fn tree(&self) -> Option<Tree> {
        let Some(Attempt { guess, bounds, parts }) = self.attempts.get(self.leader().1) else {
            return self.bounds.tree.clone();
        };
        let Some(parts) = parts else { return bounds.tree.clone() };
        let branches = parts.iter().map(|(answer, part)| Some((*answer, part.tree()?)));
        Some(Tree::new(&self.position, *guess, branches.collect::<Option<_>>()?))
    }

    /// Adds the jobs that would find the best tree or show that it costs `limit` or more, the
    /// most urgent first, and returns the share of that work that is done.
    pub fn ask(&self, limit: u32, jobs: &mut Vec<Job>) -> f64 {
        if !self.is_scouted {
            return self.bounds.ask(limit, self, Task::Scout, jobs);
        }
        let (best, leader) = self.leader();
        if self.attempts.is_empty() {
            let limit = limit.min(best + 1);
            return self.bounds.ask(limit, self, Task::Solve(limit), jobs);
        }
        // The likely winner goes first, since its total is what the others must be held against.
        let likely = match self.attempts.get(leader) {
            Some(attempt) => Some(attempt.guess),
            None => self.bounds.tree.as_ref().map(Tree::guess),
        };
        let mut attempts: Vec<_> = self.attempts.iter().enumerate().collect();
        attempts.sort_by_key(|(_, attempt)| Some(attempt.guess) != likely);
        let (mut done, mut whole) = (0.0, 0.0);
        for (order, (rank, attempt)) in (1..).zip(attempts) {
            // Early guesses are the closest rivals, and take longest to refute.
            let weight = f64::from(order).sqrt().recip();
            let limit = limit.min(best + u32::from(rank <= leader));
            done += weight * attempt.ask(self, limit, jobs);
            whole += weight;
        }
        done / whole
    }
}

impl Attempt {
    fn lower(&self, place: &Place) -> u32 {
        self.sum(place, Place::lower).unwrap_or(0).max(self.bounds.lower)
    }

    fn upper(&self, place: &Place) -> u32 {
        self.sum(place, Place::upper).unwrap_or(self.bounds.upper)
    }

    fn sum(&self, place: &Place, bound: fn(&Place) -> u32) -> Option<u32> {
        let bounds = self.parts.as_ref()?.iter().map(|(_, part)| bound(part));
        Some(bounds.fold(place.size(), |sum, bound| (sum + bound).min(IMPOSSIBLE)))
    }

    fn ask(&self, place: &Place, limit: u32, jobs: &mut Vec<Job>) -> f64 {
        let Some(parts) = &self.parts else {
            return self.bounds.ask(limit, place, Task::Try(self.guess, limit), jobs);
        };
        if self.lower(place) >= limit {
            return 1.0;
        }
        let parts = || parts.iter().map(|(_, part)| part);
        if parts().any(|part| !part.is_scouted) {
            parts().filter(|part| !part.is_scouted).for_each(|it| _ = it.ask(IMPOSSIBLE, jobs));
            return 0.0;
        }
        // A guess that is over the limit needs each part proven only to within its share of that
        // margin. Most of it goes to the large parts, where closeness costs most.
        let margin = self.upper(place).checked_sub(limit);
        let weight = |part: &Place| u64::from(part.size()).pow(2);
        let whole: u64 = parts().map(weight).sum();
        let mut done = 0.0;
        for part in parts() {
            let share =
                |margin| (u128::from(margin) * u128::from(weight(part)) / u128::from(whole)) as u32;
            let limit = margin.map_or(IMPOSSIBLE, |it| part.upper().saturating_sub(share(it)));
            done += weight(part) as f64 * part.ask(limit, jobs);
        }
        if whole == 0 { 1.0 } else { done / whole as f64 }
    }
}
