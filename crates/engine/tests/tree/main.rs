//! Payoff trees, checked against plain arithmetic and the definition of an equilibrium.

mod building;
mod enumeration;
mod numbers;
mod solving;

use bestplay_engine::tree::Number;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

fn whole<const N: usize>(payoffs: [i64; N]) -> [Number; N] {
    payoffs.map(Number::from)
}
