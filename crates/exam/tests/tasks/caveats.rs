//! Searches that did not finish, players with no move, and work that outgrows its limits.

use bestplay_engine::Control;
use bestplay_exam::generator::ClassTest;
use bestplay_exam::{Task, Trap};
use bestplay_text::Lang;

use crate::{GAME_21, answers, task};

fn asking(rules: &str, question: &str) -> Task {
    task(&format!("{rules}\n[[question]]\n{question}"))
}

#[test]
fn an_unfinished_search_decides_only_the_least_values() {
    for (asked, is_decided) in [
        ("answer = 'min'", true),
        ("answer = 'three-smallest'", true),
        ("answer = 'min'\nof = '20000 - S'", false),
        ("answer = 'max'", false),
        ("answer = 'min-max'", false),
        ("answer = 'two-largest'", false),
        ("answer = 'all'", false),
        ("answer = 'count'", false),
        ("answer = 'sum'", false),
    ] {
        let task =
            asking("moves = '-1, -2'\nend = '<= 0'", &format!("when = 'second wins'\n{asked}"));
        let (control, lang) = (Control::new(), Lang::En);
        let report = task.answer(&control).unwrap();
        let answer = &report.answers[0];
        assert_eq!(answer.decided, is_decided, "{asked}");
        for text in [answer.values_text(lang), task.python(&report, lang).unwrap()] {
            assert_eq!(text.contains("not final"), !is_decided, "{asked}");
        }
        let check = |key| task.check_key(0, answer, key, lang, &control).unwrap();
        let (found, other) = (check(&answer.values), check(&[4]));
        assert_eq!([found.is_right, found.decided, other.decided], [is_decided; 3], "{asked}");
    }
}

#[test]
fn a_least_value_that_was_not_found_is_not_final() {
    let question = "when = 'second wins and first wins'\nanswer = 'min'";
    assert!(!answers(&asking("moves = '-1, -2'\nend = '<= 0'", question))[0].decided);
}

#[test]
fn a_least_value_is_not_followed_by_a_long_search() {
    let question = "when = 'second may win in 5'\nanswer = 'min'";
    let control = Control::new();
    let report = asking("moves = '-1, -2, /3'\nend = '<= 200'", question).answer(&control).unwrap();
    let answer = &report.answers[0];
    assert_eq!((&answer.values[..], answer.decided), (&[202][..], true));
    assert_eq!(answer.searched_to, Some(10_200));
}

#[test]
fn progress_counts_starts_tried_and_variants_made() {
    let control = Control::new();
    asking(GAME_21, "when = 'second may win in 1'").answer(&control).unwrap();
    assert_eq!((control.progress().done, control.progress().total), (20, 20));
    ClassTest::generate(1, &[], 3, &control).unwrap();
    assert_eq!((control.progress().done, control.progress().total), (3, 3));
}

#[test]
fn a_stated_need_of_memory_is_enough() {
    let mut stated = 0;
    for (moves, answer) in [("+1, *2", "min"), ("+1, *2", "all"), ("+1, -1, *2", "min")] {
        let rules = format!("moves = '{moves}'\nend = '>= 3100000'");
        let task = asking(&rules, &format!("when = 'first wins'\nanswer = '{answer}'"));
        let within = |size: u64| task.answer(&Control::new().with_memory(size << 20));
        let message = within(1).unwrap_err().to_string();
        let need = message.strip_prefix("this needs ").unwrap();
        if !need.starts_with("more than 1 MiB") {
            stated += 1;
            let again = within(need.split(' ').next().unwrap().parse().unwrap());
            assert!(again.err().is_none_or(|it| !it.to_string().contains("MiB")), "{rules}");
        }
    }
    assert!(stated > 0);
}

#[test]
fn the_rule_for_a_stuck_player_is_stated_where_it_can_matter() {
    for (rules, can_be_stuck) in [
        ("moves = '-2, -5'\nend = '== 0'", true),
        ("moves = '-2, -5'\nend = '<= 1'", false),
        ("moves = '-1, -3'\nend = '<= 10'\nstart = '9, S'", false),
        ("moves = '-4, -5'\nend = '<= 5'\nstart = '9, S'", true),
        ("moves = '+1 if x < 500'\nend = '>= 900'", true),
        ("moves = '+1 if x > 4'\nend = '>= 900'\nrange = 'S >= 5'", false),
        ("moves = '+1'\nend = '>= 9'\nno_repeat = 'opponent'", true),
        ("moves = '+1, *2'\nend = '>= 9'\nno_repeat = 'own'", false),
        ("moves = '-k for k in 1..x/2'\nend = '<= 0'", true),
        ("moves = '/2 if x % 2 == 0, -1 if x % 2 == 1'\nend = '<= 0'", false),
    ] {
        let said = task(rules).describe(Lang::En).rules.concat();
        assert_eq!(said.contains("no legal move loses"), can_be_stuck, "{rules}");
        let traps = task(&format!("{rules}\nlast_move = 'loses'")).traps();
        assert_eq!(traps.contains(&Trap::StuckInMisere), can_be_stuck, "{rules}");
    }
}
