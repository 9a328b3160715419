//! `entropy`: the smallest sum of n log n over the parts.

use bestplay_engine::guessing::Score;

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "entropy",
    help: "the smallest sum of n log n over the parts",
    label: Wording { en: "entropy", ru: "энтропия" },
    summary: Wording {
        en: "Asks the question whose answer carries the most information.",
        ru: "Задаёт вопрос, ответ на который несёт больше всего информации.",
    },
    colour: [0, 114, 178],
    marker: Marker::Square,
    uses_seed: false,
    width: None,
    method: Method::Scored(Score::Entropy),
    is_practical: |_| true,
};
