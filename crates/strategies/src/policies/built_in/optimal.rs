//! `optimal`: the proven least total number of guesses.

use bestplay_engine::guessing::Game;

use super::{BuiltIn, Marker, Method, Wording};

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
    width: None,
    method: Method::Search,
    is_practical,
};

/// Measured: up to these sizes the proof takes seconds. Near-permutations give guesses little to
/// tell apart, a rule on the first place removes most symmetry, and few answers make a deep tree.
fn is_practical(game: &Game) -> bool {
    let most_secrets = match (game.rule().name(), game.digits()) {
        ("bulls", Some(rules)) => match rules.length() {
            6 if !rules.allows_repeats() => 0,
            7.. => 300,
            _ if !rules.allows_leading_zero() => 2000,
            ..=3 => 3000,
            _ => 5040,
        },
        ("wordle", _) if game.length() >= 5 => 4_000_000 / game.guess_count(),
        _ => 100,
    };
    game.secret_count() <= most_secrets
}
