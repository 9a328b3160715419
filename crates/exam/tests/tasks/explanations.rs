//! Proofs, reasons and descriptions.

use bestplay_engine::Control;
use bestplay_exam::Explanation;
use bestplay_text::Lang;

use crate::{GAME_21, task};

fn explain(rules: &str, start: &str, lang: Lang) -> Explanation {
    task(rules).explain_text(start, lang, &Control::new()).unwrap().remove(0)
}

#[test]
fn a_proof_gives_one_winning_move_and_every_reply() {
    let expected = "\
S = 9: Petya forces a win in 2 moves and no sooner, beginning with 9 → 10.
└─ Petya: 9 → 10 [+1]
   ├─ Vanya: 10 → 11 [+1]
   │  └─ Petya: 11 → 22 [×2] — Petya wins
   ├─ Vanya: 10 → 13 [+3]
   │  └─ Petya: 13 → 26 [×2] — Petya wins
   └─ Vanya: 10 → 20 [×2]
      └─ Petya: 20 → 21 [+1] — Petya wins
Does not fit question 19: Vanya cannot force a win in 1 move, since Petya has a winning strategy.";
    let explanation = explain(GAME_21, "9", Lang::En);
    assert!(explanation.text().starts_with(expected), "{}", explanation.text());
    assert_eq!(explanation.diagram().svg().matches("data-node=").count(), 8);
    assert!(
        explain(GAME_21, "S=9", Lang::Ru).text().contains("Петя: 11 → 22 [×2] — Петя выигрывает")
    );
}

#[test]
fn an_unlucky_move_is_shown_as_a_play() {
    let rules = "start = '7, S'\nmoves = '+1, *2'\nend = '>= 77'\nquestion = {when = 'second may win in 1'}";
    let verdict = &explain(rules, "(7, 18)", Lang::En).verdicts[0];
    assert_eq!(verdict.reason, "Vanya wins the play (7, 18) → (7, 36) → (7, 72)");
    assert_eq!(explain(rules, "17", Lang::En).verdicts[0].fits, Some(false));
}

#[test]
fn a_long_proof_is_summed_up_and_still_drawn() {
    for rules in
        ["moves = '+1, +3, *2'\nend = '>= 100000'", "moves = '+k for k in 1..90'\nend = '>= 9000'"]
    {
        let explanation = explain(rules, "1", Lang::En);
        assert!(explanation.text().contains("not shown"));
        assert_eq!(
            explanation.diagram().svg().matches("data-node=").count(),
            explanation.steps.len() + 1
        );
    }
}

#[test]
fn a_wrong_key_gets_its_reason() {
    let reasons = |selector: &str, key: &str| {
        let when = "first wins in 2 and not first wins in 1";
        let task = task(&format!(
            "{GAME_21}question = {{when = '{when}', answer = '{selector}', expect = {key}}}"
        ));
        let report = task.answer(&Control::new()).unwrap();
        let check = task.check_keys(&report, Lang::En, &Control::new()).unwrap().remove(0).unwrap();
        assert_eq!(check.is_right, check.reasons.is_empty());
        check.reasons.join(" ")
    };
    assert_eq!(reasons("two-smallest", "[7, 5]"), "");
    for (selector, key, reason) in [
        ("min", "7", "S = 7 fits, but is not among the values asked for. 5 is missing."),
        (
            "max",
            "11",
            "S = 11 does not fit: Petya wins at once by 11 → 22, which the question rules out.",
        ),
        ("min", "0", "S = 0 is outside the range."),
        ("all", "[5, 7]", "9 is missing."),
        ("count", "2", "The solutions are 5, 7, 9, so the answer is 3."),
    ] {
        assert!(reasons(selector, key).starts_with(reason), "{}", reasons(selector, key));
    }
}

#[test]
fn rules_are_described_in_words() {
    let task = task(
        "start = '5, S'\nmoves = '(x+1)/2, /5 if x % 5 == 0 on first'\nend = 'largest < 4'\nno_repeat = 'own'",
    );
    assert_eq!(
        task.describe(Lang::Ru).rules,
        [
            "Петя и Ваня ходят по очереди, первый ход делает Петя.",
            "В начале игры: две кучи, (5, S), где S ≥ 1.",
            "За ход можно: уменьшить одну из куч в 2 раза с округлением вверх; уменьшить первую кучу в 5 раз с округлением вниз, если её размер кратен 5.",
            "Нельзя повторять свой предыдущий ход.",
            "Игра заканчивается, когда размер наибольшей кучи меньше 4.",
            "Выигрывает тот, кто сделал последний ход.",
            "Игрок, который не может сделать ход, проигрывает.",
        ]
    );
}
