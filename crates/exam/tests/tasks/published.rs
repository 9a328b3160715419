//! Published exam tasks. Each file in `tests/data/tasks` credits its rules and its answers.

use std::fs;
use std::path::Path;

use bestplay_engine::Control;
use bestplay_exam::{BENCH_TASKS, Task};
use bestplay_text::Lang;

use crate::{GAME_21, answers, solutions, task};

pub fn tasks() -> Vec<(String, Task)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tasks");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| task(&fs::read_to_string(path).unwrap());
    let tasks =
        Vec::from_iter(paths.map(|it| (it.file_stem().unwrap().display().to_string(), read(&it))));
    assert_eq!(tasks.len(), 45);
    tasks
}

#[test]
fn every_answer_equals_its_key_and_is_complete() {
    for (name, task) in tasks() {
        for (question, answer) in task.draft().questions.iter().zip(answers(&task)) {
            assert_eq!(Some(&answer.values), question.expect.as_ref(), "{name}, {}", answer.id);
            assert_eq!(answer.searched_to, None, "{name}, {}", answer.id);
        }
    }
}

#[test]
fn a_saved_task_reads_back() {
    for (name, original) in tasks() {
        assert_eq!(task(&original.draft().to_toml()).draft(), original.draft(), "{name}");
    }
}

#[test]
fn the_explanation_of_a_solution_agrees_that_it_fits() {
    for (name, task) in tasks() {
        for answer in answers(&task) {
            let Some(values) = answer.starts.iter().next() else { continue };
            let text = Vec::from_iter(values.iter().map(i64::to_string)).join(",");
            let explanations = task.explain_text(&text, Lang::Ru, &Control::new()).unwrap();
            let mut verdicts = explanations.iter().flat_map(|it| &it.verdicts);
            assert!(
                verdicts.any(|it| it.id == answer.id && it.fits == Some(true)),
                "{name}, {}",
                answer.id
            );
        }
    }
}

#[test]
fn the_21_game_has_the_known_sets() {
    let report = task(GAME_21).answer(&Control::new()).unwrap();
    assert_eq!(solutions(&report.wins_in_one.unwrap()), Vec::from_iter(11..=20));
    let sets = Vec::from_iter(report.answers.iter().map(solutions));
    assert_eq!(sets, [&[10][..], &[5, 7, 9], &[6, 8]]);
}

#[test]
fn the_bench_tasks_have_the_published_rules() {
    let published = tasks();
    let mut counts = Vec::new();
    for (name, text) in BENCH_TASKS {
        let built_in = task(text);
        if let Some((_, original)) = published.iter().find(|(other, _)| other == name) {
            assert_eq!(built_in.starts(), original.starts(), "{name}");
        }
        counts.push(built_in.bench_starts(&Control::new()).unwrap().len());
    }
    assert_eq!(counts, [20, 69, 28, 128, 200, 200]);
}

#[test]
fn the_harness_can_take_every_published_task() {
    for (name, task) in tasks() {
        let starts = task.bench_starts(&Control::new()).unwrap();
        let mut labels = Vec::from_iter(starts.iter().map(|start| task.game().label(start)));
        labels.dedup();
        assert_eq!(labels.len(), starts.len(), "{name}");
    }
}
