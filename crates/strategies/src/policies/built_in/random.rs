//! `random`: a uniformly random candidate.

use super::{BuiltIn, Marker, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "random",
    help: "a uniformly random candidate",
    label: Wording { en: "at random", ru: "наугад" },
    summary: Wording {
        en: "Names any number that fits all the answers.",
        ru: "Называет любое число, которое подходит под все ответы.",
    },
    colour: [204, 121, 167],
    marker: Marker::Square,
    uses_seed: true,
};
