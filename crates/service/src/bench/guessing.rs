//! The guessing games of a run: each pair against every secret, or against a sample.

use bestplay_harness::{Outcome, Results, Sample, Settings, measure_policy};
use bestplay_text::escape;

use super::{BenchRequest, sample};
use crate::selection::{self, Kind, Pair, Selection};
use crate::steps::Steps;
use crate::{Context, Error, error};

/// What a run that names no game and no strategy plays, beside the default games.
const ALSO_BY_DEFAULT: [&str; 2] = ["mastermind:4x2-5", "wordle:en"];

#[derive(Default)]
pub struct Guessing {
    pub pairs: Vec<Pair>,
    pub sample: Option<Sample>,
}

impl Guessing {
    pub fn new(
        request: &BenchRequest,
        selection: &Selection,
        settings: &Settings,
        context: &Context,
    ) -> Result<Self, Error> {
        let sample = sample::requested(request, settings)?;
        let mut pairs = selection.pairs(context);
        for name in ALSO_BY_DEFAULT.iter().filter(|_| !selection.is_given() && sample.is_none()) {
            let games = selection::games(name, &selection.lists, context)?;
            pairs.extend(games.iter().flat_map(|game| selection.pairs_on(game, context)));
        }
        let is_played = |name: &&str| {
            pairs.iter().any(|(game, _)| game.list().is_some_and(|it| it.name() == *name))
        };
        if let Some(name) =
            selection.lists.defined().iter().map(|list| list.name()).find(|it| !is_played(it))
        {
            if !selection.is_given() {
                return Err(error!(
                    Usage,
                    "--words {name} needs a game, such as --game wordle:{name}",
                    "для --words {name} нужна игра, например --game wordle:{name}",
                ));
            }
            context.note(format_args!("no game uses the list {name}; --game wordle:{name} would"));
        }
        if settings.per_secret {
            refuse_too_many_secrets(&pairs, selection, settings)?;
        }
        Ok(Self { pairs, sample })
    }

    /// Rows from other words cannot be ranked with the new ones, so all must be measured again.
    pub fn refuse_other_lists(&self, earlier: &Results) -> Result<(), Error> {
        let whole = earlier.codes.iter().map(|row| (&row.game, &row.strategy, &row.list, false));
        let sampled = earlier.samples.iter().map(|row| (&row.game, &row.strategy, &row.list, true));
        for (game, strategy, list, is_sample) in whole.chain(sampled) {
            let mut now = self.pairs.iter().filter(|pair| pair.0.to_string() == *game).peekable();
            let has_changed =
                now.peek().is_some_and(|pair| pair.0.fingerprint() != list.as_deref());
            if has_changed
                && !(is_sample == self.sample.is_some() && now.any(|pair| pair.1 == *strategy))
            {
                let strategy = escape::line(strategy);
                return Err(error!(
                    BadInput,
                    "the lists of {game} have changed since {strategy} was measured on it; give the list another name, choose another folder, or start again with --fresh",
                    "списки слов для {game} изменились после замера {strategy}; дайте списку другое имя, выберите другую папку или начните заново с --fresh",
                ));
            }
        }
        Ok(())
    }

    pub fn measure(
        &self,
        pair: &Pair,
        selection: &Selection,
        settings: &Settings,
        context: &Context,
    ) -> Result<Results, Error> {
        let ((game, name), control) = (pair, context.control);
        let policy = selection.policy(pair, control)?;
        let Some(mut sample) = self.sample else {
            return Ok(measure_policy(&*policy, game, settings, control)?);
        };
        sample.one_at_a_time = matches!(selection.kind(name), Some(Kind::Function));
        sample::play(&*policy, pair, &sample, control, context)
    }

    /// A sample with no valid game is an error, and one that broke off spares an earlier one.
    pub fn judge_sample(&self, measured: &mut Results, earlier: &Results, steps: &mut Steps) {
        let Some((row, sample)) = measured.samples.first().zip(self.sample) else { return };
        let (name, game, has_failed) =
            (escape::line(&row.strategy), &row.game, row.invalid == row.sample);
        steps.setbacks.0.extend(has_failed.then(|| {
            error!(
                StrategyFailed,
                "{name} on {game}: every game was invalid",
                "{name}, {game}: все партии недействительны",
            )
        }));
        // A bot whose quota has run out answers no more, so its last games are invalid.
        let has_died =
            measured.sample_games.last().is_some_and(|it| it.outcome == Outcome::Invalid);
        if has_died || row.sample < sample.games {
            sample::spare_earlier(measured, earlier, steps.context);
        }
    }
}

/// The rows of all the strategies share one file.
fn refuse_too_many_secrets(
    pairs: &[Pair],
    selection: &Selection,
    settings: &Settings,
) -> Result<(), Error> {
    let games = |(game, name): &Pair| {
        let repeats = selection.find(name).map_or(1, |policy| settings.repeats_of(&*policy));
        game.secret_count() as u64 * u64::from(repeats)
    };
    let (rows, limit) = (pairs.iter().map(games).sum::<u64>(), Settings::MAX_SECRET_ROWS);
    if rows > limit {
        return Err(error!(
            TooLarge,
            "--per-secret would write {rows} rows and the limit is {limit}; choose fewer games, strategies or repeats",
            "с --per-secret получится строк: {rows}, а предел — {limit}; уменьшите число игр, стратегий или повторов",
        ));
    }
    Ok(())
}
