//! Plays strategies against every secret, through the harness.

use std::collections::BTreeSet;

use bestplay_engine::Stopped;
use bestplay_engine::codes::Rules;
use bestplay_harness::{
    Chart, CodeRow, ErrorKind, Lang, Results, Settings, Table, measure_guesser,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::guessers;
use crate::api::Context;
use crate::error::{Error, ErrorCode};

const MAX_REPEATS: u32 = 10;
const MAX_STRATEGIES: usize = 8;

#[derive(Deserialize)]
pub struct Test {
    strategies: Vec<String>,
    repeats: u32,
}

impl Test {
    pub fn run(self, rules: Rules, context: &Context) -> Result<Value, Error> {
        if !(1..=MAX_REPEATS).contains(&self.repeats) {
            return Err(Error::usage(format_args!("repeats are from 1 to {MAX_REPEATS}")));
        }
        if !(1..=MAX_STRATEGIES).contains(&self.strategies.len()) {
            return Err(Error::bad_input(
                format_args!("Choose from 1 to {MAX_STRATEGIES} strategies."),
                format_args!("Выберите от 1 до {MAX_STRATEGIES} стратегий."),
            ));
        }
        let strategies = self.strategies.iter().map(|name| guessers::named(name, rules));
        let mut settings = Settings::default();
        settings.repeats = self.repeats;
        let mut results = Results::default();
        for strategy in strategies.collect::<Result<BTreeSet<_>, _>>()? {
            let guesser = context.guessers.get(rules, strategy, context.control)?;
            let measured = measure_guesser(&*guesser, &rules, &settings, context.control);
            results.merge(measured.map_err(unfinished)?);
        }

        let game = rules.to_string();
        let ranking = results.ranking(&game);
        let chart = |lang| Chart::distribution(&results, &game, lang).map(|chart| chart.svg());
        let file =
            |table: Table| json!({ "name": table.file_name(), "text": results.to_csv(table) });
        Ok(json!({
            "game": game,
            "strategies": Vec::from_iter(ranking.iter().map(|place| summary(place.row, &results))),
            // In both languages, so that switching does not run the test again.
            "chart": { "en": chart(Lang::En), "ru": chart(Lang::Ru) },
            "files": [file(Table::Codes), file(Table::Histogram)],
        }))
    }
}

/// The harness words its errors in English alone.
fn unfinished(error: bestplay_harness::Error) -> Error {
    let code = match error.kind() {
        ErrorKind::TooLarge => ErrorCode::TooLarge,
        ErrorKind::OverBudget => ErrorCode::OverBudget,
        ErrorKind::Cancelled => return Stopped::Cancelled.into(),
        _ => return Error::internal(error),
    };
    Error::new(
        code,
        "This test is too large for the page. Choose a smaller game, or use `bestplay bench`.",
        "Для страницы этот тест слишком велик. Уменьшите игру или запустите `bestplay bench`.",
    )
}

fn summary(row: &CodeRow, results: &Results) -> Value {
    let mut histogram = vec![0; row.worst as usize];
    for bar in results.histogram.iter().filter(|bar| bar.strategy == row.strategy) {
        histogram[bar.guesses as usize - 1] = bar.games;
    }
    json!({
        "strategy": row.strategy,
        "repeats": row.repeats,
        "total_guesses": row.total_guesses,
        "mean": row.mean(),
        "std_error": row.std_error,
        "worst": row.worst,
        "histogram": histogram,
    })
}
