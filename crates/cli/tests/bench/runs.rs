//! What `bench` measures and keeps, and `chart`.

use std::fs;

use bestplay_engine::VectorPath;
use serde_json::Value;

use crate::{SMALL, Scratch, assert_has, finish};

const TASK: &str =
    "start = \"3, S\"\nrange = \"S >= 1\"\nmoves = [\"+1\", \"*2\"]\nend = \"sum >= 9\"\n";

/// Runs `bench` on one and two threads and on every vector path.
fn assert_reproducible(options: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("nine.toml", TASK);
    let paths = VectorPath::available().into_iter().map(|path| (2, path));
    let mut outputs = Vec::new();
    for (jobs, path) in paths.chain([(1, VectorPath::current())]) {
        let mut command = scratch.command(&format!("bench --fresh --jobs {jobs} {options}"));
        let output = finish(command.env(VectorPath::VARIABLE, path.to_string()), 0);

        let mut files = scratch.files("bench-results");
        let is_timed = |name: &str| name == "timings.csv" || name.starts_with("speed-");
        files.retain(|path, _| !is_timed(&path.file_name().unwrap().to_string_lossy()));
        outputs.push((output.stdout, output.stderr, files));
    }
    assert!(outputs.windows(2).all(|pair| pair[0] == pair[1]));
    scratch
}

#[test]
fn output_is_the_same_on_any_threads_and_vector_path() {
    let scratch = assert_reproducible("--game bulls:3x6 --heap nine.toml --chomp 4x5 --per-secret");
    let rows = |name: &str| scratch.rows(&format!("bench-results/{name}.csv"), 9);
    let counts =
        ["codes", "codes-secrets", "heaps", "chomp", "matches"].map(|name| rows(name).len());
    assert_eq!(counts, [8, 120 * (7 + 10), 5, 20, 16 * (5 + 20)]);
    assert_eq!(rows("heaps")[4], "nine,(3/5),first,1,(3/6) (3/10) (4/5) (6/5)");
}

#[test]
#[ignore = "slow"]
fn the_default_run_has_the_known_totals_and_every_kind_of_game() {
    let scratch = Scratch::new();
    assert_has(&scratch.run("bench", 0).stdout, "Seed 1, repeats 10.");
    let rows = |name: &str, columns| scratch.rows(&format!("bench-results/{name}.csv"), columns);
    for known in [
        "bulls:4x10,in-order,5040,1,1,28024",
        "bulls:4x10,entropy,5040,1,1,26424",
        "bulls:4x10,optimal,5040,1,1,26274",
        "mastermind:4x6,minimax,1296,1,1,5801",
        "mastermind:4x6,optimal,1296,1,1,5625",
    ] {
        assert!(rows("codes", 6).iter().any(|row| row == known), "{known}");
    }
    assert_eq!([rows("codes", 1).len(), rows("chomp", 1).len()], [6 * 8 + 7, 256]);
    let heaps = rows("heaps", 3);
    let lost = heaps.iter().filter_map(|row| row.strip_prefix("game-21,")?.strip_suffix(",second"));
    assert_eq!(lost.collect::<Vec<_>>(), ["2", "6", "8", "10"]);

    let matches = rows("matches", 6);
    assert_eq!(matches.len(), 16 * (heaps.len() + 100));
    for row in matches.iter().map(|row| row.split(',').collect::<Vec<_>>()) {
        let is_won = match row[0] {
            "chomp" => row[1] != "1x1",
            game => heaps.contains(&format!("{game},{},first", row[1])),
        };
        assert!(!is_won || row[2] != "perfect" || row[5] == "10", "{row:?}");
    }
}

#[test]
fn a_partial_run_replaces_only_its_rows_and_fresh_drops_only_results() {
    let scratch = Scratch::new();
    let codes = || scratch.rows("out/codes.csv", 5);
    scratch.run(&format!("bench --out out {SMALL} --strategy random --chomp 2x2"), 0);
    let output =
        scratch.run("bench --out out --game bulls:3x5 --strategy random --seed 2 --json", 0);
    assert_eq!(codes(), ["bulls:3x5,random,60,10,2", "bulls:3x5,entropy,60,1,1"]);
    assert_eq!(scratch.rows("out/chomp.csv", 2).len(), 4);
    let printed: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(
        (&printed["seed"], &printed["codes"][0]["strategy"]),
        (&2.into(), &"entropy".into())
    );

    fs::create_dir(scratch.path("out/census")).unwrap();
    let kept = ["out/baseline.csv", "out/census/chomp.csv"];
    kept.iter().for_each(|name| scratch.write(name, name));
    scratch.run("bench --out out --fresh --chomp 1x2", 0);
    assert_eq!(scratch.rows("out/chomp.csv", 2), ["1,1", "1,2"]);
    assert!(!scratch.path("out/codes.csv").exists());
    assert_eq!(kept.map(|name| scratch.read(name)), kept);
}

