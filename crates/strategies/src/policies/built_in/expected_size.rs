//! `expected-size`: the smallest sum of squared part sizes.

use bestplay_engine::guessing::Score;

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "expected-size",
    help: "the smallest sum of squared part sizes",
    label: Wording { en: "expected size", ru: "средний остаток" },
    summary: Wording {
        en: "Leaves the fewest candidates on average.",
        ru: "Оставляет меньше всего вариантов в среднем.",
    },
    colour: [86, 180, 233],
    marker: Marker::Triangle,
    uses_seed: false,
    width: None,
    method: Method::Scored(Score::ExpectedSize),
    is_practical: |_| true,
};
