//! The text crate as its callers use it.

mod decode;
mod diagram;
mod escape;
mod file;
mod sheet;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
