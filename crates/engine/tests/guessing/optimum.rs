//! The exact search, against brute force.

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Guess, Position, SearchError, SearchOptions, Solver};

use crate::{game, replay, sample_positions, scattered, start};

/// Tries every guess on every set, with no bounds and no symmetry.
#[derive(Default)]
struct BruteForce {
    consistent: bool,
    costs: HashMap<(Vec<Guess>, Vec<Guess>, usize), Option<u64>>,
}

impl BruteForce {
    fn cost(&mut self, position: &Position, guesses_left: usize) -> Option<u64> {
        let set = position.candidates().to_vec();
        let guesses = if self.consistent { set.clone() } else { position.guesses() };
        let key = (set, guesses, guesses_left.min(position.candidates().len()));
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let cost = key.1.iter().filter_map(|&guess| self.cost_after(position, guess, key.2)).min();
        self.costs.insert(key, cost);
        cost
    }

    fn cost_after(&mut self, position: &Position, guess: Guess, left: usize) -> Option<u64> {
        let (left, branches) = (left.checked_sub(1)?, position.branches(guess));
        let rest: Option<u64> = branches.iter().map(|(_, next)| self.cost(next, left)).sum();
        Some(rest? + position.candidates().len() as u64)
    }
}

fn tiny_positions() -> impl Iterator<Item = Position> {
    let games = [
        ("wordle:w", scattered(2, 12, 30, 10)),
        ("wordle:w", scattered(3, 9, 36, 20)),
        ("wordle:w:hard", scattered(2, 12, 30, 10)),
        ("wordle:w:hard", scattered(3, 9, 36, 20)),
        ("wordle:w:hard", scattered(4, 4, 30, 30)),
        ("bulls:w", scattered(3, 7, 18, 10)),
        ("bulls:w:bulls-only", scattered(4, 3, 14, 6)),
        ("mastermind:2x4:bulls-only", scattered(1, 1, 1, 0)),
        ("bulls:3x4:from-1", scattered(1, 1, 1, 0)),
    ];
    games.into_iter().flat_map(|(name, list)| sample_positions(&game(name, &list), 2))
}

#[test]
fn brute_force_agrees_on_totals_and_on_the_least_worst_case() {
    let control = Control::new();
    for (position, consistent) in tiny_positions().flat_map(|it| [(it.clone(), false), (it, true)])
    {
        let mut brute = BruteForce { consistent, ..Default::default() };
        for cap in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
            let mut options = SearchOptions::default();
            (options.max_guesses, options.consistent_only) = (cap, consistent);
            options.shallow = true;
            let tree =
                Solver::new(position.game(), options, &control).unwrap().tree(&position, &control);
            let left = cap.unwrap_or(usize::MAX).saturating_sub(position.steps().len());
            let expected = brute.cost(&position, left).map(|total| {
                (total, (1..).find(|&left| brute.cost(&position, left) == Some(total)).unwrap())
            });
            assert_eq!(
                tree.map(|tree| (tree.total_guesses(), tree.worst())),
                expected.ok_or(SearchError::NoStrategy),
                "{position:?} {options:?}"
            );
        }
    }
}

#[test]
fn brute_force_agrees_after_each_first_guess_and_a_distinct_one_is_best() {
    let control = Control::new();
    for position in tiny_positions() {
        let solver = Solver::new(position.game(), SearchOptions::default(), &control).unwrap();
        let mut brute = BruteForce::default();
        for guess in position.guesses() {
            let total = solver.total_after(&position, guess, &control).unwrap();
            assert_eq!(Some(total), brute.cost_after(&position, guess, usize::MAX));
            let tree = solver.tree_after(&position, guess, &control).unwrap();
            assert_eq!((tree.guess(), tree.total_guesses()), (guess, total));
        }
        let distinct = position.distinct_guesses(&control).unwrap();
        let totals =
            distinct.iter().map(|&it| solver.total_after(&position, it, &control).unwrap());
        assert_eq!(totals.min(), brute.cost(&position, usize::MAX));
    }
}

#[test]
fn a_shallow_tree_has_the_same_total_and_a_better_worst_case() {
    let game = "mastermind:4x6".parse().unwrap();
    let (position, control) = (replay(&game, "3334=2b0c 1221=0b0c").unwrap(), Control::new());
    let solve = |shallow| {
        let mut options = SearchOptions::default();
        options.shallow = shallow;
        let tree =
            Solver::new(&game, options, &control).unwrap().tree(&position, &control).unwrap();
        (tree.total_guesses(), tree.worst())
    };
    assert_eq!([solve(false), solve(true)], [(106, 4), (106, 3)]);
}

#[test]
fn a_position_of_other_words_is_refused() {
    let [one, other] = [9, 10].map(|secrets| game("wordle:w", &scattered(3, 9, secrets, 0)));
    let solver = Solver::new(&one, SearchOptions::default(), &Control::new()).unwrap();
    assert_eq!(solver.total_guesses(&start(&other), &Control::new()), Err(SearchError::OtherGame));
}
