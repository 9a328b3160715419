//! `smart`: the best of the few guesses of highest entropy, searched to the end.

use std::num::NonZeroU16;

use bestplay_engine::guessing::Game;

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
    is_practical,
};

/// Long codes give the search many more guesses that are nearly as good as the best, words have no
/// symmetry, and few answers make a deep tree.
fn is_practical(game: &Game) -> bool {
    let most_secrets = match (game.rule().name(), game.digits()) {
        ("bulls", Some(rules)) if rules.length() > 6 => 20_000,
        ("bulls", Some(_)) => 1 << 20,
        ("bulls" | "wordle", None) => 5000,
        _ => 300,
    };
    game.secret_count() <= most_secrets
}
