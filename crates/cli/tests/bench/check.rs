//! The gate's verdicts and exit statuses.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::{SMALL, Scratch, assert_has, finish};

const BASELINE: &str = "bench-results/baseline.csv";

/// Knuth's strategy, whose total is 5801 and worst case 5, with these stored in their place.
fn knuth(total: u32, worst: u32) -> Scratch {
    let scratch = Scratch::new();
    let header = "game,strategy,secrets,repeats,seed,total_guesses,mean,std_error,worst";
    scratch.write(
        "b.csv",
        format!("{header}\nmastermind:4x6,minimax,1296,1,1,{total},4.5,,{worst}\n"),
    );
    scratch
}

#[test]
fn a_regression_exits_1_with_old_new_and_difference() {
    let scratch = knuth(5800, 5);
    let words = scratch
        .run("check --baseline b.csv", 1)
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert_has(&words, "minimax 4.475309 4.476080 +0.000772 5800 -> 5801 5 WORSE");
    scratch.run("check --baseline b.csv --tolerance 0.0007", 1);
    scratch.run("check --baseline b.csv --tolerance 0.0008", 0);
    let printed: Value =
        serde_json::from_str(&scratch.run("check --baseline b.csv --json", 1).stdout).unwrap();
    assert_eq!(
        (&printed["passed"], &printed["rows"][0]["change"]),
        (&false.into(), &"worse-mean".into())
    );
    scratch.write(
        "b.csv",
        scratch.read("b.csv").replace("minimax,1296,1,1,5800,4.5", "entropy,1296,1,1,5722,4.4"),
    );
    assert_has(&scratch.run("check --baseline b.csv", 1).stdout, "WORSE worst case");
}

#[test]
fn an_improvement_passes_and_is_recorded_only_on_request() {
    let scratch = knuth(5802, 5);
    assert_has(&scratch.run("check --baseline b.csv", 0).stdout, "--update");
    assert_has(&scratch.read("b.csv"), ",5802,");
    scratch.run("check --baseline b.csv --update", 0);
    assert_eq!(scratch.rows("b.csv", 9), ["mastermind:4x6,minimax,1296,1,1,5801,4.476080,,5"]);
}

#[test]
fn update_creates_adds_and_keeps_each_rows_own_settings() {
    let scratch = Scratch::new();
    scratch.run("check --update --game bulls:3x5 --strategy random --repeats 3 --seed 77", 0);
    scratch.run("check --update --strategy entropy", 0);
    scratch.run("check --update", 0);
    assert_eq!(scratch.rows(BASELINE, 5), ["bulls:3x5,random,60,3,77", "bulls:3x5,entropy,60,1,1"]);
    assert_has(&scratch.run("check --seed 5", 0).stdout, "Rows checked: 2.");
    assert_has(&scratch.run(&format!("check {SMALL}"), 0).stdout, "Rows checked: 1.");
    scratch.run("check --update --strategy random --seed 5", 0);
    scratch.run("check --update --game bulls:2x3", 0);
    let rows = scratch.rows(BASELINE, 5);
    assert_eq!((rows.len(), &*rows[8]), (8 + 2, "bulls:3x5,random,60,3,5"));
}

#[test]
fn it_never_passes_by_checking_nothing() {
    let scratch = knuth(5801, 5);
    let good = scratch.read("b.csv");
    assert_has(&scratch.run("check", 2).stderr, "there is no baseline");
    for (baseline, options, cause) in [
        ("", "", "it has no rows"),
        (good.lines().next().unwrap(), "", "it has no rows"),
        (&good, "--strategy entropy", "no row for entropy"),
        (&good, "--game bulls:3x5", "no row for entropy on bulls:3x5, expected-size on"),
        (&good, "--bot mine=true", "no row for bot:mine"),
        (&good, "--tolerance -1", "0 or more"),
        (&good.replace("minimax", "bot:mine"), "", "add --bot mine=COMMAND"),
        (&good.replace("minimax", "clever"), "", "no such strategy"),
        (&good.replace("4x6", "9x9"), "", "cannot be run"),
        (&good.replace("1296", "1000"), "", "the game has 1296"),
        (&good.replace("5801", "many"), "--update", "b.csv: line 2"),
    ] {
        scratch.write("b.csv", baseline);
        assert_has(&scratch.run(&format!("check --baseline b.csv {options}"), 2).stderr, cause);
        assert_eq!(scratch.read("b.csv"), baseline);
    }
}

