//! Counting all equilibria without listing them.
//!
//! Most subgames have one equilibrium payoff, which the first equilibrium already knows. The count
//! of such a subgame is a factor of every count above it, so it is set aside and taken as 1. Only
//! the other subgames keep a [`Tally`], and a chain of a million ties takes linear time.

use num_bigint::BigUint;
use num_traits::One;

use super::meter::Meter;
use super::tally::{self, Tally};
use super::{Equilibrium, Kind, Limit, Node, Number, SolveError};
use crate::Control;

/// The number of equilibria, and their distinct payoffs in ascending order.
pub fn count(
    first: &Equilibrium,
    meter: Meter,
    control: &Control,
) -> Result<(Number, Vec<Vec<Number>>), SolveError> {
    let mut counter = Counter { first, waiting: Vec::new(), factors: Vec::new(), meter };
    for node in first.tree.nodes().rev() {
        control.check()?;
        counter.visit(node)?;
        control.check_memory(counter.meter.bytes() as u64)?;
    }
    let root = counter.take(first.tree.root());
    counter.factors.push(root.iter().map(|(_, count)| count).sum());
    let mut payoffs: Vec<_> = root.into_iter().map(|(payoffs, _)| payoffs.into_owned()).collect();
    payoffs.sort();
    Ok((Number::from_count(product(&counter.factors)), payoffs))
}

struct Counter<'a> {
    first: &'a Equilibrium<'a>,
    /// Subgames with several payoffs whose parents are still to come, the earliest last.
    waiting: Vec<Waiting<'a>>,
    factors: Vec<BigUint>,
    meter: Meter,
}

struct Waiting<'a> {
    node: Node<'a>,
    tally: Tally<'a>,
    /// The least that each player gets in any entry of the tally.
    least: Vec<Number>,
    bytes: usize,
}

impl<'a> Counter<'a> {
    fn visit(&mut self, node: Node<'a>) -> Result<(), Limit> {
        let inherits_ties = self.waiting.last().is_some_and(|last| last.node.index() < node.end());
        let has_tie = || self.first.best_moves(node).nth(1).is_some();
        if (!inherits_ties && !has_tie()) || self.hand_up(node) {
            return Ok(());
        }
        let moves: Vec<_> = node.children().map(|child| self.take(child)).collect();
        let held_before = self.meter.bytes();
        let mut tally = match node.kind() {
            Kind::Decision(player) => tally::decide(player, moves, &mut self.meter)?,
            _ => self.draw(node, &moves)?,
        };
        let bytes = self.meter.bytes() - held_before;
        if tally.len() > 1 {
            let least =
                |player: usize| tally.iter().map(|(payoffs, _)| &payoffs[player]).min().cloned();
            let least = (0..self.first.tree.players.len()).filter_map(least).collect();
            self.waiting.push(Waiting { node, tally, least, bytes });
        } else if let Some((_, count)) = tally.pop() {
            self.meter.release(bytes);
            self.set_aside(count);
        }
        Ok(())
    }

    /// Gives a decision its child's tally untouched, if only that child has one and its every
    /// entry beats the other moves. Along a chain, this is what happens at most nodes.
    fn hand_up(&mut self, node: Node<'a>) -> bool {
        let mut below = self.waiting.iter_mut().rev().take_while(|it| it.node.index() < node.end());
        let (Kind::Decision(player), Some(only), None) = (node.kind(), below.next(), below.next())
        else {
            return false;
        };
        let is_beaten = |child| self.first.value(child)[player] < only.least[player];
        let wins = node.children().all(|child| child == only.node || is_beaten(child));
        if wins {
            only.node = node;
        }
        wins
    }

    /// The tally of the earliest subgame whose parent has not used it yet.
    fn take(&mut self, node: Node<'a>) -> Tally<'a> {
        match self.waiting.pop_if(|last| last.node == node) {
            Some(Waiting { tally, bytes, .. }) => {
                self.meter.release(bytes);
                tally
            }
            None => vec![(self.first.value(node).into(), BigUint::one())],
        }
    }

    fn draw(&mut self, node: Node, moves: &[Tally]) -> Result<Tally<'a>, Limit> {
        let nothing = vec![Number::ZERO; self.first.tree.players.len()];
        let mut sum = vec![(nothing.into(), BigUint::one())];
        let held_before = self.meter.bytes();
        for (share, addend) in node.children().filter_map(Node::probability).zip(moves) {
            let superseded = self.meter.bytes() - held_before;
            sum = tally::mix(&sum, share, addend, &mut self.meter)?;
            self.meter.release(superseded);
        }
        Ok(sum)
    }

    fn set_aside(&mut self, factor: BigUint) {
        match self.factors.last_mut() {
            Some(last) if last.bits() < 1024 => *last *= factor,
            _ => self.factors.push(factor),
        }
    }
}

/// Multiplies halves, which is far faster for long numbers than one factor at a time.
fn product(factors: &[BigUint]) -> BigUint {
    if factors.len() <= 2 {
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}
