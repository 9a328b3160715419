//! The JSON of a solved tree. Numbers are strings, because they are exact.
//!
//! It is written as it is made: a tree may have a million decisions.

use std::fmt::Display;

use bestplay_engine::tree::{Equilibrium, Kind, Node, Number, Solution, Tree};
use bestplay_trees::Game;
use serde::{Serialize, Serializer};

use super::solve::Listed;
use crate::steps::Setbacks;

#[derive(Serialize)]
pub struct Solved<'a> {
    players: &'a [String],
    equilibria: Text<&'a Number>,
    payoffs: Vec<Payoffs<'a>>,
    #[serde(flatten)]
    play: Play<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<Vec<Play<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    ignored_columns: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    ignored_from_line: Option<usize>,
    #[serde(flatten)]
    setbacks: &'a Setbacks,
}

impl<'a> Solved<'a> {
    pub fn new(
        game: &'a Game,
        solution: &'a Solution,
        listed: Option<&'a Listed>,
        setbacks: &'a Setbacks,
    ) -> Self {
        let tree = game.tree();
        let play = |equilibrium| Play::new(tree, equilibrium);
        Self {
            players: tree.players(),
            equilibria: Text(solution.count()),
            payoffs: solution.payoffs().iter().map(|payoffs| Payoffs(payoffs)).collect(),
            play: play(solution.equilibrium()),
            all: listed.map(|listed| listed.equilibria.iter().map(play).collect()),
            complete: listed.map(|listed| listed.complete),
            ignored_columns: game.ignored_columns(),
            ignored_from_line: game.ignored_from_line(),
            setbacks,
        }
    }
}

/// One equilibrium.
#[derive(Serialize)]
struct Play<'a> {
    path: Vec<&'a str>,
    value: Payoffs<'a>,
    /// The moves of each player.
    strategies: Vec<Vec<Move<'a>>>,
}

impl<'a> Play<'a> {
    fn new(tree: &'a Tree, equilibrium: &'a Equilibrium) -> Self {
        let mut strategies: Vec<_> = tree.players().iter().map(|_| Vec::new()).collect();
        for node in tree.nodes() {
            if let (Kind::Decision(player), Some(choice)) = (node.kind(), equilibrium.choice(node))
            {
                let (node, action, to) =
                    (Text(node.index()), choice.action(), Text(choice.index()));
                strategies[player].push(Move { node, action, to });
            }
        }
        let path = equilibrium.path().map(Node::action).collect();
        Self { path, value: Payoffs(equilibrium.payoffs()), strategies }
    }
}

#[derive(Serialize)]
struct Move<'a> {
    node: Text<usize>,
    action: &'a str,
    to: Text<usize>,
}

struct Payoffs<'a>(&'a [Number]);

impl Serialize for Payoffs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Text))
    }
}

struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
