//! `bestplay heap-generate`: a test for a class, its key and its task files.

use std::path::PathBuf;

use bestplay_exam::generator::{Kind, MAX_VARIANTS};
use bestplay_service::heap::ClassFolderRequest;
use bestplay_service::{Error, Lang};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use crate::output::Status;
use crate::session::Session;

/// Make a printable test on heap games, with a key and task files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for test.html, answers.html, key.html and the task files; an earlier test there
    /// is replaced, and no other file
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The number of variants, up to 200
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_VARIANTS as u64))]
    count: usize,
    /// The same seed gives the same test, so pick one that the class cannot guess
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The kind of game; given several, the variants take them in turn [default: one-heap]
    #[arg(long, value_parser = kinds(), ignore_case = true, value_delimiter = ',')]
    kind: Vec<Kind>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay heap-generate --out 11a --seed 4711
  bestplay heap-generate --out 11b --count 24 --seed 90210 --kind two-heaps
  bestplay heap-generate --out club --count 6 --kind overshoot --kind ban";

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let values = Kind::ALL.map(|kind| PossibleValue::new(kind.name()).help(kind.label(Lang::En)));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Kind>())
}

pub fn run(Args { out, count, seed, kind }: Args, session: &Session) -> Result<Status, Error> {
    session.print(&ClassFolderRequest { out, count, seed, kinds: kind }.run(&session.context())?)
}
