//! One guesser against every secret of one game.

use std::collections::BTreeMap;

use bestplay_engine::Control;
use bestplay_engine::codes::Rules;
use bestplay_strategies::guessers::{GuessError, Guesser, play_all};
use bestplay_text::escape;

use super::{Settings, Stopwatch, timing};
use crate::rows::{six_decimals, strategy_name};
use crate::statistics::Estimate;
use crate::{CodeRow, Error, ErrorKind, HistogramRow, Results, SecretRow};

const BYTES_PER_SECRET_ROW: u64 = 400;

/// Plays every secret, once if the guesser ignores the seed and otherwise once in each repeat.
///
/// The result has one row of [`codes`](Results::codes), with its histogram and its timing. The
/// control shows the progress of the guesser's preparation, and then counts the games.
pub fn measure_guesser(
    guesser: &dyn Guesser,
    rules: &Rules,
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    measure(guesser, rules, settings, control)
        .map_err(|error| error.about(format_args!("{} on {rules}", escape::line(&guesser.name()))))
}

fn measure(
    guesser: &dyn Guesser,
    rules: &Rules,
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    settings.validate()?;
    let (game, strategy) = (rules.to_string(), strategy_name(&guesser.name()));
    if strategy.is_empty() {
        return Err(Error::bad_input("a guesser needs a name"));
    }
    let secrets = rules.secrets() as u32;
    let repeats = settings.repeats_for(guesser);
    let games = u64::from(secrets) * u64::from(repeats);
    if settings.per_secret {
        require_room_for_secrets(games, control)?;
    }

    let started = Stopwatch::start();
    guesser.prepare(rules, control).map_err(failure)?;
    let preparing = started.elapsed();
    control.begin(games);
    let mut results = Results::default();
    let mut histogram = BTreeMap::<u32, u64>::new();
    let mut totals = Vec::new();
    for repeat in 0..repeats {
        let plan = play_all(guesser, rules, settings.seed, repeat, control).map_err(failure)?;
        totals.push(plan.total_guesses());
        for (guesses, games) in (1..).zip(plan.histogram()) {
            *histogram.entry(guesses).or_default() += games;
        }
        if settings.per_secret {
            let rows = plan.guesses_per_secret().into_iter().map(|(secret, guesses)| SecretRow {
                game: game.clone(),
                strategy: strategy.clone(),
                repeat: repeat + 1,
                secret: secret.to_string(),
                guesses: guesses as u32,
            });
            results.secrets.extend(rows);
        }
    }
    let time = (preparing.zip(started.elapsed())).map(|(once, all)| once + (all - once) / repeats);

    results.timings.extend(timing(&game, &strategy, time));
    results.histogram.extend(histogram.iter().map(|(&guesses, &games)| HistogramRow {
        game: game.clone(),
        strategy: strategy.clone(),
        guesses,
        games,
    }));
    let spread = Estimate::of(&Vec::from_iter(totals.iter().map(|&total| total as f64)));
    results.codes.push(CodeRow {
        game,
        strategy,
        secrets,
        repeats,
        seed: settings.seed,
        total_guesses: totals.iter().sum(),
        std_error: spread.map(|it| six_decimals(it.std_error / f64::from(secrets))),
        worst: histogram.keys().copied().max().unwrap_or(0),
    });
    Ok(results)
}

fn require_room_for_secrets(rows: u64, control: &Control) -> Result<(), Error> {
    let limit = Settings::MAX_SECRET_ROWS;
    if rows > limit {
        let message = format!("{rows} per-secret rows are past the limit of {limit}");
        return Err(Error::new(ErrorKind::TooLarge, message).advise("use fewer repeats"));
    }
    Ok(control.require_memory(rows * BYTES_PER_SECRET_ROW)?)
}

fn failure(error: GuessError) -> Error {
    match error {
        GuessError::Stopped(stopped) => stopped.into(),
        error => Error::new(ErrorKind::StrategyFailed, error),
    }
}
