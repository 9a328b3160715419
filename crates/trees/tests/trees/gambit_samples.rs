//! Gambit's own sample files, which are not ours to ship, against their known results.

use std::collections::BTreeSet;
use std::path::Path;

use bestplay_text::file;
use bestplay_trees::{Game, MAX_FILE_BYTES, Problem};

use crate::{answer, assert_round_trip};

#[test]
#[ignore = "needs ../shared"]
fn every_sample_in_the_shared_folder_gives_its_expected_result() {
    let folder = Path::new(&std::env::var_os("BESTPLAY_SHARED").unwrap()).join("efg");
    let mut rows = csv::Reader::from_path(folder.join("expected.csv")).unwrap();
    let rows: Vec<(String, bool, usize, usize, String, String)> =
        rows.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    for (name, is_perfect, players, nodes, equilibria, payoffs) in rows {
        let read = Game::read(&file::read(&folder.join(&name), MAX_FILE_BYTES).unwrap(), None);
        if !is_perfect {
            assert!(
                matches!(read.unwrap_err().problem, Problem::ImperfectInformation(..)),
                "{name}"
            );
            continue;
        }
        let game = read.unwrap();
        let size = (game.tree().players().len(), game.tree().nodes().len());
        assert_eq!(size, (players, nodes), "{name}");
        let answer = answer(&game);
        let (count, found) = answer.split_once(": ").unwrap();
        assert_eq!(count, equilibria, "{name}");
        let [found, expected] = [found, &payoffs].map(|all| BTreeSet::from_iter(all.split(';')));
        assert_eq!(found, expected, "{name}");
        assert_round_trip(&game);
    }
}
