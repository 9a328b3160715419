//! The guessers, through their public interface.

mod conformance;
mod reference;
mod saved;

use bestplay_engine::Control;
use bestplay_engine::codes::Plan;
use bestplay_strategies::guessers::{Strategy, play_all};

fn plan(game: &str, strategy: &str) -> Plan {
    let guesser = strategy.parse::<Strategy>().unwrap().guesser();
    play_all(&*guesser, &game.parse().unwrap(), 0, 0, &Control::new()).unwrap()
}
