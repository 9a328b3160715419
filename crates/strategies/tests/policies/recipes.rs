//! Strategies' names and options.

use bestplay_engine::Control;
use bestplay_strategies::policies::{BuiltIn, Recipe, RecipeError};

use crate::{game, tree};

#[test]
fn options_are_recorded_in_one_order() {
    for (given, recorded) in [
        (" Smart:first=AB:consistent", "smart:width=8:consistent:first=ab"),
        ("smart:consistent:width=2", "smart:width=2:consistent"),
        ("entropy:first=best", "entropy:first=best"),
    ] {
        assert_eq!(given.parse::<Recipe>().unwrap().policy().name(), recorded);
        assert!(BuiltIn::named(recorded).is_some_and(|entry| recorded.starts_with(entry.name)));
    }
    for recipe in Recipe::all() {
        assert_eq!(recipe.to_string().parse(), Ok(recipe));
    }
}

#[test]
fn each_bad_name_has_its_own_error() {
    for (text, error) in [
        ("best", RecipeError::Unknown),
        ("smart:width=0", RecipeError::Width),
        ("entropy:width=2", RecipeError::Width),
        ("entropy:first=", RecipeError::Option("first=".into())),
        ("entropy:consistent=no", RecipeError::Option("consistent=no".into())),
        ("entropy:first=1:first=2", RecipeError::Repeated("first".into())),
    ] {
        assert_eq!(text.parse::<Recipe>(), Err(error));
    }
}

fn settled(recipe: &str, name: &str) -> Result<String, String> {
    let settled = recipe.parse::<Recipe>().unwrap().settle(&game(name), &Control::new());
    settled.map(|it| it.to_string()).map_err(|it| it.to_string())
}

#[test]
fn the_best_opening_is_recorded_as_its_guess() {
    assert_eq!(settled("entropy:first=best", "mastermind:4x6").unwrap(), "entropy:first=0012");
    let words = game("wordle:mine");
    for name in ["in-order", "optimal"] {
        let total = |first: &str| tree(&words, &format!("{name}:first={first}")).total_guesses();
        let (least, first) =
            words.list().unwrap().guesses().map(|first| (total(&first), first)).min().unwrap();
        assert_eq!(total("best"), least);
        let recorded = settled(&format!("{name}:first=best"), "wordle:mine");
        assert_eq!(recorded, Ok(format!("{name}:first={first}")));
    }
}

#[test]
fn an_opening_of_another_game_is_refused() {
    let error = settled("entropy:first=0012", "bulls:4x10").unwrap_err();
    assert!(error.starts_with("first=0012 is no guess of bulls:4x10: 0 is repeated"), "{error}");
}
