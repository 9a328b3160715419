//! What a check says, as plain text and as Markdown.

use std::fmt;

use bestplay_harness::{Change, Comparison};
use bestplay_text::escape;

use super::{Checked, table};
use crate::Reply;

/// The level that is suggested for a failure that may be luck.
const USUAL_SIGNIFICANCE: f64 = 0.01;

impl Checked {
    pub(super) fn markdown(&self) -> String {
        let errors = self.errors().iter().map(|error| format!("Error: {error}"));
        let lines: String = self
            .lines()
            .into_iter()
            .chain(errors)
            .map(|line| escape::markdown(&line) + "\n\n")
            .collect();
        format!("### bestplay check\n\n{}{lines}", self.table(true))
    }

    fn table(&self, as_markdown: bool) -> String {
        let word = |change| match change {
            Change::Same => "same",
            Change::Improved => "improved",
            Change::Tolerated => "worse, within the tolerance",
            Change::WithinNoise => "worse, within noise",
            Change::WorseWorstCase => "WORSE worst case",
            _ => "WORSE",
        };
        table::of(as_markdown, self.rows.iter().map(|it| (Some(&it.old), &it.new, word(it.change))))
    }

    fn lines(&self) -> Vec<String> {
        let worse = || self.rows.iter().filter(|it| it.change.is_regression());
        let failed = self.errors().len();
        let asked = self.rows.len() + failed;
        let mut lines = vec![match (worse().count(), failed) {
            (0, 0) => format!("Passed. Rows checked: {asked}."),
            (worse, 0) => format!("Failed. Rows worse than the baseline: {worse} of {asked}."),
            _ => format!("Failed. Rows that could not be run: {failed} of {asked}."),
        }];
        lines.extend(worse().filter_map(within_noise));
        if self.rows.iter().any(|it| it.change == Change::Improved) {
            lines.push("To record the improvement, run this again with --update.".to_owned());
        }
        lines
    }
}

fn within_noise(Comparison { old, p_value, .. }: &Comparison) -> Option<String> {
    let (p, name) = (p_value.filter(|&p| p >= USUAL_SIGNIFICANCE)?, escape::line(&old.strategy));
    Some(format!(
        "The rise of {name} on {} is within noise (p = {p:.2}), and --significance {USUAL_SIGNIFICANCE} would let it pass.",
        old.game
    ))
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.table(false), self.lines().join("\n"))
    }
}
