//! The scan by multiset against the scan of every guess, on every vector path.

use super::Contest;
use crate::guessing::digits::score::best_of_all;
use crate::guessing::digits::tests::sets;
use crate::guessing::{Game, Score};
use crate::{Control, Stopped, VectorPath};

const SCORES: [Score; 4] = [Score::Minimax, Score::ExpectedSize, Score::Entropy, Score::MostParts];

fn compare(name: &str, plays: u64) {
    let (game, control): (Game, _) = (name.parse().unwrap(), Control::new());
    let space = game.space().unwrap();
    for members in sets(&game, plays) {
        for (score, consistent) in SCORES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let usual = VectorPath::current();
            let expected = best_of_all(space, usual, &members, score, consistent, &control);
            for path in VectorPath::available() {
                let contest = Contest::new(space, path, &members, score, &control);
                let what = (name, members.len(), score, consistent, path);
                assert_eq!(contest.best_guess(consistent), expected, "{what:?}");
            }
        }
    }
}

#[test]
fn small_games_get_the_same_guesses() {
    for game in [
        "mastermind:4x7",
        "mastermind:5x5:no-leading-zero",
        "bulls:5x7",
        "bulls:5x8:no-leading-zero",
        "mastermind:6x4",
        "bulls:6x6",
        "mastermind:7x3",
        "mastermind:8x2",
        "mastermind:8x3:no-leading-zero",
    ] {
        compare(game, 4);
    }
}

#[test]
#[ignore = "slow"]
fn large_games_get_the_same_guesses() {
    for game in ["mastermind:5x9", "bulls:5x10", "mastermind:6x6", "bulls:7x8", "mastermind:8x4"] {
        compare(game, 4);
    }
}

#[test]
fn a_scan_can_be_cancelled() {
    let (game, control): (Game, _) = ("mastermind:5x5".parse().unwrap(), Control::new());
    control.cancel();
    for size in [100, 1000] {
        let (space, members) = (game.space().unwrap(), Vec::from_iter(0..size));
        let contest = Contest::new(space, VectorPath::current(), &members, SCORES[0], &control);
        assert_eq!(contest.best_guess(false), Err(Stopped::Cancelled));
    }
}
