//! What `bestplay heap` says where an answer or a rule is not what it seems.

use serde_json::json;

use crate::{heap, heap_json};

#[test]
fn a_key_that_the_search_cannot_judge_exits_1() {
    let asked = ["--moves=-1,-2", "--end", "<=0", "--when", "second wins", "--answer", "max"];
    let asked = [&asked[..], &["--expect", "9999"]].concat();
    let (printed, _) = heap(&asked, "", 1);
    assert!(printed.contains("Answer: 9999 (not final: searched only up to 10000)"), "{printed}");
    assert!(printed.contains("The key, 9999, cannot be checked."), "{printed}");
    let key = &heap_json(&asked, 1)["keys"][0];
    assert_eq!([&key["is_right"], &key["decided"]], [false, false]);
}

#[test]
fn a_stuck_player_is_in_the_rules_the_warnings_and_the_table() {
    let rules = ["--moves=-2,-5,-7", "--end", "==0", "--last-move", "loses", "--table"];
    let (printed, warned) = heap(&rules, "", 0);
    assert!(printed.contains("A player who has no legal move loses."), "{printed}");
    assert!(printed.contains("no legal move and loses at once: 1.\n"), "{printed}");
    assert!(warned.contains("the last move loses only if it reaches the ending"), "{warned}");
    assert_eq!(heap_json(&rules, 0)["table_without_move"], json!([[1]]));
}

#[test]
fn the_default_ending_is_warned_of_where_heaps_shrink() {
    for rules in [&["--moves=-1,-2"][..], &["--moves=/2", "--range", "S>=30"]] {
        assert!(heap(rules, "", 0).1.contains("without --end"), "{rules:?}");
    }
    assert_eq!(heap(&["--moves=-1,*2"], "", 0).1, "");
}
