//! The proof of one question, and its table of moves.

use bestplay_engine::Control;
use bestplay_exam::{Explanation, Task};
use bestplay_text::Lang;

use crate::{GAME_21, task};

fn two_heaps() -> Task {
    task(
        "start = '7, S'\nmoves = '+1, *2'\nend = '>= 77'\nquestion = [\n\
         { id = 19, when = 'second may win in 1', answer = 'min' },\n\
         { id = 20, when = 'first wins in 2 and not first wins in 1' },\n\
         { id = 21, when = 'second wins in 1', start = 'S, S' }]",
    )
}

fn proof(task: &Task, question: usize, start: &str) -> Explanation {
    task.explain_question(question, start, Lang::En, &Control::new()).unwrap()
}

#[test]
fn an_unlucky_move_is_proved_by_its_play() {
    let task = two_heaps();
    assert_eq!(task.answered_by("18", &task.answer(&Control::new()).unwrap()), [0]);
    let found = proof(&task, 0, "18");
    assert!(found.summary.contains("Fits question 19: Vanya wins the play"), "{}", found.summary);
    let sentences = Vec::from_iter(found.steps.iter().map(|it| it.sentence.as_str()));
    assert_eq!(
        sentences,
        ["Petya: (7, 18) → (7, 36) [×2]", "Vanya: (7, 36) → (7, 72) [×2] — Vanya wins"]
    );
    assert_eq!((found.move_table(), found.verdicts.len()), (None, 1));
    assert!(proof(&task, 0, "17").summary.contains("Does not fit question 19"));
}

#[test]
fn a_question_is_proved_from_its_own_start() {
    assert_eq!(proof(&two_heaps(), 2, "25").start, [25, 25]);
}

#[test]
fn a_win_in_two_rules_out_a_win_in_one() {
    let summary = proof(&two_heaps(), 1, "31").summary;
    assert!(summary.contains("only (8, 31), (7, 32), (14, 31), (7, 62), and none"), "{summary}");
}

#[test]
fn the_table_has_a_row_for_each_play() {
    let table = proof(&task(GAME_21), 2, "8").move_table().unwrap();
    assert_eq!(
        table.headings[3..],
        ["Petya, move 2 (all moves)", "Vanya, move 2 (by the strategy)"]
    );
    let rows = table.rows.iter().map(|row| {
        Vec::from_iter(row.iter().map(|cell| format!("{}:{}", cell.rows, cell.text))).join("|")
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            "5:8|3:+1 → 9|3:+1 → 10|1:+1 → 11|1:×2 → 22",
            "0:|0:|0:|1:+3 → 13|1:×2 → 26",
            "0:|0:|0:|1:×2 → 20|1:+1 → 21",
            "0:|1:+3 → 11|1:×2 → 22|1:|1:",
            "0:|1:×2 → 16|1:×2 → 32|1:|1:",
        ]
    );
}
