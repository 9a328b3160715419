//! Plays strategies against every secret for the page, through the harness.

use std::collections::BTreeSet;

use bestplay_engine::guessing::Game;
use bestplay_harness::{Chart, CodeRow, Results, Settings, Table, measure_policy};
use bestplay_text::{ErrorCode, Lang};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Guessers, choice, input};
use crate::request::built_in;
use crate::{Context, Error, error};

const MAX_REPEATS: u32 = 10;
const MAX_STRATEGIES: usize = 8;

/// Asks for a small benchmark that touches no file.
#[derive(Deserialize)]
pub struct TestRequest {
    game: String,
    strategies: Vec<String>,
    repeats: u32,
}

/// The ranking, its chart and its CSV files.
#[derive(Serialize, TS)]
pub struct TestReply {
    game: String,
    strategies: Vec<Measured>,
    /// In both languages, so that switching does not run the test again.
    chart: Drawings,
    files: [CsvFile; 2],
}

#[derive(Serialize, TS)]
struct Measured {
    strategy: String,
    repeats: u32,
    total_guesses: u64,
    mean: f64,
    std_error: Option<f64>,
    /// The 95% t-interval of the mean, given two or more repeats.
    interval: Option<[f64; 2]>,
    worst: u32,
    histogram: Vec<u64>,
}

#[derive(Serialize, TS)]
struct Drawings {
    en: Option<String>,
    ru: Option<String>,
}

#[derive(Serialize, TS)]
struct CsvFile {
    name: &'static str,
    text: String,
}

impl TestRequest {
    /// Plays each strategy against every secret.
    pub fn run(self, guessers: &Guessers, context: &Context) -> Result<TestReply, Error> {
        let game = Game::from(input::rules(&self.game)?);
        if !(1..=MAX_REPEATS).contains(&self.repeats) {
            return Err(Error::usage(format_args!("repeats are from 1 to {MAX_REPEATS}")));
        }
        if !(1..=MAX_STRATEGIES).contains(&self.strategies.len()) {
            return Err(error!(
                BadInput,
                "Choose from 1 to {MAX_STRATEGIES} strategies.",
                "Выберите от 1 до {MAX_STRATEGIES} стратегий.",
            ));
        }
        let strategies = self
            .strategies
            .iter()
            .map(|name| built_in(name))
            .collect::<Result<BTreeSet<_>, _>>()?;
        strategies.iter().try_for_each(|recipe| choice::require_practical(recipe, &game))?;
        let mut settings = Settings::default();
        settings.repeats = self.repeats;
        let mut results = Results::default();
        for recipe in &strategies {
            let policy =
                guessers.get(&game, &recipe.settle(&game, context.control)?, context.control)?;
            let measured = measure_policy(&*policy, &game, &settings, context.control);
            results.merge(measured.map_err(|error| unfinished(error.into()))?);
        }

        let game = game.to_string();
        let ranking = results.ranking(&game);
        let chart = |lang| Chart::distribution(&results, &game, lang).map(|chart| chart.svg());
        let file = |table: Table| CsvFile { name: table.file_name(), text: results.to_csv(table) };
        Ok(TestReply {
            strategies: ranking.iter().map(|place| measured(place.row, &results)).collect(),
            chart: Drawings { en: chart(Lang::En), ru: chart(Lang::Ru) },
            files: [Table::Codes, Table::Histogram].map(file),
            game,
        })
    }
}

/// The harness words its errors in English alone.
fn unfinished(error: Error) -> Error {
    match error.code() {
        code @ (ErrorCode::TooLarge | ErrorCode::OverBudget) => error!(
            TooLarge,
            "This test is too large for the page.", "Для страницы этот тест слишком велик.",
        )
        .with_code(code),
        _ => error,
    }
}

fn measured(row: &CodeRow, results: &Results) -> Measured {
    let mut histogram = vec![0; row.worst as usize];
    for bar in results.histogram.iter().filter(|bar| bar.strategy == row.strategy) {
        histogram[bar.guesses as usize - 1] = bar.games;
    }
    Measured {
        strategy: row.strategy.clone(),
        repeats: row.repeats,
        total_guesses: row.total_guesses,
        mean: row.mean(),
        std_error: row.std_error,
        interval: row.interval(),
        worst: row.worst,
        histogram,
    }
}