#[test]
fn a_baseline_saved_by_a_spreadsheet_gives_the_same_verdict() {
    for (total, status) in [("5 801", 0), ("5 800", 1)] {
        let scratch = Scratch::new();
        let text = format!(
            "Our baseline;;\r\n\r\nWORST;Mean;Total Guesses;Seed;Repeats;Secrets;Strategy;Game\r\n\
             5;4,47608;{total};1;1;1296;Minimax;MASTERMIND:4X6\r\n;;;\r\n"
        );
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        scratch.write("b.csv", utf16.collect::<Vec<_>>());
        scratch.run("check --baseline b.csv", status);
    }
}

#[test]
fn in_any_order_of_its_lines_a_baseline_is_checked_whole_or_refused() {
    let scratch = Scratch::new();
    scratch.run("check --update --game bulls:2x4 --game mastermind:2x3 --strategy random --strategy minimax", 0);
    let recorded = scratch.read(BASELINE);
    let lines: Vec<_> = recorded.lines().collect();
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let titled = [&["Our baseline, 2026"], &lines[..]].concat();
    let orders = prop_oneof![Just(lines.clone()).prop_shuffle(), Just(titled).prop_shuffle()];
    proptest!(config, |(order in orders)| {
        let text = order.join("\n");
        scratch.write(BASELINE, &text);
        // Below the header, a title is a row that cannot be read.
        let is_refused = text.find("Our") > text.find("game,");
        let status = if is_refused { 2 } else { 0 };
        let checked = scratch.run("check", status).stdout;
        prop_assert_eq!(checked.contains("Passed. Rows checked: 4."), !is_refused);
        scratch.run("check --update", status);
        prop_assert_eq!(&scratch.read(BASELINE), if is_refused { &text } else { &recorded });
    });
}

#[test]
fn a_rise_within_noise_names_the_flag_that_lets_it_pass() {
    let scratch = Scratch::new();
    scratch.run("check --update --game bulls:3x6 --strategy random", 0);
    let row = scratch.rows(BASELINE, 9).remove(0);
    let cells: Vec<_> = row.split(',').collect();
    let store = |less: u32, std_error: &str| {
        let total = cells[5].parse::<u32>().unwrap() - less;
        let header = "game,strategy,secrets,repeats,seed,total_guesses,std_error,worst";
        scratch
            .write(BASELINE, format!("{header}\n{},{total},{std_error},9", cells[..5].join(",")));
    };
    store(3, cells[7]);
    assert_has(&scratch.run("check", 1).stdout, "within noise (p = 0.39)");
    assert_has(&scratch.run("check --significance 0.01", 0).stdout, "worse, within noise");
    store(200, cells[7]);
    assert!(!scratch.run("check --significance 0.01", 1).stdout.contains("noise"));
    store(3, "");
    assert_has(&scratch.run("check --significance 0.01", 2).stderr, "std_error");
    assert_has(&scratch.run("check --significance 5", 2).stderr, "such as 0.01");
    knuth(5800, 5).run("check --baseline b.csv --significance 0.01", 1);
}

#[test]
fn under_github_actions_the_table_is_added_to_the_step_summary() {
    let scratch = knuth(5800, 5);
    scratch.write("summary.md", "earlier\n");
    finish(scratch.command("check --baseline b.csv").env("GITHUB_STEP_SUMMARY", "summary.md"), 1);
    let summary = scratch.read("summary.md");
    assert!(summary.starts_with("earlier\n### bestplay check"), "{summary}");
    assert_has(&summary, "| mastermind:4x6 | minimax | 4.475309 | 4.476080 |");
}
