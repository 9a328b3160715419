//! Writing a strategy and reading it back.

use bestplay_engine::Control;
use bestplay_strategies::guessers::{Saved, play_all, to_graphviz};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::plan;

const VERSION_1: &str = "bestplay-strategy 1 mastermind:2x2
00=2b0c
00=1b0c 01=2b0c
00=1b0c 01=0b2c 10=2b0c
00=0b0c 11=2b0c
";

fn replay(text: &str) -> bestplay_engine::codes::Plan {
    let saved = Saved::parse("mine", text).unwrap();
    play_all(&saved, &saved.rules(), 0, 0, &Control::new()).unwrap()
}

#[test]
fn a_saved_strategy_replays_as_the_same_plan() {
    for game in ["bulls:4x6", "bulls:3x5:no-leading-zero", "mastermind:4x4"] {
        let plan = plan(game, "optimal");
        assert_eq!(replay(&Saved::write(&game.parse().unwrap(), &plan)), plan);
    }
}

#[test]
fn format_version_1_stays_as_it_is() {
    let plan = plan("mastermind:2x2", "in-order");
    assert_eq!(Saved::write(&"mastermind:2x2".parse().unwrap(), &plan), VERSION_1);
    assert_eq!(replay(VERSION_1), plan);
}

#[test]
fn titles_case_and_spacing_change_nothing() {
    let untidy =
        format!("My strategy\n\n{}\n# done", VERSION_1.to_uppercase().replace(' ', " \t "));
    assert_eq!(replay(&untidy), replay(VERSION_1));
}

#[test]
fn each_fault_names_its_cause() {
    for (from, to, message) in [
        ("bestplay-strategy", "strategy", "no line such as"),
        (" 1 ", " 2 ", "line 1: this bestplay reads format version 1 only"),
        ("2x2", "2x2 mine", "line 1: the header is"),
        ("00=0b0c ", &"00=0b0c ".repeat(100), "line 5: a secret may take at most 100 guesses"),
        ("2x2", "9x2", "line 1: the length must be"),
        ("11=2b0c", "12=2b0c", "line 5: turn 2: '2' is not a symbol"),
        (" 11=2b0c", "", "line 5: a line must end with its one winning turn"),
        ("00=0b0c", "00=1b0c", "line 5: 00=1b0c is scored wrongly"),
        ("00=0b0c ", "", "line 5: it guesses 11 where line 2"),
        ("00=0b0c 11=2b0c", "", "no line finds the secret 11"),
    ] {
        let error = Saved::parse("mine", &VERSION_1.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_still_finds_every_secret() {
    let word = "([01]{2}=[0-2]b[0-2]c|\n|#|[=bx:02я]{0,3})";
    let edits = prop::collection::vec((any::<prop::sample::Index>(), word), 1..4);
    let config = ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let spaced = VERSION_1.replace('\n', " \n ");
    proptest!(config, |(edits in edits)| {
        let mut words: Vec<_> = spaced.split(' ').collect();
        for (index, word) in &edits {
            *index.get_mut(&mut words) = word;
        }
        let text = words.join(" ");
        match Saved::parse("mine", &text) {
            Ok(_) => prop_assert_eq!(replay(&text).guesses_per_secret().len(), 4),
            Err(error) => prop_assert!(error.line() <= Some(text.lines().count())),
        }
    });
}

#[test]
fn a_saved_strategy_refuses_another_game() {
    let saved = Saved::parse("mine", VERSION_1).unwrap();
    let error = play_all(&saved, &"bulls:2x2".parse().unwrap(), 0, 0, &Control::new()).unwrap_err();
    assert_eq!(error.to_string(), "it was saved for mastermind:2x2, not bulls:2x2");
}

#[test]
fn the_graph_has_a_node_for_each_guess() {
    let graph = to_graphviz(&replay(VERSION_1));
    assert_eq!(graph.matches("peripheries=2").count(), 4);
    assert!(graph.contains("n2 -> n3 [label=\"0b2c\"];\n  n3 [label=\"10\""), "{graph}");
}
