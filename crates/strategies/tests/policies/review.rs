//! Losses against a search, and the ranking of guesses.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Position, SearchOptions, Solver, Tree};
use bestplay_strategies::policies::{Recipe, Review, play_from, play_tree, rank_guesses};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{game, tree};

const GAMES: [&str; 7] = [
    "bulls:3x6",
    "bulls:3x5:no-leading-zero",
    "mastermind:3x4",
    "mastermind:3x3:bulls-only",
    "wordle:mine",
    "wordle:mine:hard",
    "bulls:mine",
];

fn review(game: &Game, tree: &Tree, width: usize) -> Review {
    let (mut options, control) = (SearchOptions::default(), Control::new());
    options.width = width.try_into().ok();
    let solver = Solver::new(game, options, &control).unwrap();
    Review::new(tree, &Position::start(game, &control).unwrap(), &solver, &control).unwrap()
}

#[test]
fn knuths_strategy_loses_176_guesses_and_77_of_them_at_once() {
    let game = game("mastermind:4x6");
    let Review { reference, losses, .. } = review(&game, &tree(&game, "minimax"), 0);
    assert_eq!((reference, losses.iter().map(|loss| loss.lost).sum()), (5625, 176));
    let first = &losses[0];
    assert_eq!((first.steps.len(), first.candidates, first.lost), (0, 1296, 77));
    assert_eq!([first.guess, first.best_guess].map(|it| game.guess_text(it)), ["0011", "0012"]);
}

#[test]
fn the_optimum_loses_nothing() {
    for game in GAMES.map(game) {
        assert_eq!(review(&game, &tree(&game, "optimal"), 0).losses, [], "{game}");
    }
}

#[test]
fn guesses_are_ranked_by_the_total_of_playing_on_from_them() {
    let (game, control) = (game("mastermind:3x5"), Control::new());
    let start = Position::start(&game, &control).unwrap();
    for recipe in Recipe::all() {
        let policy = recipe.policy();
        let ranked = rank_guesses(&*policy, &start, 7, &control).unwrap();
        assert!(ranked.len() == 3 && ranked.is_sorted(), "{recipe}");
        for (total, guess) in ranked {
            let played = play_from(&*policy, &start, Some(guess), 7, 0, &control).unwrap();
            assert_eq!(total, played.total_guesses(), "{recipe}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn losses_add_up_to_the_whole_difference(
        name in select(&GAMES),
        recipe in select(Recipe::all()),
        seed: u32,
        width in 0..3usize,
    ) {
        let game = game(name);
        let tree = play_tree(&*recipe.policy(), &game, seed, 0, &Control::new()).unwrap();
        let Review { reference, losses, .. } = review(&game, &tree, width);
        let lost: i64 = losses.iter().map(|loss| loss.lost).sum();
        prop_assert_eq!(lost, tree.total_guesses() as i64 - reference as i64);
        prop_assert!(losses.is_sorted_by_key(|loss| -loss.lost));
        prop_assert!(losses.iter().all(|loss| loss.lost > 0 || width > 0));
    }
}
