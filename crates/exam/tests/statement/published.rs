//! Whole statements, against published answers.

use std::fs;
use std::path::Path;

use bestplay_engine::Control;
use bestplay_exam::statement::{Warning, read};
use bestplay_exam::{Source, Task};
use bestplay_text::Lang;

/// Our own statement of each published task, by the task's name.
pub fn statements() -> impl Iterator<Item = (&'static str, &'static str)> {
    let cases = include_str!("statements.txt").split("\n== ").skip(1);
    cases.map(|case| case.split_once('\n').unwrap()).map(|(name, text)| (name.trim(), text))
}

/// Each question's number and values, if the statement is read with no conflict and its keys hold.
fn answers(text: &str) -> Result<Vec<(String, Vec<i64>)>, String> {
    let reading = read(text).map_err(|refusal| format!("REFUSED {}", refusal.message(Lang::En)))?;
    let is_conflict = |warning: &&Warning| !matches!(warning, Warning::UncheckedExample(_));
    if let Some(warning) = reading.warnings.iter().find(is_conflict) {
        return Err(warning.message(Lang::En));
    }
    let report = Task::new(&reading.draft).and_then(|task| task.answer(&Control::new()));
    let answers = report.map_err(|error| error.message(Lang::En))?.answers;
    for (question, answer) in reading.draft.questions.iter().zip(&answers) {
        assert!(question.expect.as_ref().is_none_or(|key| *key == answer.values), "{text}");
    }
    Ok(answers.into_iter().map(|answer| (answer.id, answer.values)).collect())
}

#[test]
fn a_statement_of_each_published_task_gets_its_answers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tasks");
    assert_eq!(statements().count(), fs::read_dir(&folder).unwrap().count());
    let mut faults = Vec::new();
    for (name, text) in statements() {
        let task = Source::read(&fs::read_to_string(folder.join(format!("{name}.toml"))).unwrap());
        let keys = task.unwrap().draft.questions.into_iter();
        let keys: Vec<_> = keys.map(|it| (it.id.unwrap(), it.expect.unwrap())).collect();
        match answers(text) {
            Ok(answers) if answers == keys => {}
            outcome => faults.push(format!("{name}: {outcome:?}")),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The small statements with one pitfall each: name, answers and text.
pub fn pitfalls() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("pitfalls.txt").split("\n== ").skip(1).map(|case| {
        let (heading, text) = case.split_once('\n').unwrap();
        let (name, key) = heading.trim().split_once(": ").unwrap();
        (name, key, text)
    })
}

/// The answers as in `5;3 4`, or why the statement was refused. A pasted key must hold.
pub fn solved(text: &str) -> Result<String, String> {
    let reading = read(text).map_err(|refusal| refusal.message(Lang::En))?;
    let report = Task::new(&reading.draft).unwrap().answer(&Control::new()).unwrap();
    let answers = reading.draft.questions.iter().zip(report.answers).map(|(question, answer)| {
        assert!(question.expect.as_ref().is_none_or(|key| *key == answer.values), "{text}");
        Vec::from_iter(answer.values.iter().map(i64::to_string)).join(" ")
    });
    Ok(Vec::from_iter(answers).join(";"))
}

#[test]
fn no_pitfall_spoils_an_answer() {
    for (name, key, text) in pitfalls() {
        assert_eq!(solved(text).as_deref(), Ok(key), "{name}");
    }
}
