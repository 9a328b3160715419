//! The printed Python programs, run.

use std::io::Write;
use std::process::{Command, Stdio};

use bestplay_engine::Control;
use bestplay_exam::Task;
use bestplay_text::Lang;
use proptest::prelude::*;

use crate::model::{clauses, models, when};
use crate::{published, task};

fn assert_same_answers(task: &Task, lang: Lang) {
    let report = task.answer(&Control::new()).unwrap();
    let program = task.python(&report, lang).unwrap();
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    let mut child =
        python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("Python runs");
    child.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let expected = report.answers.iter().map(|answer| {
        let values = answer.values.iter().map(i64::to_string);
        let words = values.chain(answer.caveat(lang).map(|it| format!("({it})")));
        words.fold(format!("{}:", answer.id), |line, word| format!("{line} {word}"))
    });
    assert_eq!(
        Vec::from_iter(printed.lines().map(str::trim_end)),
        Vec::from_iter(expected),
        "{program}"
    );
}

#[test]
#[ignore = "needs Python"]
fn programs_answer_every_published_task() {
    for (index, (_, task)) in published::tasks().iter().enumerate() {
        assert_same_answers(task, [Lang::En, Lang::Ru][index % 2]);
    }
}

#[test]
#[ignore = "needs Python"]
fn programs_answer_hard_tasks() {
    for text in [
        "moves = '+1, +3, *2'\nend = '>= 20001'\nquestion = {when = 'second wins', answer = 'count'}",
        "moves = '*2, -5 if x < 9'\nend = '<= 0'\nrange = 'S = 5'\nquestion = {when = 'first wins'}",
        "moves = '-1, /2'\nend = '<= 3'\nquestion = {id = 'a\"b\\', when = 'not first wins in 1', answer = 'max'}",
        "moves = '-1, -2'\nend = '<= 0'\nquestion = {when = 'second wins', answer = 'sum'}",
        "moves = '+1'\nend = '>= 9'\nstart = '4, 1'",
        "moves = '+y, *2'\nend = '2 * sum >= 99'\nstart = 'K, S, S / 2 + 1'\nrange = 'K <= 9, S <= 9, K < S'",
    ] {
        assert_same_answers(&task(text), Lang::En);
    }
    for (task, _) in crate::conclusions::cases() {
        assert_same_answers(&task, Lang::Ru);
    }
}

proptest! {
    #![proptest_config(crate::seeded(50))]

    #[test]
    #[ignore = "needs Python"]
    fn programs_answer_random_tasks(model in models(), clauses in clauses()) {
        let questions = [when(&clauses), "first wins".into(), "not second wins and not first wins in 2".into()];
        assert_same_answers(&model.task(&questions), Lang::En);
    }
}
