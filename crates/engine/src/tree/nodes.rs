//! A finished tree and its nodes.

use std::{fmt, iter, ptr};

use super::Number;

/// A game of perfect information, made by a [`Builder`](super::Builder).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(super) players: Vec<String>,
    /// In prefix order, so a node's subtree is the run of records from its own to its `end`.
    pub(super) records: Vec<Record>,
    pub(super) labels: String,
    /// The payoffs of leaves and the probabilities of chance moves.
    pub(super) numbers: Vec<Number>,
    pub(super) chance_nodes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub role: Role,
    pub label: Span,
    pub arrival: Arrival,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Decision { player: u32 },
    Chance { ordinal: u32 },
    Leaf { payoffs: u32 },
}

/// The move that leads to a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Arrival {
    pub parent: u32,
    pub action: Span,
    /// An index into the numbers, if the parent is a chance node.
    pub probability: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span(pub u32, pub u32);

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'t> {
    /// The player with this index chooses a move.
    Decision(usize),
    /// A move is drawn at random.
    Chance,
    /// The game ends with these payoffs, one for each player.
    Leaf(&'t [Number]),
}

/// A node of a tree, which also stands for the move that leads to it.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: usize,
}

impl Tree {
    /// The players' names, in the order of their payoffs.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The node at which the game starts.
    pub fn root(&self) -> Node<'_> {
        self.at(0)
    }

    /// Every node, in the order of their [indices](Node::index).
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + ExactSizeIterator {
        (0..self.records.len()).map(|index| self.at(index))
    }

    /// A tree with no root yet, which only the builder may hold.
    pub(super) fn empty() -> Self {
        let (players, records, labels, numbers, chance_nodes) = Default::default();
        Self { players, records, labels, numbers, chance_nodes }
    }

    pub(super) fn at(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    fn text(&self, Span(start, end): Span) -> &str {
        &self.labels[start as usize..end as usize]
    }
}

impl<'t> Node<'t> {
    /// The node's place in prefix order: 0 for the root, and each node before its children.
    pub fn index(self) -> usize {
        self.index
    }

    /// What happens here.
    pub fn kind(self) -> Kind<'t> {
        match self.record().role {
            Role::Decision { player } => Kind::Decision(player as usize),
            Role::Chance { .. } => Kind::Chance,
            Role::Leaf { payoffs } => {
                Kind::Leaf(&self.tree.numbers[payoffs as usize..][..self.tree.players.len()])
            }
        }
    }

    /// The node's own name, which may be empty.
    pub fn label(self) -> &'t str {
        self.tree.text(self.record().label)
    }

    /// The name of the move that leads here; empty for the root.
    pub fn action(self) -> &'t str {
        self.tree.text(self.record().arrival.action)
    }

    /// The probability of the move that leads here, if chance makes it.
    pub fn probability(self) -> Option<&'t Number> {
        let by_chance = self.parent()?.kind() == Kind::Chance;
        by_chance.then(|| &self.tree.numbers[self.record().arrival.probability as usize])
    }

    /// The node before this one.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.tree.at(self.record().arrival.parent as usize))
    }

    /// The nodes that the moves from here lead to.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |index| (index < self.end()).then(|| self.tree.at(index));
        iter::successors(within(self.index + 1), move |child| within(child.end()))
    }

    /// The index that follows this node's subtree.
    pub(super) fn end(self) -> usize {
        self.record().end as usize
    }

    pub(super) fn record(self) -> &'t Record {
        &self.tree.records[self.index]
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.tree, other.tree) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Node").field(&self.index).finish()
    }
}
