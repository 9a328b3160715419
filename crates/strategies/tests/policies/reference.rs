//! Totals that other programs have found.

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;

use bestplay_engine::guessing::{Game, Position, SearchOptions, Solver, WordList};
use bestplay_engine::{Control, VectorPath};

use crate::tree;

fn rows(data: &str, count: usize) -> Vec<csv::StringRecord> {
    let rows = csv::Reader::from_reader(data.as_bytes()).into_records().map(Result::unwrap);
    let rows: Vec<_> = rows.collect();
    assert_eq!(rows.len(), count);
    rows
}

fn check(game: &Game, recipe: &str, total: &str, worst: &str) {
    let tree = tree(game, recipe);
    assert_eq!(tree.total_guesses().to_string(), total, "{recipe} on {game}");
    assert!(worst.is_empty() || tree.worst().to_string() == worst, "{recipe} on {game}");
}

#[test]
fn options_and_other_rules_equal_the_reference() {
    for row in rows(include_str!("../data/code-options.csv"), 20) {
        check(&row[0].parse().unwrap(), &row[1], &row[2], &row[3]);
    }
}

/// The published means look rounded twice, to five places and then to four: 1492/343 is 4.3498.
const ROUNDING: f64 = 5.5e-5;

/// Checks the published games whose numbers of secrets are in this range.
fn check_openings(secrets: RangeInclusive<usize>) {
    let mut checked = 0;
    for row in rows(include_str!("../data/code-openings.csv"), 90) {
        let game: Game = row[0].parse().unwrap();
        if secrets.contains(&game.secret_count()) {
            let tree = tree(&game, &row[1]);
            let mean = tree.total_guesses() as f64 / game.secret_count() as f64;
            let what = format!("{} on {game} has a mean of {mean}", &row[1]);
            assert!((mean - row[2].parse::<f64>().unwrap()).abs() < ROUNDING, "{what}");
            assert_eq!(tree.worst().to_string(), row[3], "{what}");
            checked += 1;
        }
    }
    assert!(checked > 0, "no game has {secrets:?} secrets");
    println!("{checked} rows agree");
}

#[test]
fn small_openings_give_the_published_means() {
    check_openings(1..=5000);
}

#[test]
#[ignore = "slow"]
fn larger_openings_give_the_published_means() {
    let most = std::env::var("BESTPLAY_MOST_SECRETS").map_or(20_000, |it| it.parse().unwrap());
    check_openings(5001..=most);
}

fn shared_words(file: &str) -> String {
    let shared = std::env::var_os("BESTPLAY_SHARED").expect("BESTPLAY_SHARED names the folder");
    fs::read_to_string(PathBuf::from(shared).join("words").join(file)).unwrap()
}

fn shared_game(rule: &str, secrets: &str, guesses: &str) -> Game {
    let [secrets, guesses] = [secrets, guesses].map(shared_words);
    let list = WordList::new("w", secrets.lines(), guesses.lines()).unwrap();
    Game::parse(&rule.replace("wordle", "wordle:w").replace("bulls", "bulls:w"), &[list]).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_word_lists_of_the_shared_folder_give_their_expected_totals() {
    for row in rows(&shared_words("expected.csv"), 13) {
        check(&shared_game(&row[0], &row[1], &row[2]), &row[3], &row[4], &row[5]);
    }
}

/// These are Alex Selby's. `scripts/compare_words.py` also has the whole proof, which is slow.
#[test]
#[ignore = "needs ../shared"]
fn the_word_lists_of_the_shared_folder_give_the_published_optima() {
    let (secrets, guesses) = ("wordle-secrets.txt", "wordle-guesses.txt");
    check(&shared_game("wordle", "half.txt", secrets), "optimal", "3697", "");
    let plain = [("salet", 7920), ("reast", 7923), ("crate", 7926), ("raise", 8014)];
    for (rule, totals) in [("wordle", &plain[..]), ("wordle:hard", &[("salet", 8122)])] {
        let (game, control) = (shared_game(rule, secrets, guesses), Control::new());
        let mut options = SearchOptions::default();
        options.max_guesses = Some(6);
        let solver = Solver::new(&game, options, &control).unwrap();
        let start = Position::start(&game, &control).unwrap();
        for &(first, total) in totals {
            let tree = solver.tree_after(&start, game.parse_guess(first).unwrap(), &control);
            assert_eq!(tree.unwrap().total_guesses(), total, "{first} in {game}");
        }
    }
}

/// A process has one vector path, so this runs a test again in a process for each other path.
fn on_the_other_paths(test: &str) {
    for path in VectorPath::available().into_iter().filter(|&it| it != VectorPath::current()) {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--include-ignored", test]).env(VectorPath::VARIABLE, path.to_string());
        let output = command.output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("... ok"), "{path}: {report}");
    }
}

#[test]
#[ignore = "slow"]
fn every_path_equals_the_reference_for_options() {
    on_the_other_paths("options_and_other_rules");
}

#[test]
#[ignore = "needs ../shared"]
fn every_path_gives_the_totals_of_the_shared_folder() {
    on_the_other_paths("give_their_expected_totals");
}
