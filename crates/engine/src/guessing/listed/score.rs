//! The best guess one turn ahead, and the part sizes of all guesses.

use rayon::prelude::*;

use super::PAIRS_PER_TASK;
use super::batch::{Batch, Tally};
use crate::guessing::digits::Symmetry;
use crate::guessing::entropy::Weight;
use crate::guessing::kernels::Measure;
use crate::guessing::outlook::Counter;
use crate::guessing::{Answer, Game, Guess, Position, Score, entropy};
use crate::{Control, Stopped};

/// Below this many candidates, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS_FROM: usize = 32;

pub(in crate::guessing) fn best_guess(
    position: &Position,
    score: Score,
    consistent: bool,
    control: &Control,
) -> Result<u32, Stopped> {
    let (game, members) = (position.game(), position.members());
    let symmetry = (members.len() >= SYMMETRY_PAYS_FROM).then(|| Symmetry::in_game(game, &members));
    let (symmetry, set) = (symmetry.flatten(), Batch::new(game, members));
    // The lowest score, and then the lowest guess, with whether it separates all the candidates.
    let best_of = |guesses: &[Guess]| {
        let (mut tally, mut best) = (Tally::default(), (Weight::MAX, true, 0, false));
        for &Guess(guess) in guesses {
            control.check()?;
            if symmetry.as_ref().is_some_and(|symmetry| !symmetry.is_lowest(guess)) {
                continue;
            }
            let counted = tally.count(game, &set, guess);
            let value = match score {
                Score::Minimax => counted.measure(Measure::Largest, set.len()).into(),
                Score::ExpectedSize => counted.measure(Measure::Squares, set.len()).into(),
                Score::MostParts => counted.measure(Measure::Surplus, set.len()).into(),
                Score::Entropy => entropy::weight(counted.sizes),
            };
            let separates = counted.sizes.len() as u32 == set.len();
            best = best.min((value, counted.misses, guess, separates));
            if separates {
                break;
            }
        }
        Ok(best)
    };
    // Tasks are long, because each stops at its own first guess that separates the candidates.
    let best_in_parallel = |guesses: &[Guess]| {
        let tasks = guesses.par_chunks(16 * PAIRS_PER_TASK / set.as_ref().len() + 1).map(best_of);
        tasks.try_reduce(|| (Weight::MAX, true, 0, false), |one, other| Ok(one.min(other)))
    };
    // A guess that separates all the candidates has the best possible value of every score, and
    // only a small set can have one.
    let mut best = (Weight::MAX, true, 0, false);
    if consistent || set.as_ref().len() <= game.answer_count() {
        best = best_in_parallel(position.candidates())?;
    }
    if !consistent && !best.3 {
        best = best.min(best_in_parallel(&position.guesses())?);
    }
    Ok(best.2)
}

pub(in crate::guessing) fn counter<'a>(
    game: &'a Game,
    members: &[u32],
    answers: &'a [Answer],
) -> Counter<'a> {
    let set = Batch::new(game, members.to_vec());
    let mut columns = vec![0; game.answer_count()];
    for (column, answer) in answers.iter().enumerate() {
        columns[usize::from(answer.0)] = column;
    }
    Box::new(move |guesses, sizes| {
        let mut tally = Tally::default();
        for (guess, row) in guesses.iter().zip(sizes.chunks_mut(answers.len())) {
            let counted = tally.count(game, &set, guess.0);
            for (&answer, &size) in counted.answers.iter().zip(counted.sizes) {
                row[columns[usize::from(answer)]] = size;
            }
        }
    })
}
