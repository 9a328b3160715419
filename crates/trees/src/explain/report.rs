//! The whole explanation as plain text.

use std::iter;

use bestplay_engine::tree::{Equilibrium, Kind};
use bestplay_text::say;

use super::{Explanation, Step};

/// A tree with more inner nodes than this is explained only along the start of its play.
const MAX_STEPS: usize = 200;
const STEPS_OF_A_LARGE_TREE: usize = 20;

impl Explanation<'_> {
    /// The game, the reasoning, the result, the strategies and the paradox.
    pub fn report(self) -> String {
        let lang = self.lang;
        let (heading, steps) = self.reasoning();
        let steps = (1..).zip(steps).map(|(number, step)| format!("{number}. {}", step.text));
        let strategies = say!(
            lang,
            "Full strategies, with a move for each decision from the top of the tree down:",
            "Полные стратегии — ход в каждой вершине игрока, сверху вниз по дереву:"
        );
        let sections = [
            self.introduction().join("\n"),
            listed(heading, steps),
            self.conclusion().join("\n"),
            listed(strategies, self.strategies(self.equilibrium())),
            self.paradox().join("\n  "),
        ];
        Vec::from_iter(sections.into_iter().filter(|section| !section.is_empty())).join("\n\n")
    }

    /// One equilibrium of a list, numbered from 1: its payoffs and strategies.
    pub fn entry(self, number: usize, equilibrium: &Equilibrium) -> String {
        let payoffs = self.vector(equilibrium.payoffs());
        let heading =
            say!(self.lang, "Equilibrium {number}: {payoffs}", "Равновесие {number}: {payoffs}");
        Vec::from_iter(iter::once(heading).chain(self.strategies(equilibrium))).join("\n  ")
    }

    /// The remark that ends a list which stopped at its limit.
    pub fn list_is_cut(self, listed: usize) -> String {
        say!(
            self.lang,
            "The list stops at its limit, after {listed} of the equilibria.",
            "Список оборван на пределе; равновесий в нём: {listed}."
        )
    }

    fn reasoning(self) -> (String, Vec<Step>) {
        if self.inner_nodes().nth(MAX_STEPS).is_none() {
            let heading = say!(
                self.lang,
                "From the last decision back to the first:",
                "От последнего решения к первому:"
            );
            return (heading, self.steps());
        }
        let play = iter::once(self.game.tree.root()).chain(self.equilibrium().path());
        let play = play.filter(|node| !matches!(node.kind(), Kind::Leaf(_)));
        let mut steps: Vec<_> = play.take(STEPS_OF_A_LARGE_TREE).map(|it| self.step(it)).collect();
        steps.reverse();
        let heading = say!(
            self.lang,
            "The tree is too large to explain in full. Along the start of the play, from last to first:",
            "Дерево слишком велико для полного разбора. Начало партии, от конца к первому ходу:"
        );
        (heading, steps)
    }
}

/// Indented lines under a heading, or nothing if there are none.
fn listed(heading: String, lines: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = iter::once(heading).chain(lines).collect();
    if lines.len() == 1 { String::new() } else { lines.join("\n  ") }
}
