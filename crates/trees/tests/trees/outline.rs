use crate::{answer, assert_refused, assert_round_trip, read};

const CLEAN: &str = "\
players: Ann, Bob
Ann
  left: Bob
    up: 3, 1.5
    down: 0, 0
  right: chance
    heads (1/4): 4, 0
    tails (3/4): 0, -4
";

#[test]
fn an_outline_is_solved_and_exported() {
    assert_eq!(answer(&read(CLEAN)), "1: (3 3/2)");
    assert_round_trip(&read(CLEAN));
}

#[test]
fn other_ways_of_typing_give_the_same_tree() {
    for (clean, typed) in [
        ("  ", "\t"),
        ("  ", "\u{a0}"),
        ("\n", "  # a remark\n\n"),
        ("players: Ann, Bob", "Homework 3\nИгроки : Ann; Bob"),
        ("\nAnn", "\nann:"),
        ("left: Bob", "- left -> BOB"),
        ("right: chance", "right → Случай"),
        ("3, 1.5", "(3; 1,5)"),
        ("3, 1.5", "3  3/2"),
        ("3, 1.5", "3 ,1.5"),
        ("4, 0", "4,0"),
        ("0, -4", "[$0, −4]"),
        ("heads (1/4)", "0,25 heads"),
        ("tails (3/4)", "tails 75%"),
        ("tails (3/4)", "tails 75 %"),
        ("tails (3/4)", "75\u{a0}% tails"),
        ("tails (3/4)", "tails (75 %)"),
        ("4, 0", "4.000, 0"),
        ("players:", "Homework: 3\nplayers:"),
    ] {
        assert_eq!(read(&CLEAN.replace(clean, typed)).tree(), read(CLEAN).tree(), "{typed}");
    }
}

#[test]
fn players_may_be_numbers() {
    assert_eq!(answer(&read("players: 1\n1\n a: 1\n b: 1\n  c: 2,5")), "1: (5/2)");
}

#[test]
fn a_chance_move_may_be_named_by_a_number() {
    for [zero, one] in [["0 1/2", "1 1/2"], ["0 50%", "1 50%"], ["0.5 0", "0.5 1"]] {
        let coin = read(&format!("players: A\nchance\n {zero}: 2\n {one}: 4"));
        assert_eq!(answer(&coin), "1: (3)", "{zero}");
    }
}

#[test]
fn slips_are_placed_and_named() {
    for (clean, typed, place, cause) in [
        ("players: Ann, Bob\n", "", (1, 1), "starts with a line such as `players:"),
        ("Ann, Bob", "Ann, Ann", (1, 9), "two players are called `Ann`"),
        ("left: Bob", "left: Rob", (3, 9), "`Rob` moves here"),
        ("    down", "   down", (5, 4), "indent does not fit"),
        ("    down", "     down", (5, 6), "indent does not fit"),
        ("  right", "right", (6, 1), "indent does not fit"),
        ("up:", "up", (4, 5), "a colon"),
        ("3, 1.5", "3", (4, 9), "expected 2, one for each player, and found 1"),
        ("3, 1.5", "3, 1,500", (4, 12), "`1,500` is ambiguous"),
        ("3, 1.5", "3,000", (4, 9), "`3,000` is ambiguous"),
        ("3, 1.5", "3, 1.000", (4, 12), "`1.000` is ambiguous"),
        ("3, 1.5", "3 000", (4, 9), "expected 2, one for each player, and found 1"),
        ("players:", "  stay: 9, 9\nplayers:", (1, 3), "above the list of players"),
        ("3, 1.5", "3, 1/0", (4, 12), "zero denominator"),
        ("3, 1.5", "3, 1e999999999", (4, 12), "10000 digits"),
        ("3, 1.5", "Ann", (4, 9), "no moves"),
        (" (1/4)", "", (7, 5), "needs its probability"),
        ("(1/4)", "(0.2)", (6, 10), "sum to 19/20"),
    ] {
        assert_refused(&CLEAN.replace(clean, typed), place, cause);
    }
    assert_refused("players: Ann\n", (2, 1), "the file ends here");
}
