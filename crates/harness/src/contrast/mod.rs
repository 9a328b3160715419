//! Two runs or two strategies side by side: which needs fewer guesses, and by how much.

mod side;

use std::cmp::Ordering;

use serde::Serialize;

pub use self::side::Measurement;
use self::side::Side;
use crate::Results;
use crate::rows::strategy_name;
use crate::statistics::Estimate;

/// The measurements that two sides share, and those that only one has.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contrasts {
    /// The pairs.
    pub rows: Vec<Contrast>,
    /// What only the old side has. Rows from different lists of words make no pair.
    pub only_old: Vec<Measurement>,
    /// What only the new side has.
    pub only_new: Vec<Measurement>,
}

/// Two measurements of one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contrast {
    /// The game.
    pub game: String,
    /// The first.
    pub old: Measurement,
    /// The second.
    pub new: Measurement,
    /// The new mean less the old, unless a sample solved nothing.
    pub difference: Option<f64>,
    /// Its 95% t-interval. There is none where both are exact, or one has too few repeats or games.
    pub interval: Option<[f64; 2]>,
    /// For samples of the same secrets, how many both solved. The difference is over those alone.
    pub paired_games: Option<usize>,
    /// Who needs fewer guesses, if the rows of the histogram or of the games are there.
    pub race: Option<Race>,
}

/// The chance that each side needs fewer guesses, on secrets drawn independently. An unsolved or
/// invalid game loses to any solved one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Race {
    /// The old side needs fewer.
    pub old_wins: f64,
    /// They need equally many.
    pub draws: f64,
    /// The new side needs fewer.
    pub new_wins: f64,
}

impl Contrasts {
    /// Pairs each strategy's row or sample on a game with its like in a later run.
    pub fn of_runs(old: &Results, new: &Results) -> Self {
        Self::pair(Side::all(old), Side::all(new), |old, new| old.strategy() == new.strategy())
    }

    /// Pairs two strategies of one run on each game.
    pub fn of_strategies(results: &Results, old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|name| {
            let (mut sides, name) = (Side::all(results), strategy_name(name));
            sides.retain(|side| side.measurement.strategy() == name);
            sides
        });
        Self::pair(old, new, |_, _| true)
    }

    /// Like goes with like first. Then a sample may still meet a row of every secret.
    fn pair(
        mut old: Vec<Side>,
        mut new: Vec<Side>,
        goes_with: fn(&Measurement, &Measurement) -> bool,
    ) -> Self {
        let mut rows = Vec::new();
        for is_alike in [true, false] {
            old.retain(|one| {
                let fits = |other: &Side| {
                    let (one, other) = (&one.measurement, &other.measurement);
                    (one.game(), one.list()) == (other.game(), other.list())
                        && (one.sample().is_some() == other.sample().is_some()) == is_alike
                        && goes_with(one, other)
                };
                let partner = new.iter().position(fits).map(|at| new.remove(at));
                rows.extend(partner.as_ref().map(|other| Contrast::of(one, other)));
                partner.is_none()
            });
        }
        let left = |sides: Vec<Side>| sides.into_iter().map(|side| side.measurement).collect();
        Self { rows, only_old: left(old), only_new: left(new) }
    }
}

impl Contrast {
    fn of(old: &Side, new: &Side) -> Self {
        let (before, after) = (&old.measurement, &new.measurement);
        let paired = old.differences_to(new);
        let (difference, estimate) = match &paired {
            Some(each) => (
                each.first().map(|_| each.iter().sum::<f64>() / each.len() as f64),
                Estimate::of_games(each),
            ),
            None => {
                let estimates = new.estimate().zip(old.estimate());
                let noisy = estimates.filter(|_| !(before.is_exact() && after.is_exact()));
                (
                    after.mean().zip(before.mean()).map(|(new, old)| new - old),
                    noisy.map(|(new, old)| new.minus(old)),
                )
            }
        };
        Self {
            game: before.game().to_owned(),
            old: before.clone(),
            new: after.clone(),
            difference,
            interval: estimate.map(Estimate::interval),
            paired_games: paired.map(|each| each.len()),
            race: Race::between(&old.shares(), &new.shares()),
        }
    }
}

impl Race {
    fn between(old: &[(u32, f64)], new: &[(u32, f64)]) -> Option<Self> {
        let mut race = Self::default();
        for ((old, one), (new, other)) in
            old.iter().flat_map(|old| new.iter().map(move |new| (old, new)))
        {
            *match old.cmp(new) {
                Ordering::Less => &mut race.old_wins,
                Ordering::Equal => &mut race.draws,
                Ordering::Greater => &mut race.new_wins,
            } += one * other;
        }
        (race != Self::default()).then_some(race)
    }
}
