//! The tree as a diagram, with the equilibrium marked.

use bestplay_engine::tree::{Kind, Node};
use bestplay_text::diagram::{self, Diagram, Mark, TooManyNodes};
use bestplay_text::say;

use super::Explanation;
use crate::game::Telling;

impl<'a> Explanation<'a> {
    /// The drawing, whose nodes are numbered by their indices in the tree.
    pub fn diagram(self) -> Result<Diagram, TooManyNodes> {
        let (lang, tree) = (self.lang, &self.game.tree);
        let title = match self.title() {
            title if title.is_empty() => say!(lang, "Game tree", "Дерево игры"),
            title => title,
        };
        let reached = self.equilibrium().reached();
        let mut diagram = Diagram::new(title, self.drawn(tree.root()));
        for (node, parent) in tree.nodes().filter_map(|node| Some((node, node.parent()?))) {
            let mark = if reached[node.index()] { Mark::Played } else { self.mark(parent, node) };
            diagram.branch(parent.index(), self.branch_label(node), mark, self.drawn(node))?;
        }
        diagram.explain(Mark::Played, lang.pick("the play", "ход игры"));
        diagram.explain(Mark::Chosen, lang.pick("chosen, if reached", "выбор вне хода игры"));
        diagram.explain(Mark::Tied, lang.pick("equally good", "равноценный ход"));
        Ok(diagram)
    }

    /// The mark of a move that is not played.
    fn mark(self, parent: Node, node: Node<'a>) -> Mark {
        let equilibrium = self.equilibrium();
        match parent.kind() {
            _ if equilibrium.choice(parent) == Some(node) => Mark::Chosen,
            Kind::Decision(who)
                if equilibrium.value(node)[who] == equilibrium.value(parent)[who] =>
            {
                Mark::Tied
            }
            _ => Mark::Plain,
        }
    }

    fn branch_label(self, node: Node) -> String {
        match node.probability().map(|share| self.abridged(share.to_string())) {
            Some(share) if node.action().is_empty() => share,
            Some(share) => format!("{} ({share})", self.action(node)),
            None => self.action(node),
        }
    }

    /// A leaf shows its payoffs; any other node, who moves there and what it is worth.
    fn drawn(self, node: Node) -> diagram::Node {
        let value = self.vector(self.equilibrium().value(node));
        let mover = match node.kind() {
            Kind::Leaf(_) => return diagram::Node::new(value).with_note(node.label()),
            Kind::Decision(player) => self.player(player),
            Kind::Chance => say!(self.lang, "chance", "случай"),
        };
        let label = match (self.game.telling, node.label()) {
            (Telling::Tree, "") => mover,
            (Telling::Tree, label) => format!("{label}: {mover}"),
            _ => format!("{}. {mover}", node.index() / 2 + 1),
        };
        diagram::Node::new(label).with_note(value)
    }
}
