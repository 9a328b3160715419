//! `smart`: the best of the few guesses of highest entropy, searched to the end.

use std::num::NonZeroU16;

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "smart",
    help: "the best of the few guesses of highest entropy, searched to the end",
    label: Wording { en: "search ahead", ru: "перебор вперёд" },
    summary: Wording {
        en: "Plays out the few most promising guesses to the end, and takes the best.",
        ru: "Просчитывает до конца несколько самых многообещающих ходов и выбирает лучший.",
    },
    colour: [213, 94, 0],
    marker: Marker::Circle,
    uses_seed: false,
    width: NonZeroU16::new(8),
    method: Method::Search,
    is_practical: |_| true,
};
