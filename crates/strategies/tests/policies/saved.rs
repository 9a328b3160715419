//! Saved strategies for words and other rules.

use bestplay_engine::Control;
use bestplay_engine::guessing::WordList;
use bestplay_strategies::policies::{SavedTree, play_tree, tree_to_graphviz};

use crate::{SECRETS, game, list, tree};

fn written(name: &str) -> String {
    SavedTree::write(&game(name), &tree(&game(name), "optimal"))
}

#[test]
fn a_saved_tree_replays_as_the_same_tree() {
    for name in ["wordle:mine", "wordle:mine:hard", "bulls:mine", "bulls:3x4:bulls-only:from-1"] {
        let text = written(name);
        assert_eq!(SavedTree::game_name(&text), Some(name));
        for text in
            [text.clone(), format!("Title\r\n{}", text.to_uppercase().replace('\n', "\r\n"))]
        {
            let saved = SavedTree::parse("mine", &text, &[list()]).unwrap();
            let replayed = play_tree(&saved, &game(name), 0, 0, &Control::new()).unwrap();
            assert_eq!(replayed, tree(&game(name), "optimal"));
        }
    }
}

#[test]
fn each_fault_names_its_cause() {
    let text = written("wordle:mine");
    let fewer = WordList::new("mine", SECRETS.split(' '), ["calm"]).unwrap();
    for (text, lists, message) in [
        (text.clone(), vec![fewer], "line 1: the list mine has changed"),
        (text.clone(), vec![], "line 1: no list of words is named"),
        (text.replace("list=", ""), vec![list()], "line 1: the header of a game of words ends"),
        (text.replace("wordle:mine", "wordle:mine:hard"), vec![list()], "in hard mode"),
        (text.clone() + "whit=gggg", vec![list()], "line 28: whit is not one of the secrets"),
    ] {
        let error = SavedTree::parse("mine", &text, &lists).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_graph_has_a_double_border_for_each_secret() {
    let game = game("wordle:mine");
    let graph = tree_to_graphviz(&game, &tree(&game, "in-order"));
    assert_eq!(graph.matches("peripheries=2").count(), game.secret_count());
    assert!(graph.contains("n0 [label=\"bake\"") && graph.contains("[label=\"bggg\"]"), "{graph}");
}
