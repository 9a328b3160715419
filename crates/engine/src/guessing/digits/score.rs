//! The best guess one turn ahead, and the part sizes of all guesses.

use super::answers::answer_index;
use super::multisets::Contest;
use super::{Features, Space, Split, Table};
use crate::guessing::kernels::{Measure, Parts};
use crate::guessing::lanes::kernel_length;
use crate::guessing::outlook::Counter;
use crate::guessing::rule::BullsAndCows;
use crate::guessing::{Answer, Score, entropy};
use crate::{Control, Stopped, VectorPath};

/// Shorter codes have too few orders of their symbols to fill the lanes of a scan by multiset.
const BY_MULTISET_FROM: usize = 4;
/// Up to this size, the first few candidates usually hold one that separates them all.
const TRY_MEMBERS_UP_TO: usize = 6;

pub(in crate::guessing) fn best_guess(
    space: &Space,
    path: VectorPath,
    members: &[u32],
    score: Score,
    consistent: bool,
    control: &Control,
) -> Result<u32, Stopped> {
    if members.len() <= TRY_MEMBERS_UP_TO
        && let Some(&member) = members.iter().find(|&&it| separates(space, it, members))
    {
        return Ok(member);
    }
    if space.rules.length() < BY_MULTISET_FROM {
        return best_of_all(space, path, members, score, consistent, control);
    }
    Contest::new(space, path, members, score, control).best_guess(consistent)
}

/// Whether no two members give the same answer, which is the best value of every score.
fn separates(space: &Space, guess: u32, members: &[u32]) -> bool {
    let (guess, mut seen) = (space.codes[guess as usize], 0u128);
    members.iter().all(|&member| {
        let feedback = guess.against(space.codes[member as usize]);
        let answer = 1 << BullsAndCows::number(feedback, guess.length());
        seen ^= answer;
        seen & answer != 0
    })
}

/// Scores every guess in full.
pub(super) fn best_of_all(
    space: &Space,
    path: VectorPath,
    members: &[u32],
    score: Score,
    consistent: bool,
    control: &Control,
) -> Result<u32, Stopped> {
    let candidates = space.features(&space.codes_of(members));
    let scorer = Scorer { space, path, candidates: &candidates, control };
    match consistent {
        true => scorer.best(score, &scorer.members(), |lane| members[lane]),
        false => scorer.best(score, &space.table(path), |lane| lane as u32),
    }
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
        table.scan(
            self.candidates,
            measure.into(),
            u64::MAX,
            self.control,
            &mut |lane, value| {
                best = lane;
                value
            },
        )?;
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
        table.scan(
            self.candidates,
            Measure::EntropyEstimate.into(),
            u64::MAX,
            self.control,
            weigh,
        )?;
        Ok(best.2)
    }
}
