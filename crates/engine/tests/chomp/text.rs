//! Boards and shapes as people type them.

use bestplay_engine::chomp::{Board, Shape, ShapeError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn every_spelling_of_a_board() {
    for text in ["7x4", "7×4", "7X4", "7х4", "7Х4", "7*4", " 7 x 4 ", "07x4"] {
        assert_eq!(text.parse(), Board::new(7, 4), "{text}");
    }
}

#[test]
fn every_spelling_of_a_shape() {
    for text in ["5,5,3,1", "5, 5, 3, 1", "(5,5,3,1)", "[5;5;3;1]", "5 5 3 1", "5,5,3,1,0,0,"] {
        assert_eq!(text.parse(), Shape::new([5, 5, 3, 1]), "{text}");
    }
}

#[test]
fn refusals_name_their_cause() {
    use ShapeError::*;
    for (text, error) in [
        ("0x5", Empty),
        ("7x", NotABoard),
        ("7x4x2", NotABoard),
        ("-7x4", NotABoard),
        ("7.5x4", NotABoard),
        ("2x100001", SideTooLong),
        ("2x99999999999999999999", SideTooLong),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
    for (text, error) in [
        ("", NotAShape),
        ("5,,3", NotAShape),
        ("5,a", NotAShape),
        ("0,0", Empty),
        ("5,3,4", RowsIncrease { row: 3 }),
        ("5,0,1", RowsIncrease { row: 3 }),
        ("100001,1", SideTooLong),
    ] {
        assert_eq!(text.parse::<Shape>(), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_survives_a_round_trip(text in "[0-9]{0,3}[-+,; xх×(\\]0-9é]{0,8}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Ok(shape) = text.parse::<Shape>() {
            prop_assert_eq!(shape.to_string().parse(), Ok(shape));
        }
    }
}
