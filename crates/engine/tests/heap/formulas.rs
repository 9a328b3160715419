use bestplay_engine::game::Game;
use bestplay_engine::heap::{
    Arithmetic, Condition, Fault, Formula, HeapGame, Move, Ranges, RuleError, Starts,
};
use proptest::prelude::*;

fn starts(moves: &str, heaps: &str) -> Starts {
    let game = HeapGame::new(Move::parse_list(moves).unwrap(), "sum < 0".parse().unwrap()).unwrap();
    Starts::new(&game, heaps, &Ranges::default()).unwrap()
}

fn moves_from(moves: &str, heaps: &str) -> Result<String, RuleError> {
    let (starts, mut next) = (starts(moves, heaps), Vec::new());
    starts.game().moves(&starts.position(&[])?, &mut next)?;
    Ok(Vec::from_iter(next.iter().map(ToString::to_string)).join(" "))
}

#[test]
fn arithmetic_rounds_down_and_binds_as_usual() {
    for (text, expected) in [
        ("2 + 3 * 4", 14),
        ("10 - 3 - 2", 5),
        ("7 / 2 * 2", 6),
        ("-7 / 2", -4),
        ("-7 % 2", 1),
        ("7 % -2", -1),
        ("-(S + 1)", -6),
        ("max(1, min(S, 3), 2)", 3),
        ("2 × S − 1", 9),
    ] {
        let value = starts("+1", "S").evaluate(&text.parse().unwrap(), &[5]);
        assert_eq!(value, Ok(expected), "{text}");
    }
}

#[test]
fn each_form_of_move_gives_its_positions() {
    for (moves, heaps, expected) in [
        ("(x+1)/2", "7", "4"),
        ("/3 if x % 3 == 0", "6, 7", "(2/7)"),
        ("-k for k in 1..5", "3", "2 1 0"),
        ("+y", "1, 2, 3", "(6/2/3) (1/6/3) (1/2/6)"),
        ("*2 if x < y", "(3, 5)", "(6/5)"),
        ("-3 on all, -4 on all", "3, 5", "(0/2)"),
        ("-k for k in 1..x on all", "2, 5", "(1/4) (0/3)"),
        ("*2 on first, *3 on second", "3, 5", "(6/5) (3/15)"),
        ("+1, *2", "1", "2"),
        ("/y if y != 0 and x % y == 0", "4, 0", "(4/0)"),
    ] {
        assert_eq!(moves_from(moves, heaps).unwrap(), expected, "{moves}");
    }
}

#[test]
fn a_condition_that_begins_with_a_negative_number_reads_back() {
    let condition: Condition = "(-5) < sum - N".parse().unwrap();
    assert_eq!(condition.to_string().parse(), Ok(condition));
}

#[test]
fn failed_arithmetic_is_an_error() {
    let cause = |moves, heaps| match moves_from(moves, heaps) {
        Err(RuleError::Move(1, _, cause)) => cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause("+1, /(x - 5)", "5"), Arithmetic::DivisionByZero);
    assert_eq!(cause("+1, *x", "4000000000"), Arithmetic::Overflow);
    assert!(matches!(moves_from("+k for k in 1..x", "999999"), Err(RuleError::TooManyMoves(_))));
}

#[test]
fn a_mistake_has_its_offset() {
    let deep = format!("{}x{}", "(".repeat(33), ")".repeat(33));
    for (text, offset, fault) in [
        ("+1 if", 5, Fault::ExpectedNumber),
        ("+1 if x", 6, Fault::ExpectedCondition),
        ("x > 1", 0, Fault::ExpectedNumber),
        ("+1 2", 3, Fault::Unexpected("2".into())),
        ("+1 +3 *2", 3, Fault::MissingComma),
        ("/ (x -1) -y", 9, Fault::MissingComma),
        ("(x + 1", 6, Fault::Expected("`)`")),
        ("/ 0", 2, Fault::DivisionByZero),
        ("+k for k in 5..1", 12, Fault::EmptyRange('k')),
        ("+99999999999999999999", 1, Fault::NumberTooLarge),
        (&deep, 33, Fault::TooDeep(32)),
        (&"+1".repeat(501), 1000, Fault::TooLong(1000)),
    ] {
        let error = text.parse::<Move>().unwrap_err();
        assert_eq!((error.offset, error.fault), (offset, fault), "{text}");
    }
    assert!(matches!("+k".parse::<Move>().unwrap_err().fault, Fault::UnknownName(..)));
}

#[test]
fn spaces_that_cannot_part_two_moves_are_ignored() {
    for text in ["*2+1", "* 2 + 1", "x *2 +1", "*2 + 1 if x > -1", "*2 + 1, -1"] {
        assert_eq!(Move::parse_list(text).unwrap()[0].result().to_string(), "x * 2 + 1", "{text}");
    }
}

#[test]
fn a_decimal_comma_does_not_make_two_moves() {
    let error = Move::parse_list("+1,*1,5").unwrap_err();
    assert_eq!((error.offset, error.fault), (6, Fault::BareNumber));
    for text in ["*1, 5", "-1,0", "+1,2*x"] {
        assert_eq!(Move::parse_list(text).unwrap().len(), 2, "{text}");
    }
}

#[test]
fn ranges_take_bounds_from_either_side() {
    let bounds = |text: &str| {
        let ranges: Ranges = text.parse().unwrap();
        Vec::from_iter(ranges.unknowns().iter().map(|it| (it.name, it.min, it.max)))
    };
    assert_eq!(bounds("0 < S < 10"), [('S', 1, Some(9))]);
    assert_eq!(bounds("9 ≥ K ≥ 0, S > 2 * 10"), [('K', 0, Some(9)), ('S', 21, None)]);
    assert_eq!(bounds("S <= 7 and K = 3"), [('S', 1, Some(7)), ('K', 3, Some(3))]);
    assert_eq!("5 < S < 6".parse::<Ranges>().unwrap_err().fault, Fault::EmptyRange('S'));
}

const WORDS: &[&str] = &[
    "x",
    "y",
    "k",
    "S",
    "sum",
    "0",
    "1",
    "7",
    "9223372036854775807",
    "+",
    "-",
    "*",
    "/",
    "%",
    "(",
    ")",
    ",",
    "..",
    "<",
    ">=",
    "==",
    "and",
    "or",
    "not",
    "min",
    "for k in",
    "if",
    "on",
    "all",
    "once",
    "≤",
    "я",
];

fn numbers() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(&["S", "2", "7", "-3"][..]).prop_map(str::to_owned);
    leaf.prop_recursive(4, 16, 2, |inner| {
        let sign = prop::sample::select(&["+", "-", "*", "/", "%"][..]);
        (inner.clone(), sign, inner).prop_map(|(a, sign, b)| format!("({a} {sign} {b})"))
    })
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn no_text_panics(words in prop::collection::vec(prop::sample::select(WORDS), 0..9)) {
        let text = words.join(" ");
        let errors = [
            Move::parse_list(&text).err(),
            text.parse::<Condition>().err(),
            text.parse::<Ranges>().err(),
        ];
        prop_assert!(errors.iter().flatten().all(|error| text.is_char_boundary(error.offset)));
    }

    #[test]
    fn the_normal_form_reads_back(text in numbers()) {
        let formula: Formula = text.parse().unwrap();
        prop_assert_eq!(formula.to_string().parse(), Ok(formula));
    }
}
