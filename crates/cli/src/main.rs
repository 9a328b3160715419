//! The `bestplay` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    bestplay::run(std::env::args_os().collect()).into()
}
