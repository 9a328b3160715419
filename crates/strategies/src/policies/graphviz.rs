//! A tree as a Graphviz graph.

use bestplay_engine::guessing::{Game, Tree};

/// Draws guesses as nodes and answers as edges. A guess that may win has a double border.
pub fn tree_to_graphviz(game: &Game, tree: &Tree) -> String {
    draw(tree, &|tree| Node {
        guess: game.guess_text(tree.guess()),
        may_win: tree.may_win(),
        branches: tree.branches().map(|(answer, next)| (game.answer_text(answer), next)).collect(),
    })
}

pub(crate) struct Node<'a, T> {
    pub guess: String,
    pub may_win: bool,
    pub branches: Vec<(String, &'a T)>,
}

type Describe<'d, T> = &'d dyn Fn(&T) -> Node<'_, T>;

pub(crate) fn draw<T>(root: &T, describe: Describe<'_, T>) -> String {
    let mut text = String::from("digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n");
    write_node(root, describe, &mut 0, &mut text);
    text + "}\n"
}

fn write_node<T>(tree: &T, describe: Describe<'_, T>, last_id: &mut usize, text: &mut String) {
    let (id, node) = (*last_id, describe(tree));
    let border = if node.may_win { ", peripheries=2" } else { "" };
    *text += &format!("  n{id} [label={}{border}];\n", quoted(&node.guess));
    for (answer, next) in node.branches {
        *last_id += 1;
        *text += &format!("  n{id} -> n{last_id} [label={}];\n", quoted(&answer));
        write_node(next, describe, last_id, text);
    }
}

fn quoted(label: &str) -> String {
    format!("\"{}\"", label.replace('\\', "\\\\").replace('"', "\\\""))
}
