//! One strategy against every secret of one game.

use std::collections::BTreeMap;

use bestplay_engine::Control;
use bestplay_engine::codes::Rules;
use bestplay_engine::guessing::Game;
use bestplay_strategies::guessers::{GuessError, Guesser};
use bestplay_strategies::policies::{AsPolicy, Policy, play_tree};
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
    measure_policy(&AsPolicy(guesser), &(*rules).into(), settings, control)
}

/// As [`measure_guesser`], on any guessing game.
pub fn measure_policy(
    policy: &dyn Policy,
    game: &Game,
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    measure(policy, game, settings, control).map_err(|error| error.about(subject(policy, game)))
}

/// What an error is about.
pub(super) fn subject(policy: &dyn Policy, game: &Game) -> String {
    format!("{} on {game}", escape::line(&policy.name()))
}

pub(super) fn recorded_name(policy: &dyn Policy) -> Result<String, Error> {
    let name = Some(strategy_name(&policy.name())).filter(|name| !name.is_empty());
    name.ok_or_else(|| Error::bad_input("a guesser needs a name"))
}

fn measure(
    policy: &dyn Policy,
    rules: &Game,
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    settings.validate()?;
    let (game, strategy) = (rules.to_string(), recorded_name(policy)?);
    let secrets = rules.secret_count() as u32;
    let games = |repeats| u64::from(secrets) * u64::from(repeats);
    let check_room = |repeats| {
        require_room_for_secrets(games(repeats) * u64::from(settings.per_secret), control)
    };
    let mut repeats = settings.repeats_of(policy);
    check_room(repeats)?;

    let started = Stopwatch::start();
    policy.prepare(rules, control).map_err(failure)?;
    let preparing = started.elapsed();
    control.begin(games(repeats));
    let mut results = Results::default();
    let mut histogram = BTreeMap::<u32, u64>::new();
    let mut totals = Vec::new();
    for repeat in 0..settings.repeats {
        // A policy may find out that it uses the seed only by playing.
        if repeat == repeats && policy.uses_seed() {
            repeats = settings.repeats;
            check_room(repeats)?;
            control.begin(games(repeats));
            control.advance(games(repeat));
        } else if repeat == repeats {
            break;
        }
        let tree = play_tree(policy, rules, settings.seed, repeat, control).map_err(failure)?;
        totals.push(tree.total_guesses());
        for (guesses, games) in (1..).zip(tree.histogram()) {
            *histogram.entry(guesses).or_default() += games;
        }
        if settings.per_secret {
            let rows = tree.guesses_per_secret().into_iter().map(|(secret, guesses)| SecretRow {
                game: game.clone(),
                strategy: strategy.clone(),
                repeat: repeat + 1,
                secret: rules.guess_text(secret),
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
        list: rules.fingerprint().map(str::to_owned),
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

pub(super) fn failure(error: GuessError) -> Error {
    match error {
        GuessError::Stopped(stopped) => stopped.into(),
        error => Error::new(ErrorKind::StrategyFailed, error),
    }
}
