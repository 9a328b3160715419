//! Whole statements, against published answers.

use std::fs;
use std::path::{Path, PathBuf};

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

#[test]
#[ignore = "needs ../shared"]
fn statements_in_the_shared_folder_get_their_answers() {
    let shared = std::env::var_os("BESTPLAY_SHARED").expect("BESTPLAY_SHARED names the folder");
    let folder = PathBuf::from(shared).join("exam-statements");
    let expected = fs::read_to_string(folder.join("expected.csv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        let answers = answers(&fs::read_to_string(folder.join(cells[0])).unwrap()).unwrap();
        let words =
            |values: &[i64]| values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        let answers: Vec<_> = answers.iter().map(|(_, values)| words(values)).collect();
        assert_eq!(answers.join(";"), cells[1], "{}", cells[0]);
    }
}
