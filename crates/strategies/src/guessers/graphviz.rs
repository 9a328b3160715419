//! A plan as a Graphviz graph.

use bestplay_engine::codes::Plan;

/// Draws guesses as nodes and answers as edges. A guess that may win has a double border.
pub fn to_graphviz(plan: &Plan) -> String {
    let mut text = String::from("digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n");
    write_node(plan, &mut 0, &mut text);
    text + "}\n"
}

fn write_node(plan: &Plan, last_id: &mut usize, text: &mut String) {
    let id = *last_id;
    let border = if plan.may_win() { ", peripheries=2" } else { "" };
    *text += &format!("  n{id} [label=\"{}\"{border}];\n", plan.guess());
    for (feedback, next) in plan.branches() {
        *last_id += 1;
        *text += &format!("  n{id} -> n{last_id} [label=\"{feedback}\"];\n");
        write_node(next, last_id, text);
    }
}
