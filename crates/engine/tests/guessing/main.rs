//! Any guessing game, through its public interface.

mod bounds;
mod names;
mod optimum;
mod outlook;
mod positions;
mod proofs;
mod rules;
mod words;

use std::collections::BTreeMap;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Position, PositionError, WordList};

/// Words of so many letters out of the first few, spread by a fixed generator. The first
/// `secrets` of them are the secrets.
fn scattered(length: usize, letters: u64, secrets: usize, others: usize) -> WordList {
    let mut state = (length * secrets) as u64 + letters;
    let mut letter = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // The lower of two, so that some letters are common and some rare.
        char::from(b'a' + ((state >> 20) % letters).min((state >> 45) % letters) as u8)
    };
    let words: Vec<String> =
        (0..secrets + others).map(|_| (0..length).map(|_| letter()).collect()).collect();
    WordList::new("w", &words[..secrets], &words[secrets..]).unwrap()
}

fn game(name: &str, list: &WordList) -> Game {
    Game::parse(name, std::slice::from_ref(list)).unwrap()
}

fn start(game: &Game) -> Position {
    Position::start(game, &Control::new()).unwrap()
}

fn replay(game: &Game, text: &str) -> Result<Position, PositionError> {
    let steps: Vec<_> = text.split_whitespace().map(|it| game.parse_step(it).unwrap()).collect();
    Position::replay(game, &steps, &Control::new())
}

/// The start, and positions after one or two legal guesses.
fn sample_positions(game: &Game, count: usize) -> Vec<Position> {
    let play = |i: usize| {
        let secret = game.secrets()[i * 7919 % game.secret_count()];
        (0..1 + i % 2).fold(start(game), |position, turn| {
            let guesses = position.guesses();
            let guess = guesses[(i + turn) * 104_729 % guesses.len()];
            position.follow(&[game.step(guess, secret)]).unwrap()
        })
    };
    (0..count).map(play).chain([start(game)]).collect()
}

/// The plain partition that the kernels are checked against.
fn parts(position: &Position, guess: Guess) -> Vec<Vec<Guess>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in position.candidates() {
        parts.entry(position.game().answer(guess, secret)).or_default().push(secret);
    }
    parts.into_values().collect()
}
