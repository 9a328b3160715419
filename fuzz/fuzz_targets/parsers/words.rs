//! The one-word arguments: games, turns, strategies, players, boards, shapes and kinds of task.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use bestplay_engine::chomp::{Board, Shape};
use bestplay_engine::codes::{Feedback, Rules};
use bestplay_exam::generator::Kind;
use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::players::Player;

pub fn all(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    reads_back::<Rules>(&text);
    reads_back::<Feedback>(&text);
    reads_back::<Strategy>(&text);
    reads_back::<Player>(&text);
    reads_back::<Board>(&text);
    reads_back::<Shape>(&text);
    if let Ok(kind) = text.parse::<Kind>() {
        assert_eq!(kind.name().parse().ok(), Some(kind));
    }
    for game in ["bulls:4x10", "bulls:4x10:no-leading-zero", "mastermind:5x16", "bulls:6x12"] {
        let rules: Rules = game.parse().expect("a valid game");
        if let Ok(turn) = rules.parse_turn(&text) {
            assert_eq!(rules.parse_turn(&turn.to_string()), Ok(turn));
        }
    }
}

/// What is read is displayed as a text that reads the same, and an error can be worded.
fn reads_back<T: FromStr<Err: Display> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
