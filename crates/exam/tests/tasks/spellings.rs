//! Short and loose ways to write a rule or a question.

use bestplay_exam::{Source, Task};
use bestplay_text::Lang;

use crate::task;

#[test]
fn a_short_spelling_means_the_long_one() {
    let growing = "moves = '+1, *2'\nend = 'sum >= 21'";
    let said = |text: &str| task(text).describe(Lang::En);
    for (short, long) in [
        ("moves = '+1, x2'\nend = 21", growing),
        ("moves = '+1, Х2'\nend = '21'", growing),
        ("moves = '-1, :3 if x > 5'\nend = 4", "moves = '-1, /3 if x > 5'\nend = '<= 4'"),
    ] {
        assert_eq!(said(short), said(long), "{short}");
    }
    for (short, long) in [
        ("range = '2..20'", "range = '2 <= S <= 20'"),
        ("range = '2 - 20'\nstart = '3, N'", "range = '2 <= N <= 20'\nstart = '3, N'"),
        (
            "range = 'K = 1..3, S in 2..4'\nstart = 'K, S'",
            "range = 'K <= 3, 1 < S < 5'\nstart = 'K, S'",
        ),
        ("question = { when = 'Vanya wins in 1' }", "question = { when = 'second wins in 1' }"),
        ("question = { when = 'not петя wins' }", "question = { when = 'not first wins' }"),
    ] {
        assert_eq!(said(&format!("{growing}\n{short}")), said(&format!("{growing}\n{long}")));
    }
}

#[test]
fn a_spelling_with_two_meanings_is_refused() {
    for (text, cause) in [
        ("moves = '-1, *2'\nend = 21", "could mean >= 21, <= 21 or == 21"),
        ("moves = '+1'\nend = 21\nstart = 'K, S'\nrange = '1..9'", "say which unknown"),
        ("moves = '+1'\nend = 21\nrange = '9..1'", "the range of S is empty"),
        ("moves = 'x2 + 1'\nend = 21", "to multiply, write *2"),
        ("moves = 'x1,5'\nend = 21", "*3/2 for a fraction"),
    ] {
        let error = Task::read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_means_the_player_of_the_statement() {
    let mut source = Source::read(
        "Два игрока, Ваня и Петя, играют в следующую игру. Перед игроками лежит куча камней. Игроки \
         ходят по очереди, первый ход делает Ваня. За один ход игрок может добавить в кучу два камня. \
         Игра завершается, когда количество камней в куче становится не менее 50. Победителем \
         считается игрок, сделавший последний ход. В начальный момент в куче было S камней, \
         1 ≤ S ≤ 49. Найдите минимальное значение S, при котором Ваня может выиграть за один ход.",
    )
    .unwrap();
    source.draft.questions[0].when = "Vanya wins in 1".into();
    assert_eq!(source.compile().unwrap().draft().questions[0].when, "first wins in 1");
}
