//! `most-parts`: the most non-empty parts.

use bestplay_engine::guessing::Score;

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "most-parts",
    help: "the most non-empty parts",
    label: Wording { en: "most parts", ru: "больше ответов" },
    summary: Wording {
        en: "Names the number that can get the most different answers.",
        ru: "Называет число, на которое возможно больше всего разных ответов.",
    },
    colour: [0, 158, 115],
    marker: Marker::Wedge,
    uses_seed: false,
    width: None,
    method: Method::Scored(Score::MostParts),
    is_practical: |_| true,
};
