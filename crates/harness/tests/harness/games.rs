//! Heap games, Chomp and the matches played on them.

use bestplay_engine::Control;
use bestplay_harness::{MatchRow, Results, Table, Winner, measure_chomp, play_chomp};

use crate::{heap_game, heaps, settings};

fn matches<'a>(results: &'a Results, start: &'a str) -> impl Iterator<Item = &'a MatchRow> {
    results.matches.iter().filter(move |row| row.start == start)
}

#[test]
fn the_21_game_is_lost_at_2_6_8_and_10() {
    let results = heaps("21", &heap_game("+1, +3, *2", "sum >= 21"), 20);
    let lost = results.heaps.iter().filter(|row| row.winner != Winner::First);
    assert_eq!(lost.map(|row| &*row.start).collect::<Vec<_>>(), ["2", "6", "8", "10"]);
    assert!(results.to_csv(Table::Heaps).contains("\n21,7,first,2,8 10\n21,8,second,2,\n"));
    assert_eq!(results.matches.len(), 20 * 16);
}

#[test]
fn perfect_wins_every_game_that_can_be_won() {
    let plain = heap_game("+1, +3, *2", "sum >= 21");
    let busting = plain.clone().with_bust("sum > 24".parse().unwrap()).unwrap();
    for results in [plain, busting].map(|game| heaps("game", &game, 20)) {
        for heap in &results.heaps {
            for row in matches(&results, &heap.start) {
                assert_eq!((row.games, row.first_wins + row.second_wins), (5, 5));
                let (favourite, wins) = match heap.winner {
                    Winner::First => (&row.first, row.first_wins),
                    _ => (&row.second, row.second_wins),
                };
                assert!(favourite != "perfect" || wins == 5, "{row:?}");
            }
        }
    }
}

#[test]
fn a_repeated_position_is_a_draw() {
    // Whoever steps to 3 lets the other reach 4, so perfect players shuffle between 1 and 2.
    let results = heaps("shuffle", &heap_game("+1, -1 if x > 1", "sum >= 4"), 3);
    assert!(results.to_csv(Table::Heaps).contains("\nshuffle,2,draw,,\n"));
    let best = matches(&results, "2").next().unwrap();
    assert_eq!((&*best.first, &*best.second, best.draws), ("perfect", "perfect", 5));
}

#[test]
fn chomp_rows_hold_the_known_openings() {
    let results = measure_chomp("7x4".parse().unwrap(), &Control::new()).unwrap();
    let csv = results.to_csv(Table::Chomp);
    assert!(csv.starts_with("rows,cols,positions,losing_positions,winning_moves\n1,1,1,1,\n"));
    assert!(csv.ends_with("\n7,4,329,30,r4c3\n"));
    assert_eq!((results.chomp.len(), &*results.timings.last().unwrap().game), (28, "chomp:7x4"));
}

#[test]
fn a_boards_matches_do_not_depend_on_the_box() {
    let play = |within: &str| play_chomp(within.parse().unwrap(), &settings(4, 9), &Control::new());
    let (small, large) = (play("3x3").unwrap().results, play("4x5").unwrap().results);
    assert!(matches(&small, "3x2").eq(matches(&large, "3x2")));
    for row in large.matches.iter().filter(|row| row.first == "perfect") {
        assert_eq!(row.first_wins, if row.start == "1x1" { 0 } else { 4 }, "{row:?}");
    }
    let wins: Vec<_> = large.player_records().iter().map(|record| record.wins).collect();
    assert!(wins.len() == 4 && wins.is_sorted_by(|a, b| a > b), "{wins:?}");
}

#[test]
fn boards_past_the_memory_budget_are_skipped_and_named() {
    let control = Control::new().with_memory(100_000);
    let played = play_chomp("9x9".parse().unwrap(), &settings(1, 1), &control).unwrap();
    assert_eq!(played.skipped.last(), Some(&"9x9".parse().unwrap()));
    assert_eq!(played.results.matches.len(), 16 * (81 - played.skipped.len()));
    assert_eq!(matches(&played.results, "4x4").count(), 16);
}
