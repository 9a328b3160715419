//! The paradox of selfish play: outcomes that every player would have preferred.

use super::{Equilibrium, Kind, Node};

/// An outcome that the players could reach together, and that is strictly better for all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Improvement<'t> {
    /// Where they would start: the root, or a node to which chance has just brought the play.
    pub from: Node<'t>,
    /// The leaf or chance node whose [value](Equilibrium::value) beats that of `from`.
    pub outcome: Node<'t>,
}

impl<'t> Equilibrium<'t> {
    /// Every [`Improvement`], in the order of the tree. Only the players' own moves lead from its
    /// start to its outcome, since a lucky draw is not something that they could agree on.
    pub fn improvements(&self) -> impl Iterator<Item = Improvement<'t>> {
        let reached = self.reached();
        // For each node, the last one on the way to it that no player's move led to.
        let mut starts: Vec<u32> = Vec::with_capacity(reached.len());
        self.tree.nodes().filter_map(move |outcome| {
            let start = match outcome.parent() {
                Some(parent) if parent.kind() != Kind::Chance => starts[parent.index()],
                _ => outcome.index() as u32,
            };
            starts.push(start);
            let from = self.tree.at(start as usize);
            let is_better = reached[from.index()]
                && !matches!(outcome.kind(), Kind::Decision(_))
                && self.value(outcome).iter().zip(self.value(from)).all(|(new, old)| new > old);
            is_better.then_some(Improvement { from, outcome })
        })
    }
}
