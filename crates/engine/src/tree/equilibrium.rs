//! One equilibrium: found by backward induction, and turned into the next like an odometer.

use std::cmp::Reverse;
use std::{iter, slice};

use super::meter::Meter;
use super::nodes::Role;
use super::{Kind, Limit, Node, Number, SolveError, Tree};
use crate::Control;

/// A pure subgame-perfect equilibrium: a move at every decision, on the path or off it.
///
/// Its methods take nodes of the tree that was solved, and may panic on others.
#[derive(Clone, Debug)]
pub struct Equilibrium<'t> {
    pub(super) tree: &'t Tree,
    verdicts: Vec<Verdict>,
    /// The value of each chance node, by its ordinal.
    expectations: Vec<Box<[Number]>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Verdict {
    /// At a decision, the child chosen.
    choice: u32,
    /// The leaf or chance node at which the choices from here end, and whose value is ours.
    source: u32,
}

impl<'t> Equilibrium<'t> {
    /// The expected payoffs of the whole game.
    pub fn payoffs(&self) -> &[Number] {
        self.value(self.tree.root())
    }

    /// The expected payoffs once play has reached `node`.
    pub fn value(&self, node: Node<'_>) -> &[Number] {
        let source = self.tree.at(self.verdicts[node.index()].source as usize);
        match (source.kind(), source.record().role) {
            (Kind::Leaf(payoffs), _) => payoffs,
            (_, Role::Chance { ordinal }) => &self.expectations[ordinal as usize],
            _ => unreachable!("a decision is never a source"),
        }
    }

    /// The move made at `node`, if a player decides there.
    pub fn choice(&self, node: Node<'_>) -> Option<Node<'t>> {
        let chosen = || self.tree.at(self.verdicts[node.index()].choice as usize);
        matches!(node.kind(), Kind::Decision(_)).then(chosen)
    }

    /// The moves at `node` that give its player as much as the [choice](Self::choice), which is
    /// one of them.
    pub fn best_moves(&self, node: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        node.children().filter(move |&child| match node.kind() {
            Kind::Decision(player) => self.value(child)[player] == self.value(node)[player],
            _ => false,
        })
    }

    /// The moves from the root to a leaf. Chance makes its likeliest move, the first among equals.
    pub fn path(&self) -> impl Iterator<Item = Node<'t>> {
        let next = |&node: &Node<'t>| {
            let likeliest = || node.children().min_by_key(|child| Reverse(child.probability()));
            self.choice(node).or_else(likeliest)
        };
        iter::successors(Some(self.tree.root()), next).skip(1)
    }

    /// For each node by its index, whether play reaches it with a probability above zero.
    pub fn reached(&self) -> Vec<bool> {
        let mut reached = Vec::with_capacity(self.verdicts.len());
        for node in self.tree.nodes() {
            reached.push(node.parent().is_none_or(|parent| {
                let by_chance = || node.probability().is_some_and(|share| *share != Number::ZERO);
                reached[parent.index()] && (self.choice(parent) == Some(node) || by_chance())
            }));
        }
        reached
    }

    /// The equilibrium in which everyone makes the first of their best moves.
    pub(super) fn first(
        tree: &'t Tree,
        meter: &mut Meter,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let verdicts = vec![Verdict::default(); tree.records.len()];
        let expectations = vec![Box::default(); tree.chance_nodes as usize];
        let mut first = Self { tree, verdicts, expectations };
        for node in tree.nodes().rev() {
            control.check()?;
            first.settle(node, meter)?;
        }
        Ok(first)
    }

    /// Moves on to the next equilibrium, if there is one. A node's best moves depend only on
    /// later nodes, so the earliest node with another best move is the fastest wheel.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        let next_best = |node| {
            let chosen = self.choice(node)?.index();
            Some((node, self.best_moves(node).find(|child| child.index() > chosen)?))
        };
        let Some((node, child)) = self.tree.nodes().find_map(next_best) else { return Ok(false) };
        self.choose(node, child);
        meter.allow(node.index());
        for earlier in self.tree.nodes().take(node.index()).rev() {
            self.settle(earlier, meter)?;
        }
        Ok(true)
    }

    /// Decides a node whose children are decided.
    fn settle(&mut self, node: Node<'t>, meter: &mut Meter) -> Result<(), Limit> {
        self.verdicts[node.index()].source = node.index() as u32;
        match node.record().role {
            Role::Leaf { .. } => {}
            Role::Decision { player } => {
                let gain = |child| &self.value(child)[player as usize];
                for child in node.children() {
                    meter.compare(slice::from_ref(gain(child)), 1)?;
                }
                let best = node.children().min_by_key(|&child| Reverse(gain(child)));
                self.choose(node, best.expect("a decision has a move"));
            }
            Role::Chance { ordinal } => {
                let mut sum: Box<[_]> = vec![Number::ZERO; self.tree.players.len()].into();
                for (child, share) in node.children().filter_map(|c| Some((c, c.probability()?))) {
                    add_share(&mut sum, share, self.value(child), meter)?;
                }
                meter.release(Number::total_bytes(&self.expectations[ordinal as usize]));
                meter.hold(Number::total_bytes(&sum))?;
                self.expectations[ordinal as usize] = sum;
            }
        }
        Ok(())
    }

    fn choose(&mut self, node: Node, child: Node) {
        let source = self.verdicts[child.index()].source;
        self.verdicts[node.index()] = Verdict { choice: child.index() as u32, source };
    }
}

/// Adds `share` of `payoffs` to `sum`.
pub(super) fn add_share(
    sum: &mut [Number],
    share: &Number,
    payoffs: &[Number],
    meter: &mut Meter,
) -> Result<(), Limit> {
    for (total, payoff) in sum.iter_mut().zip(payoffs) {
        let part = meter.multiply(share, payoff)?;
        *total = meter.add(total, &part)?;
    }
    Ok(())
}
