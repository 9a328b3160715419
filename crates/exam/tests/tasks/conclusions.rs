//! Answers that are made from the selected values: in another order, as one figure, or as heaps.

use bestplay_engine::Control;
use bestplay_exam::Task;
use bestplay_text::Lang;

use crate::{GAME_21, answers, task};

const IN_TWO: &str = "when = 'first wins in 2 and not first wins in 1'";
const TWO_HEAPS: &str = "start = '7, S'\nmoves = '+1, *2'\nend = '>= 77'\n";
const ANY_PAIR: &str = "start = 'K, S'\nrange = 'K <= S'\nmoves = '+1, *2'\nend = '>= 20'\n";

/// Tasks with their answers. In the game to 21 the solutions are 5, 7 and 9.
pub fn cases() -> Vec<(Task, Vec<i64>)> {
    let cases: [(_, _, &[i64]); 9] = [
        (GAME_21, "order = 'descending'", &[9, 7, 5]),
        (GAME_21, "answer = 'min-max'\norder = 'descending'", &[9, 5]),
        (GAME_21, "answer = 'min-max'\nthen = 'sum'", &[14]),
        (GAME_21, "answer = 'two-smallest'\nthen = 'product'", &[35]),
        (GAME_21, "answer = 'min-max'\nthen = 'difference'", &[4]),
        // From 5 the moves to 6 and 8 win too, but not in two.
        (GAME_21, "answer = 'min'\nthen = 'first-move'", &[10]),
        (GAME_21, "answer = 'min'\nthen = 'first-move'\nrange = 'S > 9'", &[]),
        (TWO_HEAPS, "answer = 'min'\nthen = 'first-move'", &[14, 31]),
        (ANY_PAIR, "answer = 'min'\nof = '100 * K + S'\nthen = 'start'", &[1, 8]),
    ];
    let case = |(rules, asked, values): (&str, &str, &[i64])| {
        (task(&format!("{rules}[[question]]\n{IN_TWO}\n{asked}")), values.to_vec())
    };
    cases.map(case).into()
}

#[test]
fn the_selected_values_become_the_answer() {
    for (task, values) in cases() {
        let (answer, asked) = (&answers(&task)[0], task.draft().to_toml());
        assert_eq!(answer.values, values, "{asked}");
        assert_eq!(Task::read(&asked).unwrap().draft().questions, task.draft().questions);
        let check =
            |key: &[i64]| task.check_key(0, answer, key, Lang::En, &Control::new()).unwrap();
        assert!(check(&values).is_right && !check(&[6]).reasons.is_empty(), "{asked}");
        let backwards = Vec::from_iter(values.iter().rev().copied());
        let are_heaps = values.len() == 2 && asked.contains("then");
        assert_eq!(check(&backwards).is_right, !are_heaps, "{asked}");
    }
}

#[test]
fn a_conclusion_that_cannot_be_drawn_is_refused() {
    for (asked, cause) in [
        ("when = 'first wins'\nanswer = 'min'\nthen = 'difference'", "a choice of two values"),
        ("when = 'first wins'\nanswer = 'count'\nthen = 'sum'", "a choice of some values"),
        ("when = 'first wins'\nthen = 'start'", "the least or the greatest"),
        ("when = 'second wins'\nanswer = 'min'\nthen = 'first-move'", "has a strategy"),
        (
            "when = 'first wins in 1'\nanswer = 'max'\nthen = 'first-move'",
            "several fit: 21, 23, 40",
        ),
        ("when = 'first wins'\nof = 'S * 1000'\nanswer = 'product'", "overflows"),
    ] {
        let task = Task::read(&format!("{GAME_21}[[question]]\n{asked}"));
        let error = task.and_then(|task| task.answer(&Control::new())).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
