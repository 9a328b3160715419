//! The reasoning, from the last decision back to the first.

use std::cmp::Reverse;

use bestplay_engine::tree::{Kind, Node};
use bestplay_text::say;
use serde::Serialize;
use ts_rs::TS;

use super::Explanation;
use crate::game::Telling;
use crate::table::TAKE;

/// The reasoning at one decision or chance node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Step {
    /// The node's index, which is also its number in the drawing.
    pub node: usize,
    /// The index of the node that the chosen move leads to; none at a chance node.
    pub choice: Option<usize>,
    /// The reasoning.
    pub text: String,
}

impl<'a> Explanation<'a> {
    /// A step for every inner node, the deepest first.
    pub fn steps(self) -> Vec<Step> {
        let mut depths = Vec::new();
        for node in self.game.tree.nodes() {
            depths.push(node.parent().map_or(0, |parent| depths[parent.index()] + 1));
        }
        let mut nodes: Vec<_> = self.inner_nodes().collect();
        nodes.sort_by_key(|node| Reverse(depths[node.index()]));
        nodes.into_iter().map(|node| self.step(node)).collect()
    }

    pub(super) fn inner_nodes(self) -> impl Iterator<Item = Node<'a>> {
        self.game.tree.nodes().filter(|node| !matches!(node.kind(), Kind::Leaf(_)))
    }

    pub(super) fn step(self, node: Node<'a>) -> Step {
        let choice = self.equilibrium().choice(node);
        let reasoning = match (node.kind(), choice) {
            (Kind::Decision(player), Some(choice)) => match self.game.telling {
                Telling::Tree => self.decision(node, player, choice),
                _ => self.take_or_pass(node, player, choice),
            },
            _ => self.lottery(node),
        };
        let text = format!("{}: {reasoning}", self.place(node));
        Step { node: node.index(), choice: choice.map(Node::index), text }
    }

    fn gain(self, player: usize, node: Node) -> String {
        self.amount(&self.equilibrium().value(node)[player])
    }

    fn decision(self, node: Node<'a>, player: usize, choice: Node) -> String {
        let name = |child| self.quoted(&self.action(child));
        let (who, chosen) = (self.player(player), name(choice));
        let value = self.vector(self.equilibrium().value(node));
        if node.children().nth(1).is_none() {
            return say!(
                self.lang,
                "{who} can only play {chosen}, which leads to {value}.",
                "{who} может сделать только ход {chosen}; он ведёт к выигрышам {value}."
            );
        }
        let gains = self.and(node.children().map(|child| {
            let (gain, action) = (self.gain(player, child), name(child));
            say!(self.lang, "{gain} from {action}", "{gain} после {action}")
        }));
        if self.equilibrium().best_moves(node).nth(1).is_none() {
            return say!(
                self.lang,
                "{who} gets {gains}, so chooses {chosen}, which leads to {value}.",
                "{who} получит {gains}, поэтому выбирает {chosen}; это ведёт к выигрышам {value}."
            );
        }
        let tied = self.and(self.equilibrium().best_moves(node).map(name));
        say!(
            self.lang,
            "{who} gets {gains}, so {tied} are equally good. Say {who} chooses {chosen}, which \
             leads to {value}.",
            "{who} получит {gains}, поэтому ходы {tied} равноценны. Пусть {who} выбирает \
             {chosen}; это ведёт к выигрышам {value}."
        )
    }

    fn take_or_pass(self, node: Node<'a>, player: usize, choice: Node) -> String {
        let who = self.player(player);
        let mut gains = node.children().map(|child| self.gain(player, child));
        let (take, pass) = (gains.next().unwrap_or_default(), gains.next());
        let Some(pass) = pass else {
            return say!(
                self.lang,
                "{who} must take, and gets {take}.",
                "пасовать нельзя, {who} берёт и получает {take}."
            );
        };
        if self.equilibrium().best_moves(node).nth(1).is_some() {
            return say!(
                self.lang,
                "{who} gets {take} either way, so both moves are equally good. Say {who} takes.",
                "{who} в любом случае получит {take}, так что ходы равноценны. Пусть {who} берёт."
            );
        }
        let verb = match choice.action() {
            TAKE => self.lang.pick("takes", "берёт"),
            _ => self.lang.pick("passes", "пасует"),
        };
        say!(
            self.lang,
            "{who} gets {take} by taking and {pass} by passing, so {verb}.",
            "{who} получит {take}, если возьмёт, и {pass}, если спасует, поэтому {verb}."
        )
    }

    fn lottery(self, node: Node) -> String {
        let draws = self.and(node.children().filter_map(|child| {
            let share = self.abridged(child.probability()?.to_string());
            let value = self.vector(self.equilibrium().value(child));
            Some(say!(
                self.lang,
                "{value} with probability {share}",
                "{value} с вероятностью {share}"
            ))
        }));
        let value = self.vector(self.equilibrium().value(node));
        say!(
            self.lang,
            "chance gives {draws}, so the expected payoffs are {value}.",
            "случай даёт {draws}, поэтому ожидаемые выигрыши — {value}."
        )
    }
}
