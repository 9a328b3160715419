//! Whether a stored row could have been measured. One that could not would make any result look
//! like an improvement.

use bestplay_engine::guessing::{Game, Tree};

use super::{Cells, CodeRow};

impl CodeRow {
    /// How the row contradicts itself or its game, if it does.
    pub(crate) fn contradiction(&self) -> Option<String> {
        let Self { secrets, repeats, total_guesses: total, worst, .. } = *self;
        let actual = self.game.parse::<Game>().map_or(secrets as usize, |game| game.secret_count());
        // The first guess finds one secret at most, and any other takes two.
        let least = (2 * self.games()).saturating_sub(repeats.into()) + u64::from(worst.max(2) - 2);
        Some(if actual != secrets as usize {
            format!("the row has {secrets} secrets and the game has {actual}")
        } else if worst as usize > Tree::MAX_GUESSES {
            format!("the worst case is {worst}, and no game goes past {}", Tree::MAX_GUESSES)
        } else if u128::from(total) > u128::from(self.games()) * u128::from(worst) {
            let (games, mean) = (self.games(), self.mean());
            format!(
                "{total} guesses in {games} games are a mean of {mean:.1}, above the worst case of {worst}"
            )
        } else if total < least {
            format!("{} games take at least {least} guesses, not {total}", self.games())
        } else if repeats == 1 && self.std_error.is_some_and(|error| error > 0.0) {
            "it has a standard error, which takes more than its one repeat".to_owned()
        } else {
            return None;
        })
    }

    /// Like [`contradiction`](Self::contradiction), with the `mean` cell as a witness.
    pub(super) fn contradiction_in(&self, cells: &Cells) -> Option<String> {
        self.contradiction().or_else(|| {
            let (mean, slack) = self.other_mean(cells)?;
            let per_repeat = self.total_guesses as f64 / f64::from(self.secrets);
            let repeats = (per_repeat / mean).round();
            if (per_repeat / repeats - mean).abs() <= slack {
                Some(format!(
                    "its total and its mean are those of {repeats} repeats, not {}",
                    self.repeats
                ))
            } else {
                let worst = self.worst;
                (!(1.0..=worst.into()).contains(&mean))
                    .then(|| format!("a mean of {mean} cannot go with a worst case of {worst}"))
            }
        })
    }

    /// The `mean` cell and its precision, if it is not what the total comes to.
    pub(crate) fn other_mean(&self, cells: &Cells) -> Option<(f64, f64)> {
        cells.rounded("mean").filter(|(mean, slack)| (mean - self.mean()).abs() > *slack)
    }
}
