use bestplay_engine::tree::{BuildError, Builder, Kind, Limit, Number};

use crate::{number, whole};

#[test]
fn payments_add_up_along_the_path_and_no_further() {
    let mut builder = Builder::new(["A"]).unwrap();
    builder.pay(&whole([100])).unwrap();
    builder.decision("", 0, ["left", "right"]).unwrap();
    builder.pay(&whole([10])).unwrap();
    builder.decision("", 0, ["up", "down"]).unwrap();
    builder.pay(&whole([5])).unwrap();
    for payoff in 1..=3 {
        builder.leaf("", &whole([payoff])).unwrap();
    }
    let tree = builder.finish().unwrap();
    let leaves = tree.nodes().filter_map(|node| match node.kind() {
        Kind::Leaf(payoffs) => Some(format!("{} {}", node.action(), payoffs[0])),
        _ => None,
    });
    assert_eq!(leaves.collect::<Vec<_>>(), ["up 116", "down 112", "right 103"]);
}

#[test]
fn a_refused_node_changes_nothing() {
    assert_eq!(Builder::new([""; 0]).unwrap_err(), BuildError::NoPlayers);
    let mut builder = Builder::new(["A"]).unwrap();
    let mut untouched = builder.clone();
    let odds = |a, b| [("a", number(a)), ("b", number(b))];
    let huge = &number("1e9999") * &Number::from(10);
    for (result, expected) in [
        (builder.decision("", 1, ["a"]), BuildError::UnknownPlayer(1)),
        (builder.decision("", 0, []), BuildError::NoMoves),
        (builder.chance("", &[]), BuildError::NoMoves),
        (builder.chance("", &odds("1/3", "0.66")), BuildError::ProbabilitySum(number("149/150"))),
        (builder.chance("", &odds("2", "-1")), BuildError::NegativeProbability(number("-1"))),
        (builder.leaf("", &[huge]), Limit::Digits.into()),
        (builder.decision("", 0, std::iter::repeat_n("", 4_000_000)), Limit::Nodes.into()),
    ] {
        assert_eq!(result, Err(expected));
    }
    assert!(matches!(builder.leaf("", &[]), Err(BuildError::PayoffCount { found: 0, .. })));
    assert_eq!(builder.clone().finish(), Err(BuildError::Incomplete));

    builder.leaf("end", &whole([1])).unwrap();
    untouched.leaf("end", &whole([1])).unwrap();
    assert_eq!(builder.leaf("", &whole([1])), Err(BuildError::Complete));
    assert_eq!(builder.finish(), untouched.finish());
}
