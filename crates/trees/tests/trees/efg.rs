use bestplay_trees::{Game, Problem};

use crate::{answer, assert_refused, assert_round_trip, read};

const HEADER: &str = "EFG 2 R \"\" { \"A\" \"B\" }\n";

const AWKWARD: &str = r#"EFG 2 D"A \"game\""{"A""B"}"one
two"
c"root"1""{"x"1/4"x".75}1"toll"{-1 -1}
 p"same"1 1""{"a\b""c\ "}0
  t""2"win"{3,1.5E+1,} t""0
 c"same"1 1
  t""2
  c""1""{"x"0.25"x"3/4}0 t""2"win"{3 15} t""3""{100000000000000000000 5.}"#;

#[test]
fn omitted_descriptions_and_inner_outcomes_are_read() {
    assert_eq!(answer(&read(AWKWARD)), "1: (2699999999999999999999/64 289/32)");
}

#[test]
fn what_is_written_reads_back() {
    assert_round_trip(&read(AWKWARD));
    assert_round_trip(&Game::default());
}

#[test]
fn labels_are_written_as_gambit_requires() {
    let written = read(AWKWARD).efg().to_string();
    assert!(written.contains(r#"p "same" 1"#) && written.contains(r#"c "same #4" 2"#), "{written}");
    let written = read("players: A  B\nA B\n  x\ty: 1").efg().to_string();
    assert!(written.contains(r#"{ "A B" }"#) && written.contains(r#"{ "x y" }"#), "{written}");
}

#[test]
fn faults_are_placed_and_named() {
    let two = "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\n";
    for (body, place, cause) in [
        (format!("{two}t \"\" 0\n"), (4, 1), "the file ends here"),
        ("t \"\" 1 \"\" { 1, 2".into(), (2, 17), "expected `}`, but the file ends"),
        ("t \"end 0".into(), (2, 3), "quote is never closed"),
        ("p \"\" 1 1 \"\" { \"a \"b\" } 0\nt \"\" 0\nt \"\" 0".into(), (2, 15), "never closed"),
        (format!("{two}t \"x 0\nt \"\" 0"), (3, 3), "never closed"),
        ("t \"\" 1 \"\" { 1 }".into(), (2, 6), "expected 2, one for each player, and found 1"),
        ("t \"\" 1 \"\" { 1 2 3 }".into(), (2, 6), "found 3"),
        ("t \"\" 1 \"\" { 1 1/0 }".into(), (2, 15), "zero denominator"),
        ("t \"\" 1 \"\" { 1e999999999 0 }".into(), (2, 13), "limit of 10000 digits"),
        ("t \"\" 1 \"\" { one 0 }".into(), (2, 13), "`one` is not a number"),
        ("c \"\" 1 \"\" { \"\" .5 \"\" .4 } 0".into(), (2, 11), "sum to 9/10, not 1"),
        ("c \"\" 1 0".into(), (2, 6), "used for the first time"),
        ("t \"\" 1 t".into(), (2, 6), "used for the first time"),
        (format!("{two}t \"\" 1 \"\" {{ 1 2 }}\nt \"\" 1 \"\" {{ 2 1 }}"), (4, 6), "differently"),
        ("p \"\" 3 1".into(), (2, 6), "`3` moves here"),
        ("p \"\" 1 1 \"\" { } 0".into(), (2, 13), "no moves"),
        ("t \"\" 0 t \"\" 0".into(), (2, 8), "no more nodes after the last leaf"),
    ] {
        assert_refused(&format!("{HEADER}{body}"), place, cause);
    }
    assert_refused("NFG 1 R \"\"", (1, 1), "payoff matrix");
    assert_refused("EFG 2 R \"\" { }", (1, 12), "at least one player");
}

#[test]
fn imperfect_information_names_the_set() {
    let body = r#"p "" 1 1 "" { "a" "b" } 0
p "" 2 7 "blind" { "x" } 0 t "" 0
p "" 2 7 0 t "" 0"#;
    let error = Game::read(&format!("{HEADER}{body}"), None).unwrap_err();
    assert!(matches!(error.problem, Problem::ImperfectInformation(..)));
    let expected =
        "information set 7 \"blind\" of the player \"B\" holds this node and the one on line 3";
    assert!(error.to_string().contains(expected), "{error}");
}

#[test]
fn an_endless_list_meets_a_limit() {
    let error = Game::read(&format!("{HEADER}t \"\" 1 \"\" {{{}", " 0".repeat(3_000_000)), None);
    assert!(error.unwrap_err().is_too_large());
}

#[test]
fn remarks_may_follow_the_last_leaf_and_are_reported() {
    let tree = "EFG 2 R \"\" { \"A\" }\nt \"\" 1 \"\" { 3 }\n";
    let game = read(&format!("{tree}\nnotes on \"this game\n"));
    assert_eq!((game.tree(), game.ignored_from_line()), (read(tree).tree(), Some(4)));
    assert_eq!(read(tree).ignored_from_line(), None);
    assert_refused(&format!("{tree}notes\nt \"\" 0"), (3, 1), "no more nodes");
}
