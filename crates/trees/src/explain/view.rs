//! A solved tree as data for a page that draws it, steps through it and plays it.

use bestplay_engine::tree::{Kind, Node};
use bestplay_text::diagram::TooManyNodes;
use serde::Serialize;
use ts_rs::TS;

use super::{Explanation, Step};

/// Everything that a page shows about a game, worded in one language. Only `svg` is markup.
#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// The players' names.
    pub players: Vec<String>,
    /// See [`Explanation::introduction`].
    pub introduction: Vec<String>,
    /// The nodes by their indices; the root is the first.
    pub nodes: Vec<NodeView>,
    /// See [`Explanation::steps`].
    pub steps: Vec<Step>,
    /// See [`Explanation::conclusion`].
    pub conclusion: Vec<String>,
    /// See [`Explanation::paradox`].
    pub paradox: Vec<String>,
    /// The drawing, to put inside the page.
    pub svg: String,
}

/// One node of a [`View`].
#[derive(Clone, Debug, Serialize, TS)]
pub struct NodeView {
    /// Where it is, such as `Offer 3`.
    pub place: String,
    /// The name of the move that leads here; empty for the root.
    pub action: String,
    /// The exact probability of that move, if chance makes it.
    pub probability: Option<String>,
    /// The index of the player who decides here.
    pub player: Option<usize>,
    /// The nodes that the moves from here lead to.
    pub children: Vec<usize>,
    /// The child that the player chooses in the equilibrium.
    pub choice: Option<usize>,
    /// What each player gets from here in the equilibrium.
    pub payoffs: String,
    /// At a leaf, who gets what, as a sentence.
    pub outcome: Option<String>,
}

impl Explanation<'_> {
    /// The view of a tree that is small enough to draw.
    pub fn view(self) -> Result<View, TooManyNodes> {
        let (svg, tree) = (self.diagram()?.inline_svg(), &self.game.tree);
        Ok(View {
            players: (0..tree.players().len()).map(|index| self.player(index)).collect(),
            introduction: self.introduction(),
            nodes: tree.nodes().map(|node| self.node_view(node)).collect(),
            steps: self.steps(),
            conclusion: self.conclusion(),
            paradox: self.paradox(),
            svg,
        })
    }

    fn node_view(self, node: Node) -> NodeView {
        let (player, outcome) = match node.kind() {
            Kind::Decision(player) => (Some(player), None),
            Kind::Chance => (None, None),
            Kind::Leaf(payoffs) => (None, Some(self.outcome(payoffs))),
        };
        NodeView {
            place: self.place(node),
            action: node.parent().map(|_| self.action(node)).unwrap_or_default(),
            probability: node.probability().map(ToString::to_string),
            player,
            children: node.children().map(Node::index).collect(),
            choice: self.equilibrium().choice(node).map(Node::index),
            payoffs: self.vector(self.equilibrium().value(node)),
            outcome,
        }
    }
}
