//! Games of words, other rules, strategy options and ranges of sizes.

use serde_json::Value;

use crate::{Scratch, assert_has, repository};

const MINE: &str = "--words mine=secrets.txt,guesses.json --game wordle:mine";

fn with_lists() -> Scratch {
    let scratch = Scratch::new();
    // bake, cake, lake and make, in UTF-16.
    let text = "\u{feff}# rhymes\r\nBAKE\r\ncake\r\n\r\nlake\r\nmake\r\n".encode_utf16();
    scratch.write("secrets.txt", Vec::from_iter(text.flat_map(u16::to_le_bytes)));
    scratch.write("guesses.json", r#"["calm"]"#);
    scratch
}

#[test]
fn a_list_of_ones_own_is_benched_and_gated_until_it_changes() {
    let scratch = with_lists();
    scratch.run(&format!("bench {MINE} --strategy in-order --strategy optimal"), 0);
    assert_eq!(
        scratch.rows("bench-results/codes.csv", 6),
        ["wordle:mine,in-order,4,1,1,10", "wordle:mine,optimal,4,1,1,8"]
    );
    scratch.run(&format!("check --update {MINE} --strategy entropy"), 0);
    scratch.run(&format!("check {MINE}"), 0);
    assert_has(&scratch.run("check", 2).stderr, "--words mine=FILE");

    scratch.write("guesses.json", r#"["balm"]"#);
    assert_has(&scratch.run(&format!("check {MINE}"), 2).stderr, "have changed");
    assert_has(
        &scratch.run(&format!("bench {MINE} --strategy optimal"), 2).stderr,
        "since in-order",
    );
    scratch.run(&format!("bench {MINE} --strategy in-order --strategy optimal"), 0);
    scratch.run(&format!("check --update {MINE}"), 0);
    scratch.run(&format!("check {MINE}"), 0);
}

#[test]
fn a_slip_with_a_list_is_named() {
    let scratch = with_lists();
    scratch.write("odd.txt", "bake\ncake\nflake\n");
    for (options, cause) in [
        ("--words mine=odd.txt --game wordle:mine", "odd.txt: line 3: `flake` has 5 letters"),
        ("--words mine=secrets.txt", "such as --game wordle:mine"),
        ("--words en=secrets.txt --game wordle:en", "a list of this name already"),
        ("--words 5=secrets.txt --game wordle:5", "begins with a letter"),
        ("--words secrets.txt", "NAME=SECRETS"),
        ("--game wordle:de", "en and ru are built in"),
        ("--game wordle:en --strategy entropy:first=xxxxx", "is not in the list en"),
        ("--game bulls:5-6x2-3", "--game bulls:5x2"),
    ] {
        assert_has(&scratch.run(&format!("bench {options}"), 2).stderr, cause);
    }
}

#[test]
fn the_best_opening_is_recorded_as_itself_and_found_again_by_the_gate() {
    let scratch = with_lists();
    let best = format!("{MINE} --strategy in-order:first=best");
    scratch.run(&format!("check --update {best}"), 0);
    assert_eq!(
        scratch.rows("bench-results/baseline.csv", 6),
        ["wordle:mine,in-order:first=calm,4,1,1,8"]
    );
    assert_has(&scratch.run(&format!("check {best}"), 0).stdout, "Rows checked: 1.");
}

#[test]
fn a_range_is_swept_tabled_and_drawn_in_part() {
    let scratch = Scratch::new();
    let swept =
        scratch.run("bench --game bulls:2-3x2-3:from-1 --strategy optimal --strategy in-order", 0);
    assert_has(&swept.stderr, "left out: bulls:3x2:from-1");
    let report = scratch.read("bench-results/README.md");
    assert_has(&report, "| Game | Secrets | in-order | optimal |");
    assert_has(&report, "| bulls:2x2:from-1 | 2 | 1.5000 | 1.5000 |");
    assert_has(&report, "charts/sizes-above-optimum-bulls-from-1.png");

    scratch.run("chart --game bulls:2x2-9:from-1 --strategy optimal --out part", 0);
    assert_eq!(
        scratch.rows("part/codes.csv", 2),
        ["bulls:2x2:from-1,optimal", "bulls:2x3:from-1,optimal"]
    );
    assert_eq!(scratch.read("bench-results/README.md"), report);
    scratch.run("chart --game bulls:3x3:from-1", 0);
    assert!(!scratch.read("bench-results/README.md").contains("2x2"));
    assert_eq!(scratch.rows("bench-results/codes.csv", 1).len(), 6);
    assert_has(&scratch.run("chart --strategy minimax", 2).stderr, "is of minimax");
}

#[test]
#[ignore = "needs ../shared"]
fn the_small_list_of_the_shared_folder_has_its_optima() {
    let shared =
        std::env::var_os("BESTPLAY_SHARED").map_or(repository().join("../shared"), From::from);
    let scratch = Scratch::new();
    scratch.write("small.txt", std::fs::read(shared.join("words/small.txt")).unwrap());
    let games = "--game bulls:s --game wordle:s --game wordle:s:hard";
    let printed =
        scratch.run(&format!("bench --json --words s=small.txt {games} --strategy optimal"), 0);
    let reply: Value = serde_json::from_str(&printed.stdout).unwrap();
    assert_eq!([0, 1, 2].map(|row| reply["codes"][row]["total_guesses"].clone()), [299, 236, 236]);
}
