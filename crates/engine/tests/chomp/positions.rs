//! Any shape: the rules, and each way to solve them against the general solver.

use std::collections::HashSet;

use bestplay_engine::chomp::{
    Bite, Chomp, ChompError, GrundyValues, Shape, confirm_bites, winning_bites,
};
use bestplay_engine::game::{Game, solve};
use bestplay_engine::{Control, Stopped};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board;

/// Shapes from nearly full boxes, which the fast solver takes, to thin hooks, which the sieve does.
fn shapes() -> impl Strategy<Value = Shape> {
    prop::collection::vec(prop_oneof![1..=2_u32, 1..=10_u32], 1..=10).prop_map(|mut rows| {
        rows.sort_unstable_by(|a, b| b.cmp(a));
        Shape::new(rows).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_moves_are_the_bites(shape in shapes()) {
        let game = Chomp::new(board("10x10")).unwrap();
        let mut moves = Vec::new();
        game.moves(&game.position(&shape).unwrap(), &mut moves).unwrap();
        let left: HashSet<_> = moves.iter().map(|&next| game.shape(next)).collect();
        prop_assert_eq!(moves.len(), shape.bites().count());
        for bite in shape.bites() {
            let next = shape.after(bite).unwrap();
            prop_assert!(left.contains(&next));
            prop_assert_eq!(shape.bite_to(&next), Some(bite));
        }
    }

    #[test]
    fn every_method_finds_the_same_bites(shape in shapes()) {
        let (game, control) = (Chomp::new(shape.clone()).unwrap(), Control::new());
        let solution = solve(&game, [game.start()], &control).unwrap();
        let values = GrundyValues::new(shape.clone(), &control).unwrap();
        let (wins, others): (Vec<_>, Vec<_>) = shape.bites().partition(|&bite| {
            let next = game.position(&shape.after(bite).unwrap()).unwrap();
            solution.outcome(&next).unwrap().is_loss()
        });
        prop_assert_eq!(&winning_bites(&shape, &control).unwrap(), &wins);
        prop_assert_eq!(values.of(&shape) == Some(0), wins.is_empty());
        prop_assert_eq!(confirm_bites(&shape, &wins, &control), Ok(true));
        if let Some(&other) = others.last() {
            let claimed = [wins, vec![other]].concat();
            prop_assert_eq!(confirm_bites(&shape, &claimed, &control), Ok(false));
        }
    }
}

#[test]
fn its_own_solution_has_the_general_solver_s_distances() {
    let (game, control) = (Chomp::new(board("7x9")).unwrap(), Control::new());
    let general = solve(&game, [game.start()], &control).unwrap();
    let own = game.clone().solve(&control).unwrap();
    assert_eq!(own.positions(), general.positions());
    let (mut seen, mut next) = (HashSet::new(), vec![game.start()]);
    while let Some(position) = next.pop() {
        if seen.insert(position) {
            assert_eq!(own.outcome(&position), general.outcome(&position));
            game.moves(&position, &mut next).unwrap();
        }
    }
    assert_eq!(Some(seen.len() as u64), board("7x9").positions());
}

#[test]
fn a_hook_is_solved_though_its_box_could_not_be() {
    let hook = Shape::new([vec![700], vec![1; 499]].concat()).unwrap();
    assert_eq!(winning_bites(&hook, &Control::new()).unwrap(), [Bite { row: 1, col: 501 }]);
}

#[test]
fn the_poison_and_missing_cells_are_no_bites() {
    let shape: Shape = "3,1".parse().unwrap();
    for (row, col) in [(1, 1), (0, 1), (1, 0), (2, 2), (3, 1)] {
        assert_eq!(shape.after(Bite { row, col }), None);
        assert_eq!(confirm_bites(&shape, &[Bite { row, col }], &Control::new()), Ok(false));
    }
    assert_eq!(shape.bite_to(&shape), None);
    assert_eq!(shape.bite_to(&"2".parse().unwrap()), None);
    assert_eq!(Chomp::new(shape).unwrap().position(&"2,2".parse().unwrap()), None);
}

#[test]
fn large_shapes_are_refused() {
    let control = Control::new();
    let is_over_budget = |error| matches!(error, ChompError::Stopped(Stopped::OverBudget { .. }));
    assert_eq!(winning_bites(&board("1000x1000").into(), &control), Err(ChompError::TooLarge));
    assert!(is_over_budget(winning_bites(&board("25x25").into(), &control).unwrap_err()));
    assert!(is_over_budget(GrundyValues::new(board("20x20"), &control).unwrap_err()));
    assert!(Chomp::new(board("20x20")).unwrap().solve(&control).is_err());
}
