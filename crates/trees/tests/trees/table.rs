use bestplay_text::decode;
use bestplay_trees::Game;

use crate::{answer, assert_refused, assert_round_trip, read};

#[test]
fn the_story_as_spreadsheets_save_it_is_the_story() {
    for text in [
        "mover,Sam,Dave\nSam,100,1\nDave,10,1000\nSam,10000,100\nDave,1000,100000\n,1000000,10000",
        "The will,,\n,,\nMover,Sam,Dave\nSam,$100,$1\nDave,$10,\"$1,000\"\nSam,\"$10,000\",$100\n\
         Dave,\"$1,000\",\"$100,000\"\nfinal,\"$1,000,000.00\",\"$10,000\"\n",
        "sep=;\nround;mover;Sam (€);Dave (€);note\n1;sam;100,00;1;low\n2;DAVE ;10;1.000\n\
         3;Sam;10.000;100\n4;Dave;1 000 €;1E+05\n5;-;1.000.000;10.000\n",
    ] {
        assert_eq!(read(text).tree(), Game::default().tree(), "{text}");
    }
}

#[test]
fn a_russian_table_is_read_from_windows_1251() {
    // ходит;Ян;Ия / Ян;1,5 р.;0 / Ия;0;2
    let bytes =
        b"\xf5\xee\xe4\xe8\xf2;\xdf\xed;\xc8\xff\r\n\xdf\xed;1,5 \xf0.;0\r\n\xc8\xff;0;2\r\n";
    let game = read(&decode(bytes).unwrap());
    assert_eq!(game.tree().players(), ["Ян", "Ия"]);
    assert_eq!(answer(&game), "1: (3/2 0)");
    assert_round_trip(&game);
}

#[test]
fn a_player_need_not_move_and_other_columns_are_reported() {
    let game = read("id,mover,A,Heir,remark,total\n1,A,1,5,first,6\n2,A,2,7,,9\n");
    assert_eq!(game.tree().players(), ["A", "Heir"]);
    assert_eq!(game.ignored_columns(), ["id", "remark", "total"]);
    assert_eq!(answer(&game), "1: (2 7)");
}

#[test]
fn a_final_offer_that_is_named_may_equal_the_totals() {
    assert_eq!(answer(&read("mover,A,B\nA,1,2\nB,3,4\nend,4,6")), "1: (4 6)");
}

#[test]
fn faults_are_placed_and_named() {
    for (rows, place, cause) in [
        ("", (1, 1), "no rows"),
        ("A;1,000;2\nB;3;4", (2, 3), "`1,000` is ambiguous: it could be 1000 or 1.000"),
        ("A;1;2\nB;3", (3, 4), "a number is missing (in the column `B`)"),
        ("A;1;2\nB;3;4;5", (3, 7), "more cells than the header"),
        ("A;1;2\nTotal;1;2", (3, 1), "`Total` moves here"),
        ("A;1;2\nB;3;4,5\n;4;6,5", (4, 1), "the sum of those above"),
        (";1;2\nB;3;4", (2, 1), "the mover is missing"),
        ("A;1e999999999;2", (2, 3), "10000 digits"),
        ("A;\"1;2", (2, 3), "never closed"),
    ] {
        assert_refused(&format!("mover;A;B\n{rows}"), place, cause);
    }
}

#[test]
fn too_many_rounds_are_refused_before_their_cells_are_read() {
    // Read cell by cell, this would fail on the second line, which names no player.
    let error = Game::read(&format!("mover,A\n{}", "1\n".repeat(2_100_000)), None).unwrap_err();
    assert!(error.is_too_large(), "{error}");
}

#[test]
fn no_round_and_no_cell_is_dropped_in_silence() {
    assert_refused("A,9,0\nmover,A,B\nA,1,2\nB,0,3", (1, 1), "above the header");
    assert_refused("A,9\nmover,A,B\nA,1,2\nB,0,3", (1, 1), "above the header");
    assert_refused("mover,A,B,\nA,1,000,2\nB,0,3,", (2, 9), "a column with no name");
    let game = read("Offers, 2024\nmover,A,B,\nA,1,2,the first\nB,0,3,");
    assert_eq!(game.ignored_columns(), ["#4"]);
}
