//! The policies, through their public interface.

mod conformance;
mod recipes;
mod reference;
mod review;
mod saved;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Tree, WordList};
use bestplay_strategies::policies::{Recipe, play_tree};

const SECRETS: &str = "bake cake lake make rake take wake bike like mike hike book look cook took \
                       ball call tall wall hall bell tell well hell noon moon";

fn list() -> WordList {
    WordList::new("mine", SECRETS.split(' '), ["calm", "herb", "whit"]).unwrap()
}

fn game(name: &str) -> Game {
    Game::parse(name, &[list()]).unwrap()
}

fn tree(game: &Game, recipe: &str) -> Tree {
    play_tree(&*recipe.parse::<Recipe>().unwrap().policy(), game, 0, 0, &Control::new()).unwrap()
}
