//! What `bestplay heap` says where an answer or a rule is not what it seems.

use serde_json::{Value, json};

use crate::{STATEMENT, heap, heap_json};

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

#[test]
fn a_range_left_from_the_files_game_is_pointed_out() {
    assert!(heap(&["-", "--end", "90"], STATEMENT, 0).1.contains("от другой игры"));
    assert_eq!(heap(&["-", "--end", "90", "--range", "1..49"], STATEMENT, 0).1, "");
}

#[test]
fn text_that_was_passed_over_is_listed_with_the_answer() {
    let statement = format!("{STATEMENT}\nРешение\nПереберём значения в электронной таблице.");
    let (printed, _) = heap(&["-"], statement.clone(), 0);
    assert!(printed.split_once("Не учтено").unwrap().1.contains("Переберём"), "{printed}");
    let found: Value = serde_json::from_str(&heap(&["-", "--json"], statement, 0).0).unwrap();
    assert!(found["passed_over"].to_string().contains("Переберём"));
}
