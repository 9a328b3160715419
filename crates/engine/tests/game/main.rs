//! The general solver against plain value iteration, on random graphs with cycles.

use std::convert::Infallible;

use bestplay_engine::game::{Ending, Game, Outcome, SolveError, solve};
use bestplay_engine::{Control, Stopped};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Debug)]
struct Graph {
    nodes: Vec<(Option<Ending>, Vec<usize>)>,
    indexed: usize,
}

impl Game for Graph {
    type Position = usize;
    type Error = Infallible;

    fn ending(&self, &node: &usize) -> Result<Option<Ending>, Infallible> {
        Ok(self.nodes[node].0)
    }

    fn moves(&self, &node: &usize, next: &mut Vec<usize>) -> Result<(), Infallible> {
        next.extend(&self.nodes[node].1);
        Ok(())
    }

    fn dense_len(&self) -> usize {
        self.indexed
    }

    fn dense_index(&self, &node: &usize) -> Option<usize> {
        (node < self.indexed).then_some(node)
    }
}

fn graphs() -> impl Strategy<Value = Graph> {
    (1..30_usize).prop_flat_map(|size| {
        let ending =
            prop::option::weighted(0.15, prop_oneof![Just(Ending::Won), Just(Ending::Lost)]);
        let nodes = prop::collection::vec((ending, prop::collection::vec(0..size, 0..4)), size);
        (nodes, 0..=size).prop_map(|(nodes, indexed)| Graph { nodes, indexed })
    })
}

fn by_iteration(graph: &Graph) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Draw; graph.nodes.len()];
    for _ in 0..=2 * graph.nodes.len() {
        let best = |moves: &[usize]| moves.iter().map(|&next| outcomes[next].before()).max();
        outcomes = (graph.nodes.iter())
            .map(|(ending, moves)| ending.map(Outcome::from).or(best(moves)))
            .map(|outcome| outcome.unwrap_or(Outcome::Loss(0)))
            .collect();
    }
    outcomes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn equals_value_iteration(graph in graphs()) {
        let solution = solve(&graph, 0..graph.nodes.len(), &Control::new()).unwrap();
        for (node, expected) in by_iteration(&graph).into_iter().enumerate() {
            prop_assert_eq!(solution.outcome(&node), Some(expected));
        }
        prop_assert_eq!(solution.outcomes().count(), solution.positions());
    }
}

fn chain(length: usize) -> Graph {
    let nodes = (0..=length).map(|node| (None, Vec::from_iter(node.checked_sub(1)))).collect();
    Graph { nodes, indexed: 0 }
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    let solution = solve(chain(200_001), [200_001], &Control::new()).unwrap();
    assert_eq!(solution.outcome(&200_001), Some(Outcome::Win(200_001)));
}

#[test]
fn obeys_the_control() {
    let small = Control::new().with_memory(1 << 16);
    let error = solve(chain(50_000), [50_000], &small).unwrap_err();
    assert!(matches!(error, SolveError::Stopped(Stopped::OverBudget { .. })));
    small.cancel();
    assert_eq!(solve(chain(9), [9], &small).unwrap_err(), Stopped::Cancelled.into());
}
