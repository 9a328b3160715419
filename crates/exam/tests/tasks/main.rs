//! Tasks from text to answers, proofs and programs.

mod caveats;
mod conclusions;
mod explanations;
mod forms;
mod hard_rules;
mod model;
mod proofs;
mod published;
mod python;
mod refusals;
mod spellings;

use bestplay_engine::Control;
use bestplay_exam::{Answer, Task};
use proptest::test_runner::{Config, RngSeed};

const GAME_21: &str = "moves = ['+1', '+3', '*2']\nend = 'sum >= 21'\n";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn task(text: &str) -> Task {
    Task::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn answers(task: &Task) -> Vec<Answer> {
    task.answer(&Control::new()).unwrap().answers
}

fn solutions(answer: &Answer) -> Vec<i64> {
    answer.solutions().collect()
}
