//! A strategy of your own: ranked beside the built-in ones, charted, and held to a baseline.
//!
//! ```sh
//! cargo run --release --example own_guesser -- my-results
//! ```
//!
//! The first run records `my-results/baseline.csv`. Later runs fail if the guesser has got worse.

use std::cmp::Reverse;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Rules};
use bestplay_harness::{Baseline, Folder, Settings, measure_guesser};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation, Strategy};

/// Among the first few candidates, the one that can draw the most different answers.
struct Varied;

impl Guesser for Varied {
    fn name(&self) -> String {
        "varied".to_owned()
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let answers = |guess: &Code| Reverse(situation.history.part_sizes(*guess).len());
        let best = situation.candidates().iter().copied().take(50).min_by_key(answers);
        best.ok_or_else(|| GuessError::failed("there are no candidates"))
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the results")?);
    let (rules, settings, control) = (Rules::default(), Settings::default(), Control::new());

    let folder = Folder::lock(&path)?;
    let mut results = folder.read()?;
    let mine = measure_guesser(&Varied, &rules, &settings, &control)?;
    results.merge(mine.clone());
    for rival in [Strategy::InOrder, Strategy::Entropy] {
        results.merge(measure_guesser(&*rival.guesser(), &rules, &settings, &control)?);
    }
    folder.write(&results)?;
    for standing in results.ranking(&rules.to_string()) {
        println!("{}. {} {:.4}", standing.rank, standing.row.strategy, standing.mean);
    }

    let baseline_path = path.join("baseline.csv");
    if !baseline_path.exists() {
        let mut baseline = Baseline::default();
        mine.codes.into_iter().for_each(|row| baseline.record(row));
        baseline.write(&baseline_path)?;
    }
    let mut status = ExitCode::SUCCESS;
    for comparison in Baseline::read(&baseline_path)?.check(&Varied, 0.0, &control)? {
        println!("Against the baseline: {:?} ({:+.6})", comparison.change, comparison.difference);
        if comparison.change.is_regression() {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
