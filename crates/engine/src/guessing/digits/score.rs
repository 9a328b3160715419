//! The best guess one turn ahead, and the part sizes of all guesses.

use rayon::prelude::*;

use super::answers::answer_index;
use super::{Features, Space, Split, Symmetry, Table};
use crate::guessing::kernels::{Measure, Parts};
use crate::guessing::lanes::kernel_length;
use crate::guessing::outlook::Counter;
use crate::guessing::rule::BullsAndCows;
use crate::guessing::{Answer, Score, entropy};
use crate::{Control, Stopped, VectorPath};

/// Below this many candidates, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS_FROM: usize = 600;
/// A guess that separates all the candidates has the best possible value of every score. Larger
/// sets are so rarely separated that looking costs more than it saves.
const SEPARATE_UP_TO: usize = 13;

pub(in crate::guessing) fn best_guess(
    space: &Space,
    path: VectorPath,
    members: &[u32],
    score: Score,
    consistent: bool,
    control: &Control,
) -> Result<u32, Stopped> {
    let codes = space.codes_of(members);
    let distinct = || {
        let symmetry = Symmetry::of(space, &codes)?;
        let count = if consistent { members.len() } else { space.codes.len() };
        let guess = |index: usize| if consistent { members[index] } else { index as u32 };
        let guesses = (0..count).into_par_iter().with_min_len(4096).map(guess);
        Some(guesses.filter(|&guess| symmetry.is_lowest(guess)).collect::<Vec<_>>())
    };
    let (candidates, distinct) = if codes.len() >= SYMMETRY_PAYS_FROM {
        rayon::join(|| space.features(&codes), distinct)
    } else {
        (space.features(&codes), None)
    };
    let scorer = Scorer { space, path, candidates: &candidates, control };
    if let Some(guesses) = distinct.as_deref().or(consistent.then_some(members)) {
        let table = Table::new(space.rules, path, &space.features(&space.codes_of(guesses)));
        return scorer.best(score, &table, |lane| guesses[lane]);
    }
    let table = space.table(path);
    if codes.len() <= SEPARATE_UP_TO {
        if let Some(lane) = scorer.first_separating(&scorer.members())? {
            return Ok(members[lane]);
        }
        if let Some(lane) = scorer.first_separating(&table)? {
            return Ok(lane as u32);
        }
    }
    scorer.best(score, &table, |lane| lane as u32)
}

pub(in crate::guessing) fn counter<'a>(
    space: &'a Space,
    members: &[u32],
    answers: &[Answer],
) -> Counter<'a> {
    let (rules, features) = (space.rules, space.features(&space.codes_of(members)));
    let table = Table::new(rules, VectorPath::current(), &features);
    let part = |answer: &Answer| {
        let feedback = BullsAndCows::feedback(answer.0, rules.length());
        let (bulls, cows) = (usize::from(feedback.bulls()), usize::from(feedback.cows()));
        answer_index(bulls, bulls + cows, kernel_length(rules.length()))
    };
    let parts: Vec<_> = answers.iter().map(part).collect();
    Box::new(move |guesses, sizes| {
        let mut split = Split::default();
        for (guess, row) in guesses.iter().zip(sizes.chunks_mut(parts.len())) {
            table.split(&Features::of(rules, space.codes[guess.index()]), &mut split);
            row.iter_mut().zip(&parts).for_each(|(size, &part)| *size = split.sizes()[part]);
        }
    })
}

struct Scorer<'a> {
    space: &'a Space,
    candidates: &'a [Features],
    path: VectorPath,
    control: &'a Control,
}

impl Scorer<'_> {
    fn members(&self) -> Table {
        Table::new(self.space.rules, self.path, self.candidates)
    }

    fn first_separating(&self, table: &Table) -> Result<Option<usize>, Stopped> {
        let mut found = None;
        table.scan(self.candidates, Measure::Surplus, 2, self.control, &mut |lane, _| {
            found = Some(lane);
            0
        })?;
        Ok(found)
    }

    /// The best guess of `table`, which holds `guess(lane)` in each lane.
    fn best(
        &self,
        score: Score,
        table: &Table,
        guess: impl Fn(usize) -> u32,
    ) -> Result<u32, Stopped> {
        let measure = match score {
            Score::Minimax => Measure::Largest,
            Score::ExpectedSize => Measure::Squares,
            Score::MostParts => Measure::Surplus,
            Score::Entropy => return self.best_by_entropy(table, guess),
        };
        let mut best = 0;
        table.scan(self.candidates, measure, u64::MAX, self.control, &mut |lane, value| {
            best = lane;
            value
        })?;
        Ok(guess(best))
    }

    /// The kernel's estimate leaves a few guesses, which are then weighed exactly.
    fn best_by_entropy(&self, table: &Table, guess: impl Fn(usize) -> u32) -> Result<u32, Stopped> {
        let (members, mut split) = (self.members(), Split::default());
        let mut best = (entropy::Weight::MAX, true, 0);
        let weigh = &mut |lane, _| {
            let code = self.space.codes[guess(lane) as usize];
            members.split(&Features::of(self.space.rules, code), &mut split);
            let misses = split.sizes()[split.win()] == 0;
            best = best.min((entropy::weight(split.sizes()), misses, guess(lane)));
            entropy::estimate_above(best.0, self.candidates.len())
        };
        table.scan(self.candidates, Measure::EntropyEstimate, u64::MAX, self.control, weigh)?;
        Ok(best.2)
    }
}
