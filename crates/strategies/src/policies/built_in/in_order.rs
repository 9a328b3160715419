//! `in-order`: the lowest candidate.

use super::{BuiltIn, Marker, Method, Wording};

pub(super) const ENTRY: BuiltIn = BuiltIn {
    name: "in-order",
    help: "the lowest candidate",
    label: Wording { en: "in order", ru: "по порядку" },
    summary: Wording {
        en: "Names the lowest number that fits all the answers.",
        ru: "Называет наименьшее число, которое подходит под все ответы.",
    },
    colour: [140, 149, 159],
    marker: Marker::Triangle,
    uses_seed: false,
    width: None,
    method: Method::Own(|question, _| Ok(question.position.candidates()[0])),
    is_practical: |_| true,
};
