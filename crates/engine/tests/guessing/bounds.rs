//! The rules by which the search passes over guesses, against a search that has none of them.
//!
//! The sets are too large for brute force, and large enough for every rule to apply: thresholds,
//! ceilings, twins, shapes and probes.

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Position, SearchOptions, Solver, WordList};

use crate::{game, sample_positions, start};

/// Tries every guess. It knows only that one secret of a set may take one guess, and the others two.
struct Plain {
    /// By guess, then by secret.
    answers: Vec<Vec<usize>>,
    /// A bound for each set and cap, and whether it is exact.
    known: HashMap<(Vec<usize>, usize), (u64, bool)>,
}

const NEVER: u64 = 1 << 20;

impl Plain {
    fn total(position: &Position, guesses_left: usize, limit: u64) -> u64 {
        let secrets = position.candidates();
        let row = |guess: Guess| {
            let answers: Vec<_> =
                secrets.iter().map(|&it| position.game().answer(guess, it)).collect();
            let number = |(secret, answer)| match secret == &guess {
                true => 0,
                false => 1 + answers.iter().position(|other| other == answer).unwrap(),
            };
            secrets.iter().zip(&answers).map(number).collect()
        };
        let answers = position.guesses().into_iter().map(row).collect();
        Self { answers, known: HashMap::new() }.cost(
            (0..secrets.len()).collect(),
            guesses_left,
            limit,
        )
    }

    /// The cost of the set, or at least `limit` if it is no less.
    fn cost(&mut self, set: Vec<usize>, guesses_left: usize, limit: u64) -> u64 {
        let (size, least) = (set.len() as u64, 2 * set.len() as u64 - 1);
        if guesses_left < set.len().min(2) {
            return NEVER;
        }
        let key = (set, guesses_left.min(size as usize));
        let (floor, is_exact) = self.known.get(&key).copied().unwrap_or((least, size <= 2));
        if is_exact || floor >= limit {
            return floor;
        }
        let mut best = limit;
        for guess in 0..self.answers.len() {
            let answer = |secret: &usize| self.answers[guess][*secret];
            let mut sorted: Vec<_> = key.0.iter().copied().filter(|it| answer(it) != 0).collect();
            sorted.sort_by_key(answer);
            let parts: Vec<_> = sorted.chunk_by(|a, b| answer(a) == answer(b)).collect();
            let mut total = size + (2 * sorted.len() - parts.len()) as u64;
            if parts[0].len() == key.0.len() {
                continue;
            }
            for part in parts {
                if total < best {
                    total -= 2 * part.len() as u64 - 1;
                    total += self.cost(part.to_vec(), key.1 - 1, best - total);
                }
            }
            best = best.min(total);
        }
        self.known.insert(key, (best, best < limit));
        best
    }
}

fn total(position: &Position, max_guesses: Option<usize>) -> Option<u64> {
    let (mut options, control) = (SearchOptions::default(), Control::new());
    options.max_guesses = max_guesses;
    let tree = Solver::new(position.game(), options, &control).unwrap().tree(position, &control);
    tree.ok().map(|tree| tree.total_guesses())
}

#[test]
fn a_search_without_the_rules_finds_the_same_totals() {
    let names = [
        "mastermind:2x8",
        "mastermind:3x4",
        "mastermind:3x5",
        "mastermind:4x4",
        "mastermind:5x3",
        "bulls:3x5",
        "bulls:3x7",
        "bulls:4x6",
        "bulls:5x5",
    ];
    let positions = names.iter().flat_map(|it| sample_positions(&it.parse().unwrap(), 6));
    let mut large = 0;
    for position in positions.filter(|it| it.candidates().len() <= 64) {
        large += usize::from(position.candidates().len() >= 40);
        for left in [3, 20] {
            let found = total(&position, Some(position.steps().len() + left));
            // One above the claim is limit enough to find the claim, or anything better.
            let plain = Plain::total(&position, left, found.map_or(NEVER, |total| total + 1));
            assert_eq!(found.unwrap_or(NEVER), plain, "{position:?} in {left}");
        }
    }
    assert!(large >= 5, "{large}");
}

/// As a list of words, a game has no symmetry and none of the kernels for digits.
#[test]
fn the_same_codes_as_words_have_the_same_optimum() {
    for name in [
        "mastermind:3x7",
        "mastermind:4x4",
        "mastermind:5x3",
        "bulls:3x8",
        "bulls:4x6",
        "bulls:5x5",
    ] {
        let digits: Game = name.parse().unwrap();
        let spell = |&code: &Guess| -> String {
            digits.guess_text(code).bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
        };
        let words: Vec<_> = digits.secrets().iter().map(spell).collect();
        let listed = game("bulls:w", &WordList::new("w", &words, &words).unwrap());
        assert_eq!(listed.secret_count(), digits.secret_count());
        assert_eq!(total(&start(&digits), None), total(&start(&listed), None), "{name}");
    }
}
