//! A run's samples: their settings, what is said while they play, and what a broken one spares.

use std::sync::{Mutex, PoisonError};

use bestplay_engine::Control;
use bestplay_harness::{Outcome, Results, Sample, Settings, measure_sample};
use bestplay_strategies::policies::Policy;
use bestplay_text::escape;

use super::BenchRequest;
use crate::selection::Pair;
use crate::{Context, Error, error};

/// How many of a sample's invalid games are explained.
const MOST_EXPLAINED: u32 = 3;

/// A sample's games so far.
#[derive(Default)]
struct Tally {
    played: u32,
    solved: u32,
    invalid: u32,
    guesses: u32,
}

pub fn requested(request: &BenchRequest, settings: &Settings) -> Result<Option<Sample>, Error> {
    match (request.sample, request.max_guesses) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(error!(
            Usage,
            "--max-guesses needs --sample", "--max-guesses работает только с --sample"
        )),
        (Some(_), _) if request.per_secret => Err(error!(
            Usage,
            "--sample lists its games anyway; drop --per-secret",
            "--sample и так записывает все партии; уберите --per-secret",
        )),
        (Some(games), max_guesses) => {
            let mut sample = Sample::new(games, settings.seed);
            sample.max_guesses = max_guesses.unwrap_or(sample.max_guesses);
            sample.validate().map_err(Error::usage)?;
            Ok(Some(sample))
        }
    }
}

pub fn play(
    policy: &dyn Policy,
    (game, name): &Pair,
    sample: &Sample,
    control: &Control,
    context: &Context,
) -> Result<Results, Error> {
    let tally = Mutex::new(Tally::default());
    Ok(measure_sample(policy, game, sample, control, |row, cause| {
        let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
        tally.played += 1;
        if row.outcome == Outcome::Solved {
            (tally.solved, tally.guesses) = (tally.solved + 1, tally.guesses + row.guesses);
        }
        tally.invalid += u32::from(cause.is_some());
        let Tally { played, solved, invalid, guesses } = *tally;
        if let Some(cause) = cause.filter(|_| invalid <= MOST_EXPLAINED) {
            let (name, number) = (escape::line(name), row.number);
            context.warn(format_args!("{name} on {game}: game {number} is invalid: {cause}"));
        } else if cause.is_some() && invalid == MOST_EXPLAINED + 1 {
            context.note("further invalid games are only counted");
        }
        let mean =
            (solved > 0).then(|| format!(", mean {:.2}", f64::from(guesses) / f64::from(solved)));
        context.observer.remark(&format!("{solved}/{played} solved{}", mean.unwrap_or_default()));
    })?)
}

/// Each game may have cost money, so a sample that broke off never replaces a larger one.
pub fn spare_earlier(broken: &mut Results, earlier: &Results, context: &Context) {
    let new = &mut broken.samples[0];
    let valid = new.sample - new.invalid;
    let is_taken = |name: &String| {
        let mut same =
            earlier.samples.iter().filter(|old| old.game == new.game && old.strategy == *name);
        same.any(|old| old.sample - old.invalid > valid)
    };
    if is_taken(&new.strategy) {
        let mut name = format!("{} (unfinished)", new.strategy);
        for number in 2.. {
            if !is_taken(&name) {
                break;
            }
            name = format!("{} (unfinished {number})", new.strategy);
        }
        new.strategy = name;
        broken.sample_games.iter_mut().for_each(|row| row.strategy.clone_from(&new.strategy));
        let name = escape::line(&new.strategy);
        context.note(format_args!(
            "the earlier, larger sample is kept, and this one is recorded as {name}"
        ));
    }
}
