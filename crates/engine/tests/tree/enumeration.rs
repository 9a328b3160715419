//! The solver against the definition: try every strategy profile, and keep those from which no
//! player gains, in any subgame, by any change of strategy.

use std::collections::BTreeSet;

use bestplay_engine::Control;
use bestplay_engine::tree::{Builder, Kind, Node, Number, Tree, solve};
use proptest::prelude::*;

use crate::number;

/// For each node by its index, the index of the child chosen there.
type Profile = Vec<Option<usize>>;

fn profiles(tree: &Tree) -> Vec<Profile> {
    tree.nodes().fold(vec![Profile::new()], |earlier, node| {
        let options = match node.kind() {
            Kind::Decision(_) => node.children().map(|child| Some(child.index())).collect(),
            _ => vec![None],
        };
        let extend = |profile: &Profile, option| [&profile[..], &[option]].concat();
        earlier.iter().flat_map(|profile| options.iter().map(|&o| extend(profile, o))).collect()
    })
}

/// What `player` gets from `node` on: by keeping to the profile, or at best if `free` to leave it.
fn payoff(node: Node, profile: &Profile, player: usize, free: bool) -> Number {
    let onward = |child| payoff(child, profile, player, free);
    match node.kind() {
        Kind::Leaf(payoffs) => payoffs[player].clone(),
        Kind::Chance => node.children().fold(Number::ZERO, |sum, child| {
            &sum + &(child.probability().unwrap() * &onward(child))
        }),
        Kind::Decision(mover) if free && mover == player => {
            node.children().map(onward).max().unwrap()
        }
        Kind::Decision(_) => {
            onward(node.children().find(|c| Some(c.index()) == profile[node.index()]).unwrap())
        }
    }
}

fn is_subgame_perfect(tree: &Tree, profile: &Profile) -> bool {
    tree.nodes().rev().all(|node| {
        (0..tree.players().len())
            .all(|who| payoff(node, profile, who, true) == payoff(node, profile, who, false))
    })
}

/// A tree of at most 400 profiles, with payoffs from 0 to 2 so that ties are everywhere.
fn random_tree(players: usize, dice: &[usize]) -> Tree {
    let mut dice = dice.iter().copied().cycle();
    let mut roll = |sides: usize| dice.next().unwrap() % sides;
    let mut builder = Builder::new(vec![""; players]).unwrap();
    let (mut profiles, mut inner) = (1, 0);
    while !builder.is_complete() {
        let moves = [1, 2, 2, 2, 3, 4][roll(6)];
        if inner == 12 || profiles * moves > 400 || (inner > 1 && roll(2) == 0) {
            let payoffs: Vec<_> = (0..players).map(|_| Number::from(roll(3) as i64)).collect();
            builder.leaf("", &payoffs).unwrap();
            continue;
        }
        inner += 1;
        if roll(5) == 0 {
            let odds = [&["1/2", "1/2"][..], &["0", "1"], &["1/4", "1/4", "1/2"]][roll(3)];
            builder.chance("", &odds.iter().map(|p| ("", number(p))).collect::<Vec<_>>()).unwrap();
        } else {
            profiles *= moves;
            builder.decision("", roll(players), vec![""; moves]).unwrap();
        }
    }
    builder.finish().unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn the_solver_equals_enumeration(
        players in 1..=3usize,
        dice in prop::collection::vec(0..60usize, 200),
    ) {
        let tree = random_tree(players, &dice);
        let mut expected = profiles(&tree);
        expected.retain(|profile| is_subgame_perfect(&tree, profile));
        let value = |profile: &Profile| -> Vec<_> {
            (0..players).map(|who| payoff(tree.root(), profile, who, false)).collect()
        };

        let solution = solve(&tree, &Control::new()).unwrap();
        prop_assert_eq!(solution.count(), &Number::from(expected.len() as i64));
        let payoffs: BTreeSet<_> = expected.iter().map(value).collect();
        prop_assert_eq!(solution.payoffs(), Vec::from_iter(payoffs));

        let mut listed = Vec::new();
        for equilibrium in solution.equilibria().map(Result::unwrap) {
            let profile = tree.nodes().map(|n| equilibrium.choice(n).map(Node::index)).collect();
            prop_assert_eq!(equilibrium.payoffs(), value(&profile));
            listed.push(profile);
        }
        listed.sort();
        prop_assert_eq!(listed, expected);
    }
}
