//! Heap games: formulas, task files, statements, and the answers to whatever is read.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use bestplay_engine::Control;
use bestplay_engine::heap::{Condition, Fault, Formula, Move, ParseError, Ranges};
use bestplay_exam::{Error, Source, Task, statement};
use bestplay_text::Lang;

pub fn formula(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    keeps_its_meaning::<Formula>(&text);
    keeps_its_meaning::<Condition>(&text);
    for error in [Move::parse_list(&text).err(), text.parse::<Ranges>().err()].iter().flatten() {
        assert!(text.is_char_boundary(error.offset));
    }
}

/// The normal form reads back the same, unless its spaces and brackets take it past a limit.
fn keeps_its_meaning<T: FromStr<Err = ParseError> + Display + PartialEq + Debug>(text: &str) {
    let Ok(formula) = text.parse::<T>() else { return };
    match formula.to_string().parse::<T>() {
        Ok(again) => assert_eq!(again, formula),
        Err(error) => assert!(matches!(error.fault, Fault::TooLong(_) | Fault::TooDeep(_))),
    }
}

/// Covers the `when` clauses and selectors too, which are read as a task is compiled.
pub fn task(bytes: &[u8]) {
    match Task::read(&String::from_utf8_lossy(bytes)) {
        Ok(task) => {
            assert!(!task.describe(Lang::Ru).rules.is_empty());
            let saved = Task::read(&task.draft().to_toml()).expect("a saved task can be read");
            assert_eq!(saved.describe(Lang::En).questions, task.describe(Lang::En).questions);
        }
        Err(error) => is_worded(&error),
    }
}

pub fn statement(bytes: &[u8]) {
    let draft = match statement::read(&String::from_utf8_lossy(bytes)) {
        Ok(reading) => {
            assert!(reading.warnings.iter().all(|it| !it.message(Lang::Ru).is_empty()));
            Task::new(&reading.draft).err().iter().for_each(is_worded);
            reading.draft
        }
        Err(refusal) => {
            assert_ne!(refusal.message(Lang::En), refusal.message(Lang::Ru));
            *refusal.partial
        }
    };
    if !draft.moves.is_empty() {
        Source::read(&draft.to_toml()).expect("the task file on offer can be read");
    }
}

/// Solves a task, explains its answers and checks its keys, with little memory and time.
pub fn answers(bytes: &[u8]) {
    let Ok(task) = Task::read(&String::from_utf8_lossy(bytes)) else { return };
    let control = &Control::new().with_memory(4 << 20);
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let _ = finished.recv_timeout(Duration::from_millis(100));
            control.cancel();
        });
        let _running = running;
        work_through(&task, control).err().iter().for_each(is_worded);
    });
}

fn work_through(task: &Task, control: &Control) -> Result<(), Error> {
    let report = task.answer(control)?;
    for answer in &report.answers {
        assert!(answer.starts.iter().take(1000).is_sorted());
        assert!(answer.of_values.iter().flatten().is_sorted());
        assert!(!answer.values_text(Lang::En).is_empty());
    }
    task.check_keys(&report, Lang::En, control)?;
    if let Some(row) = task.table(control)?.rows.first() {
        let explanation = task.explain(&row.values, Lang::Ru, control)?;
        roxmltree::Document::parse(&explanation.diagram().svg()).expect("well-formed XML");
    }
    task.python(&report, Lang::En).map(drop)
}

fn is_worded(error: &Error) {
    assert_ne!(error.message(Lang::En), error.message(Lang::Ru));
}
