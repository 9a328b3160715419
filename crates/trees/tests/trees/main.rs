//! The three formats, the story and the explanations.

mod efg;
mod explanation;
mod gambit_samples;
mod outline;
mod robustness;
mod table;

use bestplay_engine::Control;
use bestplay_engine::tree::{Number, solve};
use bestplay_trees::Game;

fn read(text: &str) -> Game {
    Game::read(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The number of equilibria and their payoffs, as `2: (1 1);(2 0)`.
fn answer(game: &Game) -> String {
    let solution = solve(game.tree(), &Control::new()).unwrap();
    let vector = |payoffs: &Vec<Number>| {
        format!("({})", Vec::from_iter(payoffs.iter().map(Number::to_string)).join(" "))
    };
    format!(
        "{}: {}",
        solution.count(),
        Vec::from_iter(solution.payoffs().iter().map(vector)).join(";")
    )
}

#[track_caller]
fn assert_refused(text: &str, (line, column): (usize, usize), cause: &str) {
    let error = Game::read(text, None).expect_err(text);
    assert!(error.to_string().contains(cause), "{error}\n{text}");
    assert_eq!((error.place.line, error.place.column), (line, column), "{error}\n{text}");
}

/// What is written reads back as the same game, and is then written the same.
#[track_caller]
fn assert_round_trip(game: &Game) {
    let written = game.efg().to_string();
    let again = read(&written);
    assert_eq!(again.tree().players(), game.tree().players());
    assert_eq!(again.tree().nodes().len(), game.tree().nodes().len());
    for (new, old) in again.tree().nodes().zip(game.tree().nodes()) {
        assert_eq!((new.kind(), new.probability()), (old.kind(), old.probability()));
        assert_eq!(new.children().count(), old.children().count());
        assert!(new.parent().is_none() || new.action() == old.action());
        assert!(new.label().starts_with(old.label()));
    }
    assert_eq!(again.efg().to_string(), written);
}
