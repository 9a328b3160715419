use bestplay_engine::tree::{Builder, Limit, Number, SolveError, Tree, solve};
use bestplay_engine::{Control, Stopped};
use num_bigint::BigUint;

use crate::{number, whole};

/// Two players take or pass in turn.
fn chain(moves: i64, offer: impl Fn(i64) -> [i64; 2]) -> Tree {
    let mut builder = Builder::new(["A", "B"]).unwrap();
    for round in 0..moves {
        builder.decision("", round as usize % 2, ["take", "pass"]).unwrap();
        builder.leaf("", &whole(offer(round))).unwrap();
    }
    builder.leaf("", &whole(offer(moves))).unwrap();
    builder.finish().unwrap()
}

/// Chance picks one of `ties` nodes, at each of which A is free to give B nothing or a `gift`.
fn lottery_of_ties(ties: i64, gift: impl Fn(i64) -> i64) -> Tree {
    let mut builder = Builder::new(["A", "B"]).unwrap();
    builder.chance("", &vec![("", number(&format!("1/{ties}"))); ties as usize]).unwrap();
    for tie in 0..ties {
        builder.decision("", 0, ["keep", "give"]).unwrap();
        builder.leaf("", &whole([0, 0])).unwrap();
        builder.leaf("", &whole([0, gift(tie)])).unwrap();
    }
    builder.finish().unwrap()
}

fn power_of_two(exponent: usize) -> String {
    (BigUint::from(1u8) << exponent).to_string()
}

#[test]
fn a_deep_chain_of_ties_is_counted_without_recursion() {
    let tree = chain(100_000, |_| [1, 1]);
    let solution = solve(&tree, &Control::new()).unwrap();
    assert_eq!(solution.count().to_string(), power_of_two(100_000));
    assert_eq!(solution.payoffs(), [whole([1, 1])]);
}

#[test]
fn a_few_ties_on_a_long_chain_cost_little() {
    // A always waits. B may take any of 500 equal offers, or the last one.
    let tree = chain(200_000, |round| [round, i64::from(round % 400 == 1 || round == 200_000)]);
    let solution = solve(&tree, &Control::new()).unwrap();
    assert_eq!(solution.count().to_string(), power_of_two(500));
    assert_eq!(solution.payoffs().len(), 501);
}

#[test]
fn equal_payoffs_are_merged() {
    let tree = lottery_of_ties(100, |_| 100);
    let solution = solve(&tree, &Control::new()).unwrap();
    assert_eq!(solution.count().to_string(), power_of_two(100));
    assert_eq!(solution.payoffs(), Vec::from_iter((0..=100).map(|sum| whole([0, sum]))));
}

#[test]
fn too_many_payoffs_meet_the_limit() {
    let tree = lottery_of_ties(60, |tie| 1 << tie);
    assert_eq!(solve(&tree, &Control::new()).unwrap_err(), Limit::Payoffs.into());
}

#[test]
#[ignore = "slow"]
fn endless_arithmetic_meets_the_limit() {
    let tree = lottery_of_ties(20_000, |_| 1);
    assert_eq!(solve(&tree, &Control::new()).unwrap_err(), Limit::Steps.into());
}

#[test]
fn a_chain_of_lotteries_stays_exact() {
    let mut builder = Builder::new(["A"]).unwrap();
    for _ in 0..5000 {
        builder.chance("", &[("stop", number("1/2")), ("go", number("1/2"))]).unwrap();
        builder.leaf("", &[Number::ZERO]).unwrap();
    }
    builder.leaf("", &whole([1])).unwrap();
    let tree = builder.finish().unwrap();
    let expected = number(&format!("1/{}", power_of_two(5000)));
    assert_eq!(solve(&tree, &Control::new()).unwrap().payoffs(), [[expected]]);
}

#[test]
fn the_control_stops_the_work() {
    let tree = chain(1000, |round| [round, round]);
    let refused = solve(&tree, &Control::new().with_memory(1000));
    assert!(matches!(refused, Err(SolveError::Stopped(Stopped::OverBudget { .. }))));
    let control = Control::new();
    control.cancel();
    assert_eq!(solve(&tree, &control).unwrap_err(), Stopped::Cancelled.into());
}

#[test]
fn improvements_need_agreement_and_not_luck() {
    let mut builder = Builder::new(["A", "B"]).unwrap();
    let odds = [("windfall", number("1/4")), ("game", number("3/4")), ("never", Number::ZERO)];
    builder.chance("", &odds).unwrap();
    builder.leaf("", &whole([9, 9])).unwrap();
    for _ in ["game", "never"] {
        builder.decision("", 0, ["doubt", "trust"]).unwrap();
        builder.leaf("", &whole([1, 1])).unwrap();
        builder.decision("", 1, ["honour", "betray"]).unwrap();
        builder.leaf("", &whole([2, 2])).unwrap();
        builder.leaf("", &whole([0, 3])).unwrap();
    }
    let tree = builder.finish().unwrap();
    let solution = solve(&tree, &Control::new()).unwrap();
    let equilibrium = solution.equilibrium();
    let found = equilibrium.improvements().map(|it| (it.from.action(), it.outcome.action()));
    assert_eq!(found.collect::<Vec<_>>(), [("game", "honour")]);
    assert_eq!(Vec::from_iter(equilibrium.path().map(|node| node.action())), ["game", "doubt"]);
}
