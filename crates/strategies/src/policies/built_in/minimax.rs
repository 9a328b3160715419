//! `minimax`: the smallest largest part (Knuth's rule).

use bestplay_engine::guessing::Score;

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "minimax",
    help: "the smallest largest part (Knuth's rule)",
    label: Wording { en: "minimax", ru: "минимакс" },
    summary: Wording {
        en: "Knuth’s rule: leaves the fewest candidates after the worst answer.",
        ru: "Правило Кнута: оставляет меньше всего вариантов при худшем ответе.",
    },
    colour: [230, 159, 0],
    marker: Marker::Diamond,
    uses_seed: false,
    width: None,
    method: Method::Scored(Score::Minimax),
    is_practical: |_| true,
};
