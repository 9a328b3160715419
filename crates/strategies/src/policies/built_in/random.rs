//! `random`: a uniformly random candidate.

use bestplay_engine::guessing::Guess;

use super::{BuiltIn, GuessError, Marker, Method, Question, Wording};
use crate::dice;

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
    width: None,
    method: Method::Own(choose),
    is_practical: |_| true,
};

fn choose(question: &Question<'_>, _consistent: bool) -> Result<Guess, GuessError> {
    let candidates = question.position.candidates();
    Ok(candidates[dice::pick(question.seed, candidates.len())])
}
