//! Damaged files get an answer or a placed error, and never a panic.

use bestplay_engine::Control;
use bestplay_engine::tree::solve;
use bestplay_text::Lang;
use bestplay_trees::{Explanation, Game};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::read;

const SAMPLES: [&str; 3] = [
    "EFG 2 R \"т\" { \"A\" \"B\" }\nc \"\" 1 \"\" { \"x\" 1/2 \"y\" .5 } 1 \"\" { 1, 2 }\n\
     p \"n\" 1 1 \"\" { \"l\" \"r\" } 0\nt \"\" 1\nt \"\" 2 \"w\" { 1, -3 }\nt \"\" 0",
    "т\nplayers: A, B\nA\n l: chance\n  x (1/2): 1, 2\n  50% y: (0; 1,5)\n r: B\n  u: 1 2",
    "т\nmover;A;B\nA;1,5;\"2 000\"\nB;$3;4\n;5;6",
];

#[test]
fn an_efg_file_cut_anywhere_is_refused() {
    for (end, _) in SAMPLES[0].char_indices() {
        assert!(Game::read(&SAMPLES[0][..end], None).is_err(), "{end}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn edited_files_never_panic(
        sample in select(&SAMPLES[..]),
        edits in prop::collection::vec(
            (any::<Index>(), 0..3usize, "[\"\\\\{}(),;:/%#\n\t 0-2.eptcя\u{a0}-]{0,2}"),
            1..4,
        ),
    ) {
        let mut chars: Vec<_> = sample.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(chars.len() - removed);
            chars.splice(at..at + removed, inserted.chars());
        }
        let text = String::from_iter(chars);
        match Game::read(&text, None) {
            Err(error) => prop_assert!(error.message(Lang::Ru).starts_with("строка")),
            Ok(game) => {
                let solution = solve(game.tree(), &Control::new()).unwrap();
                prop_assert!(!Explanation::new(&game, &solution, Lang::Ru).report().is_empty());
                let written = game.efg().to_string();
                prop_assert_eq!(read(&written).efg().to_string(), written);
            }
        }
    }
}
