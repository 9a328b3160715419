//! Totals that other programs have found.

use std::fs;
use std::path::PathBuf;

use bestplay_engine::guessing::{Game, WordList};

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

fn shared_words(file: &str) -> String {
    let shared = std::env::var_os("BESTPLAY_SHARED").expect("BESTPLAY_SHARED names the folder");
    fs::read_to_string(PathBuf::from(shared).join("words").join(file)).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_word_lists_of_the_shared_folder_give_their_expected_totals() {
    for row in rows(&shared_words("expected.csv"), 13) {
        let [secrets, guesses] = [&row[1], &row[2]].map(shared_words);
        let list = WordList::new("w", secrets.lines(), guesses.lines()).unwrap();
        let name = row[0].replace("wordle", "wordle:w").replace("bulls", "bulls:w");
        check(&Game::parse(&name, &[list]).unwrap(), &row[3], &row[4], &row[5]);
    }
}