#[test]
fn chart_redraws_the_same_files_from_a_spreadsheets_csv() {
    let scratch = Scratch::new();
    scratch.run("chart out", 2);
    assert!(!scratch.path("out").exists());
    scratch.run(&format!("bench --out out {SMALL} --strategy random"), 0);
    for name in ["out/codes.csv", "out/codes-histogram.csv", "out/timings.csv"] {
        let resaved = scratch.read(name).replace(',', ";").replace('.', ",").replace('\n', "\r\n");
        scratch.write(name, format!("\u{feff}{resaved}"));
    }
    let before = scratch.files("out");
    fs::remove_dir_all(scratch.path("out/charts")).unwrap();
    fs::remove_file(scratch.path("out/README.md")).unwrap();
    scratch.run("chart out", 0);
    assert!(scratch.files("out") == before);

    scratch.write("out/codes.csv", scratch.read("out/codes.csv").replace("entropy", "entorpy"));
    assert_has(&scratch.run("chart out", 0).stderr, "entropy on bulls:3x5 is not in codes.csv");
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let scratch = Scratch::new();
    scratch.run(&format!("bench {SMALL}"), 0);
    scratch.write("task.toml", TASK);
    scratch.write("broken.toml", TASK.replace("*2", "*"));
    let before = scratch.files("");
    for (options, cause) in [
        ("--game bulls:11x10", "bulls:11x10"),
        ("--game mastermind:7x11", "secrets"),
        ("--strategy clever", "choose from: in-order"),
        ("--strategy bot:absent", "add --bot absent=COMMAND"),
        ("--repeats 0", "--repeats"),
        ("--repeats 1000 --per-secret", "the limit is 1048576"),
        ("--seed 4294967296", "--seed"),
        ("--chomp 1000x1000", "choose a smaller --chomp"),
        ("--chomp 18x18 --memory 10MiB", "MiB of memory"),
        ("--heap broken.toml", "broken.toml: line 3"),
        ("--heap task.toml --heap task.toml", "also named task"),
        ("--bot nameless", "NAME=COMMAND"),
        ("--bot a=x --bot a=y", "given twice"),
        ("--deterministic absent", "no --bot has this name"),
        ("--out task.toml", "it is a file"),
        ("--out task.toml/below", "cannot use the folder"),
    ] {
        assert_has(&scratch.run(&format!("bench --fresh {options}"), 2).stderr, cause);
    }
    assert!(scratch.files("") == before);

    scratch.write("bench-results/chomp.csv", "not results");
    assert_has(&scratch.run(&format!("bench {SMALL}"), 2).stderr, "chomp.csv: line 1");
}

#[test]
fn optimal_is_left_out_of_a_large_game_with_a_note() {
    // A gate with no row for the game lists what a run would play, and plays nothing.
    let scratch = Scratch::new();
    scratch.write(
        "b.csv",
        "game,strategy,secrets,repeats,seed,total_guesses,worst\nbulls:1x2,random,2,1,1,3,2",
    );
    let output = scratch.run("check --baseline b.csv --game mastermind:5x8", 2);
    assert_has(&output.stderr, "optimal is left out of mastermind:5x8");
    assert_has(&output.stderr, "smart:width=8 on mastermind:5x8; --update");
}

#[test]
fn a_byte_order_mark_is_written_on_request_and_read_back() {
    let scratch = Scratch::new();
    scratch.run(&format!("bench --bom {SMALL}"), 0);
    assert!(scratch.read("bench-results/codes.csv").starts_with("\u{feff}game,"));
    scratch.run("bench --game bulls:3x5 --strategy minimax", 0);
    assert!(scratch.read("bench-results/codes.csv").starts_with("game,"));
    assert_eq!(scratch.rows("bench-results/codes.csv", 2).len(), 2);
}
