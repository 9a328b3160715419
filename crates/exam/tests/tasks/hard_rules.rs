//! Cycles, open ranges, several unknowns and games without end.

use bestplay_engine::Control;
use bestplay_exam::{Answer, ErrorCode, StartResult};

use crate::{GAME_21, answers, solutions, task};

fn ask(rules: &str, question: &str) -> Answer {
    answers(&task(&format!("{rules}\n[[question]]\n{question}"))).remove(0)
}

#[test]
fn each_selector_picks_its_values() {
    for (selector, of_three, of_one, of_none) in [
        ("all", &[5, 7, 9][..], &[10][..], &[][..]),
        ("min", &[5], &[10], &[]),
        ("max", &[9], &[10], &[]),
        ("min-max", &[5, 9], &[10, 10], &[]),
        ("two-smallest", &[5, 7], &[10], &[]),
        ("two-largest", &[7, 9], &[10], &[]),
        ("three-smallest", &[5, 7, 9], &[10], &[]),
        ("three-largest", &[5, 7, 9], &[10], &[]),
        ("count", &[3], &[1], &[0]),
        ("five-largest", &[5, 7, 9], &[10], &[]),
        ("sum", &[21], &[10], &[]),
        ("product", &[315], &[10], &[]),
    ] {
        let values = |when| ask(GAME_21, &format!("when = '{when}'\nanswer = '{selector}'")).values;
        assert_eq!(values("first wins in 2 and not first wins in 1"), of_three, "{selector}");
        assert_eq!(values("second wins in 1"), of_one, "{selector}");
        assert_eq!(values("first wins and second wins"), of_none, "{selector}");
    }
}

#[test]
fn halving_one_and_rounding_up_is_a_draw() {
    let task = task("start = '1, S'\nrange = 'S <= 3'\nmoves = '-1, (x+1)/2'\nend = 'sum <= 0'");
    let rows = task.table(&Control::new()).unwrap().rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.winner)), [StartResult::Draw; 3]);
}

#[test]
fn an_open_range_is_complete_only_with_a_derived_bound() {
    let rules = "moves = '-1, -2'\nend = '<= 0'";
    let bounded = ask(rules, "when = 'second wins in 3'");
    assert_eq!((solutions(&bounded), bounded.searched_to), (vec![3, 6, 9], None));
    let unbounded = ask(rules, "when = 'second wins'\nanswer = 'count'");
    assert_eq!((unbounded.values, unbounded.searched_to), (vec![3333], Some(10_000)));
}

#[test]
fn a_bound_reaches_far_solutions() {
    let answer =
        ask("moves = '-7, /10'\nend = '<= 999'", "when = 'first wins in 3'\nanswer = 'max'");
    assert_eq!(answer.searched_to, None);
    let closed = "moves = '-7, /10'\nend = '<= 999'\nrange = 'S <= 3000000'";
    assert_eq!(
        answer.values,
        ask(closed, "when = 'first wins in 3 and first wins'\nanswer = 'max'").values
    );
    assert!(answer.values[0] > 1_000_000);
}

#[test]
fn endless_solutions_have_a_least_but_no_greatest() {
    let answer = |selector| {
        ask(
            "moves = '-1, /2'\nend = '<= 3'",
            &format!("when = 'not first wins in 1'\nanswer = '{selector}'"),
        )
    };
    assert_eq!(answer("two-smallest").values, [8, 9]);
    assert_eq!(answer("three-smallest").values, [8, 9, 10]);
    assert_eq!(answer("five-smallest").values, [8, 9, 10, 11, 12]);
    assert!(answer("max").endless && answer("max").values.is_empty());
}

#[test]
fn a_huge_closed_range_is_cut_to_what_matters() {
    let rules = "moves = '-2, -5, /3'\nend = '<= 19'\nrange = 'S <= 1000000000000000000'";
    assert_eq!(ask(rules, "when = 'second wins in 1'").values, [60, 61]);
}

#[test]
fn an_open_unknown_may_stand_in_the_ending() {
    let answer = ask(
        "start = 15\nmoves = '+2, *3'\nend = '>= N'\nrange = 'N >= 1'",
        "when = 'second wins in 1'",
    );
    assert_eq!((answer.values, answer.searched_to), (Vec::from_iter(46..=51), None));
}

#[test]
fn several_unknowns_give_tuples_and_a_range_may_filter_them() {
    let rules = "start = 'K, S'\nrange = 'K >= 1, S >= 1, K <= S'\nmoves = '+1'\nend = '>= 8'";
    let answer = ask(rules, "when = 'second wins in 1'");
    assert_eq!(Vec::from_iter(answer.starts.iter()), [[1, 5], [2, 4], [3, 3]]);
    assert_eq!(answer.values, [3]);
    assert_eq!(ask(rules, "when = 'second wins in 1'\nof = 'K * S'").values, [5, 8, 9]);
}

#[test]
fn a_game_without_end_is_answered_only_where_that_is_sure() {
    // Doubling outgrows 64 bits within a few thousand positions.
    let rules = "moves = '*2, -5 if x < 9'\nend = '<= 0'\nrange = '5 <= S <= 6'";
    assert_eq!(ask(rules, "when = 'first wins in 9'").values, [5]);
    let rows = task(rules).table(&Control::new()).unwrap().rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.winner)),
        [StartResult::First, StartResult::Undecided]
    );
    let unbounded = task(&format!("{rules}\nquestion = {{ when = 'first wins' }}"));
    assert!(unbounded.answer(&Control::new()).unwrap_err().to_string().contains("overflows"));
    assert_eq!(unbounded.bench_starts(&Control::new()).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn a_range_of_finished_games_has_no_solutions_and_says_why() {
    let answer = ask(&format!("{GAME_21}range = 'S >= 21'"), "when = 'not first wins'");
    assert_eq!((&answer.values[..], answer.searched_to), (&[][..], None));
    assert!(answer.solutions_text(Default::default()).contains("over at every start"));
}

#[test]
fn a_long_answer_is_cut_in_text_and_must_fit_the_budget() {
    let task = task("moves = '+1'\nend = '>= 200000'\nquestion = { when = 'first wins' }");
    let text = answers(&task)[0].values_text(Default::default());
    assert!(text.ends_with(" 997 999 … (100000 in all)"), "{text}");
    let room_for_the_table = Control::new().with_memory(1 << 20);
    assert_eq!(task.answer(&room_for_the_table).unwrap_err().code(), ErrorCode::OverBudget);
}
