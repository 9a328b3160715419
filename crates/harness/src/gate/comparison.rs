//! One row of a baseline, measured again and judged.

use bestplay_engine::Control;
use bestplay_engine::guessing::Game;
use bestplay_strategies::guessers::Guesser;
use bestplay_strategies::policies::{AsPolicy, Policy};
use bestplay_text::escape;
use serde::Serialize;

use crate::{CodeRow, Error, Settings, measure_policy};

/// A row of a baseline beside the same measurement made now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The stored row.
    pub old: CodeRow,
    /// The new one.
    pub new: CodeRow,
    /// The new mean less the old.
    pub difference: f64,
    /// What that comes to.
    pub change: Change,
    /// For a strategy that uses the seed and has a higher mean: the chance of a rise this far past
    /// the tolerance by luck alone, from a one-sided Welch test on the repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub p_value: Option<f64>,
}

/// How a strategy has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// The mean is exactly as it was.
    Same,
    /// The mean is lower, or it is equal and a deterministic strategy's worst case is better.
    Improved,
    /// The mean is higher, by no more than the tolerance.
    Tolerated,
    /// The mean is higher by more than the tolerance.
    WorseMean,
    /// A deterministic strategy's worst case is higher, and its mean is no lower.
    WorseWorstCase,
    /// The mean is higher by more than the tolerance, but not significantly.
    WithinNoise,
}

/// How much worse than its baseline a strategy may be. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Leeway {
    /// The guesses by which a mean may be higher.
    pub tolerance: f64,
    /// The level, such as 0.01, at which a strategy that uses the seed must test as worse to fail.
    pub significance: Option<f64>,
}

impl Change {
    /// Whether the gate fails.
    pub fn is_regression(self) -> bool {
        matches!(self, Self::WorseMean | Self::WorseWorstCase)
    }
}

impl Leeway {
    /// Refuses numbers that are out of range.
    pub fn validate(&self) -> Result<(), Error> {
        if !(0.0..f64::INFINITY).contains(&self.tolerance) {
            return Err(Error::bad_input("the tolerance must be a number of guesses, 0 or more"));
        }
        if self.significance.is_some_and(|level| !(level > 0.0 && level <= 0.5)) {
            return Err(Error::bad_input(
                "the significance must be above 0 and at most 0.5, such as 0.01",
            ));
        }
        Ok(())
    }
}

impl Comparison {
    /// Runs a guesser with the game, the repeats and the seed of `old`. Its mean may be higher by
    /// `tolerance` guesses.
    pub fn run(
        old: &CodeRow,
        guesser: &dyn Guesser,
        tolerance: f64,
        control: &Control,
    ) -> Result<Self, Error> {
        let game = old.game.parse().map_err(|error| Error::bad_input(error).about(subject(old)))?;
        let leeway = Leeway { tolerance, significance: None };
        Self::run_policy(old, &AsPolicy(guesser), &game, leeway, control)
    }

    /// As [`run`](Self::run), on any guessing game, which must be the one that `old` measured.
    pub fn run_policy(
        old: &CodeRow,
        policy: &dyn Policy,
        game: &Game,
        leeway: Leeway,
        control: &Control,
    ) -> Result<Self, Error> {
        leeway.validate()?;
        let refuse = || {
            obstacle(old, policy, game, leeway)
                .map_or(Ok(()), |cause| Err(Error::bad_input(cause).about(subject(old))))
        };
        refuse()?;
        let settings = Settings { repeats: old.repeats, seed: old.seed, per_secret: false };
        let new = measure_policy(policy, game, &settings, control)?.codes.remove(0);
        // By now the policy may have found out that it uses the seed.
        refuse()?;
        let difference = new.excess_over(old);
        let estimates = new.estimate().zip(old.estimate()).filter(|_| difference > 0.0);
        let p_value = estimates.map(|(new, old)| new.minus(old).p_value_above(leeway.tolerance));
        let is_noise = p_value.zip(leeway.significance).is_some_and(|(p, level)| p >= level);
        // A seeded strategy's worst case is luck, so it is not held to it.
        let worst = if policy.uses_seed() { old.worst } else { new.worst };
        let change = match difference {
            ..0.0 => Change::Improved,
            _ if difference > leeway.tolerance && is_noise => Change::WithinNoise,
            _ if difference > leeway.tolerance => Change::WorseMean,
            _ if worst > old.worst => Change::WorseWorstCase,
            _ if difference > 0.0 => Change::Tolerated,
            _ if worst < old.worst => Change::Improved,
            _ => Change::Same,
        };
        Ok(Self { old: old.clone(), new, difference, change, p_value })
    }
}

/// Why a row cannot be compared with a new measurement, if it cannot.
fn obstacle(old: &CodeRow, policy: &dyn Policy, game: &Game, leeway: Leeway) -> Option<String> {
    let (stored, actual) = (old.secrets, game.secret_count());
    Some(if old.game != game.to_string() {
        format!("the row is not of {game}")
    } else if old.list.as_deref() != game.fingerprint() {
        "the lists of words have changed since the row was recorded; restore them, or record it again".to_owned()
    } else if stored as usize != actual {
        format!("the row has {stored} secrets and the game has {actual}")
    } else if leeway.significance.is_some() && policy.uses_seed() && old.estimate().is_none() {
        "a test of significance needs a row with two or more repeats and its std_error; record it again with more repeats".to_owned()
    } else {
        return old.contradiction();
    })
}

fn subject(row: &CodeRow) -> String {
    format!("{} on {}", escape::line(&row.strategy), escape::excerpt(&row.game))
}
