//! The harness as a library.

#[cfg(unix)]
mod bots;
mod charts;
mod contrasts;
mod folder;
mod games;
mod gate;
mod guessers;
mod samples;
mod sheets;
mod significance;
mod words;

use bestplay_engine::Control;
use bestplay_engine::codes::Code;
use bestplay_engine::heap::{HeapGame, Move, Starts};
use bestplay_harness::{
    Results, Sample, Settings, measure_chomp, measure_guesser, measure_heaps, measure_sample,
    play_chomp,
};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation, Strategy};
use bestplay_strategies::policies::{Policy, Recipe};

const GAME: &str = "bulls:3x5";

/// Guesses the lowest candidate, under any name.
struct Named<'a>(&'a str);

impl Guesser for Named<'_> {
    fn name(&self) -> String {
        self.0.to_owned()
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        Ok(situation.candidates()[0])
    }
}

fn settings(repeats: u32, seed: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.repeats, settings.seed) = (repeats, seed);
    settings
}

fn measure(guesser: &dyn Guesser, game: &str, settings: Settings) -> Results {
    measure_guesser(guesser, &game.parse().unwrap(), &settings, &Control::new()).unwrap()
}

fn policy(name: &str) -> Box<dyn Policy> {
    name.parse::<Recipe>().unwrap().policy()
}

fn sampled(policy: &dyn Policy, game: &str, sample: Sample) -> Results {
    measure_sample(policy, &game.parse().unwrap(), &sample, &Control::new(), |_, _| ()).unwrap()
}

fn heap_game(moves: &str, end: &str) -> HeapGame {
    HeapGame::new(Move::parse_list(moves).unwrap(), end.parse().unwrap()).unwrap()
}

/// The results of a game on one heap that starts with 1 to `last` stones.
fn heaps(name: &str, game: &HeapGame, last: i64) -> Results {
    let family = Starts::new(game, "S", &"S >= 1".parse().unwrap()).unwrap();
    let starts: Vec<_> = (1..=last).map(|size| family.position(&[size]).unwrap()).collect();
    measure_heaps(name, game, &starts, &settings(5, 1), &Control::new()).unwrap()
}

/// A few rows of every table.
fn sample() -> Results {
    let mut settings = settings(3, 7);
    settings.per_secret = true;
    let mut results = heaps("twelve", &heap_game("+1, *2", "sum >= 12"), 11);
    for strategy in [Strategy::Random, Strategy::Entropy, Strategy::Optimal] {
        results.merge(measure(&*strategy.guesser(), GAME, settings));
    }
    results.merge(sampled(&*policy("random"), GAME, Sample::new(6, 7)));
    let board = "3x4".parse().unwrap();
    results.merge(measure_chomp(board, &Control::new()).unwrap());
    results.merge(play_chomp(board, &settings, &Control::new()).unwrap().results);
    results
}
