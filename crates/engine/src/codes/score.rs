//! The best guess when looking one turn ahead.

use rayon::prelude::*;

use super::kernel::{Features, MAX_ANSWERS, Measure, Split, Table};
use super::symmetry::Symmetry;
use super::{Code, History, entropy};
use crate::{Control, Stopped, VectorPath};

/// What makes one partition of the candidates better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The smallest largest part, as in Knuth's strategy.
    Minimax,
    /// The smallest sum of squared part sizes.
    ExpectedSize,
    /// The smallest sum of n log n over the parts.
    Entropy,
    /// The most non-empty parts.
    MostParts,
}

/// Below this many candidates, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS_FROM: usize = 600;

/// The legal code with the best score. The winning answer counts as a part, and ties go to a
/// candidate, then to the lowest code.
pub fn best_guess(history: &History, score: Score, control: &Control) -> Result<Code, Stopped> {
    best_guess_on(VectorPath::current(), history, score, control)
}

/// [`best_guess`] on a chosen vector path, to compare paths in one process.
pub fn best_guess_on(
    path: VectorPath,
    history: &History,
    score: Score,
    control: &Control,
) -> Result<Code, Stopped> {
    let (space, codes) = (history.space(), history.candidates());
    if codes.len() <= 2 {
        return Ok(codes[0]);
    }
    let (candidates, guesses) = if codes.len() >= SYMMETRY_PAYS_FROM {
        rayon::join(|| space.features(codes), || distinct_guesses(history))
    } else {
        (space.features(codes), None)
    };
    let scorer = Scorer { history, path, candidates: &candidates, control };
    if let Some(guesses) = guesses {
        let table = Table::new(space.rules, path, &space.features(&guesses));
        return scorer.best(score, &table, &guesses);
    }
    // A guess that separates all the candidates has the best possible value of every score.
    // Larger sets are so rarely separated that looking costs more than it saves.
    let table = space.table(path);
    if codes.len() <= MAX_ANSWERS / 2 {
        if let Some(lane) = scorer.first_separating(&scorer.members())? {
            return Ok(codes[lane]);
        }
        if let Some(lane) = scorer.first_separating(&table)? {
            return Ok(space.codes[lane]);
        }
    }
    scorer.best(score, &table, &space.codes)
}

/// The lowest guess of each class that symmetry makes alike, if there is any symmetry.
fn distinct_guesses(history: &History) -> Option<Vec<Code>> {
    let symmetry = Symmetry::of(history.rules(), history.candidates());
    let codes = history.space().codes.par_iter().with_min_len(4096).copied();
    (!symmetry.is_trivial()).then(|| codes.filter(|&guess| symmetry.is_lowest(guess)).collect())
}

struct Scorer<'a> {
    history: &'a History,
    candidates: &'a [Features],
    path: VectorPath,
    control: &'a Control,
}

impl Scorer<'_> {
    fn members(&self) -> Table {
        Table::new(self.history.rules(), self.path, self.candidates)
    }

    fn first_separating(&self, table: &Table) -> Result<Option<usize>, Stopped> {
        let mut found = None;
        table.scan(self.candidates, Measure::Surplus, 2, self.control, &mut |lane, _| {
            found = Some(lane);
            0
        })?;
        Ok(found)
    }

    /// The best of `guesses`, which `table` holds.
    fn best(&self, score: Score, table: &Table, guesses: &[Code]) -> Result<Code, Stopped> {
        let measure = match score {
            Score::Minimax => Measure::Largest,
            Score::ExpectedSize => Measure::Squares,
            Score::MostParts => Measure::Surplus,
            Score::Entropy => return self.best_by_entropy(table, guesses),
        };
        let mut best = 0;
        table.scan(self.candidates, measure, u64::MAX, self.control, &mut |lane, value| {
            best = lane;
            value
        })?;
        Ok(guesses[best])
    }

    /// The kernel's estimate leaves a few guesses, which are then weighed exactly.
    fn best_by_entropy(&self, table: &Table, guesses: &[Code]) -> Result<Code, Stopped> {
        let (members, mut split) = (self.members(), Split::default());
        let mut best = (u64::MAX, true, guesses[0]);
        table.scan(
            self.candidates,
            Measure::EntropyEstimate,
            u64::MAX,
            self.control,
            &mut |lane, _| {
                members.split(&Features::of(self.history.rules(), guesses[lane]), &mut split);
                let misses = split.sizes()[split.win()] == 0;
                best = best.min((entropy::weight(split.sizes()), misses, guesses[lane]));
                entropy::estimate_above(best.0, self.candidates.len())
            },
        )?;
        Ok(best.2)
    }
}
