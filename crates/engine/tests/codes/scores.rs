//! The kernels on every vector path, against scoring each guess by the definition.

use bestplay_engine::codes::{Code, History, Score, best_guess_on};
use bestplay_engine::{Control, VectorPath};
use num_bigint::BigUint;

use crate::{parts, rules, sample_histories};

const SCORES: [Score; 4] = [Score::Minimax, Score::ExpectedSize, Score::Entropy, Score::MostParts];

fn plain_score(score: Score, sizes: &[u32]) -> BigUint {
    let sizes = sizes.iter().copied();
    match score {
        Score::Minimax => sizes.max().unwrap().into(),
        Score::ExpectedSize => sizes.map(|n| n * n).sum::<u32>().into(),
        Score::MostParts => (100 - sizes.len()).into(),
        // The product of n^n orders partitions exactly as the sum of n log n does.
        _ => sizes.map(|n| BigUint::from(n).pow(n)).product(),
    }
}

fn plain_best_guesses(history: &History) -> [Code; 4] {
    let candidates = history.candidates();
    let sizes = |guess| parts(guess, candidates).iter().map(|part| part.len() as u32).collect();
    let guesses: Vec<(Code, Vec<u32>)> =
        history.rules().codes().into_iter().map(|guess| (guess, sizes(guess))).collect();
    SCORES.map(|score| {
        let rank = |(guess, sizes): &(Code, Vec<u32>)| {
            (plain_score(score, sizes), !candidates.contains(guess), *guess)
        };
        guesses.iter().map(rank).min().unwrap().2
    })
}

#[test]
fn every_path_equals_the_definition() {
    for game in [
        "mastermind:1x16",
        "mastermind:2x16",
        "bulls:3x10",
        "bulls:4x7:no-leading-zero",
        "mastermind:4x5:no-leading-zero",
        "bulls:5x6",
        "mastermind:5x4",
        "bulls:6x6",
        "mastermind:6x3",
        "mastermind:7x2",
        "mastermind:8x2:no-leading-zero",
    ] {
        for history in sample_histories(rules(game), 12).chain([History::new(rules(game))]) {
            let expected = plain_best_guesses(&history);
            for path in VectorPath::available() {
                let found = SCORES
                    .map(|score| best_guess_on(path, &history, score, &Control::new()).unwrap());
                assert_eq!(found, expected, "{path} on {history:?}");
            }
        }
    }
}
