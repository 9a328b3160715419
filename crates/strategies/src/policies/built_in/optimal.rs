//! `optimal`: the proven least total number of guesses.

use super::{BuiltIn, Marker, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "optimal",
    help: "the proven least total number of guesses",
    label: Wording { en: "optimal", ru: "оптимально" },
    summary: Wording {
        en: "Proven best: no strategy needs fewer guesses on average.",
        ru: "Доказано, что ни одна стратегия не тратит в среднем меньше ходов.",
    },
    colour: [31, 35, 40],
    marker: Marker::Diamond,
    uses_seed: false,
};
