//! One turn ahead, against scoring each guess by the definition.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Score};
use num_bigint::BigUint;

use crate::{game, parts, sample_positions, scattered, start};

fn games() -> impl Iterator<Item = Game> {
    let named = [
        ("wordle:w", 5),
        ("wordle:w:hard", 4),
        ("wordle:w", 8),
        ("bulls:w", 7),
        ("mastermind:4x4:bulls-only", 1),
        ("bulls:3x6:no-leading-zero:bulls-only", 1),
        ("mastermind:2x9", 1),
        ("bulls:5x5:from-1", 1),
    ];
    named.into_iter().map(|(name, length)| game(name, &scattered(length, 9, 150, 100)))
}

fn plain_score(score: Score, sizes: impl ExactSizeIterator<Item = u32>) -> BigUint {
    match score {
        Score::Minimax => sizes.max().unwrap().into(),
        Score::ExpectedSize => sizes.map(|n| n * n).sum::<u32>().into(),
        Score::MostParts => (1000 - sizes.len()).into(),
        _ => sizes.map(|n| BigUint::from(n).pow(n)).product(),
    }
}

#[test]
fn the_best_guess_equals_the_definition() {
    for position in games().flat_map(|game| sample_positions(&game, 6)) {
        for score in [Score::Minimax, Score::ExpectedSize, Score::Entropy, Score::MostParts] {
            let rank = |&guess: &Guess| {
                let sizes = parts(&position, guess).into_iter().map(|part| part.len() as u32);
                (plain_score(score, sizes), !position.is_candidate(guess), guess)
            };
            for (consistent, guesses) in
                [(false, &position.guesses()[..]), (true, position.candidates())]
            {
                let found = position.best_guess(score, consistent, &Control::new()).unwrap();
                assert_eq!(found, guesses.iter().map(rank).min().unwrap().2, "{position:?}");
            }
        }
    }
}

#[test]
fn the_part_sizes_of_all_guesses_equal_those_of_each() {
    for position in games().flat_map(|game| sample_positions(&game, 2)) {
        let table = position.part_sizes(&Control::new()).unwrap();
        assert_eq!(table.guesses, position.guesses());
        for (&guess, row) in table.guesses.iter().zip(table.sizes.chunks(table.answers.len())) {
            let found =
                table.answers.iter().zip(row).map(|(&answer, &size)| (answer, size as usize));
            assert_eq!(Vec::from_iter(found.filter(|it| it.1 > 0)), position.parts(guess));
        }
    }
}

#[test]
fn mastermind_has_five_distinct_openings() {
    let game: Game = "mastermind:4x6:from-1".parse().unwrap();
    let openings = start(&game).distinct_guesses(&Control::new()).unwrap();
    let openings: Vec<_> = openings.iter().map(|&guess| game.guess_text(guess)).collect();
    assert_eq!(openings, ["1111", "1112", "1122", "1123", "1234"]);
}
