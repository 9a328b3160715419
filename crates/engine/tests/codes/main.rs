//! Code-guessing games, through their public interface.

mod history;
mod optimum;
mod rules;
mod scores;

use std::collections::BTreeMap;

use bestplay_engine::codes::{Code, Feedback, History, Rules, Turn};

fn rules(game: &str) -> Rules {
    game.parse().unwrap()
}

fn turns(rules: Rules, text: &str) -> Vec<Turn> {
    text.split_whitespace().map(|turn| rules.parse_turn(turn).unwrap()).collect()
}

fn history(game: &str, text: &str) -> History {
    History::replay(rules(game), &turns(rules(game), text)).unwrap()
}

/// The plain partition that the kernels are checked against.
fn parts(guess: Code, candidates: &[Code]) -> Vec<Vec<Code>> {
    let mut parts = BTreeMap::<Feedback, Vec<Code>>::new();
    for &secret in candidates {
        parts.entry(guess.against(secret)).or_default().push(secret);
    }
    parts.into_values().collect()
}

/// Histories of one to three turns, spread over the game by fixed strides.
fn sample_histories(rules: Rules, count: usize) -> impl Iterator<Item = History> {
    let codes = rules.codes();
    (0..count).map(move |i| {
        let code = |stride: usize| codes[(i + 1) * stride % codes.len()];
        let guesses = [7919, 104_729, 1_299_709].map(code);
        let turns = guesses.map(|guess| Turn::scored(guess, code(15_485_863)));
        History::replay(rules, &turns[..1 + i % 3]).unwrap()
    })
}
