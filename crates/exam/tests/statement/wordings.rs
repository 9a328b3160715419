//! Many ways to word each part of a statement, and what each must be read as. The wordings are
//! model-written and model-labelled.
//!
//! In the files, `@` gives a statement with a hole `{}`, `=` the expected reading, and each other
//! line a wording for the hole, with `⏎` for a line end.

use bestplay_exam::statement::{Reading, Warning, read};
use bestplay_text::Lang;

/// The known fields, and then the kinds of warning.
fn summary(fields: impl IntoIterator<Item = Option<String>>, reading: &Reading) -> String {
    let warnings = reading.warnings.iter().map(|warning| match warning {
        Warning::Ending { .. } => "ending conflicts",
        Warning::Example { .. } => "example conflicts",
        Warning::Count { .. } => "miscounted",
        Warning::SkippedItem(_) => "item skipped",
        Warning::Assumed(..) => "assumed",
        _ => "unchecked",
    });
    let parts: Vec<_> = fields.into_iter().flatten().chain(warnings.map(str::to_owned)).collect();
    parts.join("; ")
}

fn rules(reading: &Reading) -> String {
    let draft = reading.draft.clone();
    summary([Some(draft.moves.join(", ")), draft.no_repeat], reading)
}

fn ending(reading: &Reading) -> String {
    let draft = reading.draft.clone();
    summary([draft.end, draft.bust, draft.last_move], reading)
}

fn setting(reading: &Reading) -> String {
    let draft = reading.draft.clone();
    let names = reading.players.join(", ");
    let unusual = Some(names).filter(|names| names != "Петя, Ваня");
    summary([draft.start, draft.range, unusual], reading)
}

fn questions(reading: &Reading) -> String {
    let questions = reading.draft.questions.iter().cloned().map(|question| {
        let id = question.id.filter(|_| reading.draft.questions.len() > 1);
        let key = question.expect.map(|key| format!("{key:?}"));
        let fields = [
            id,
            question.start,
            Some(question.when),
            question.answer,
            question.of,
            question.then,
            question.order,
            key,
        ];
        Some(fields.into_iter().flatten().collect::<Vec<_>>().join(": "))
    });
    summary(questions, reading)
}

fn check(file: &str, describe: fn(&Reading) -> String) {
    let (mut frame, mut expected) = ("", "");
    let mut faults = Vec::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with("# ")) {
        if let Some(new_frame) = line.strip_prefix("@ ") {
            frame = new_frame;
        } else if let Some(reading) = line.strip_prefix("= ") {
            expected = reading;
        } else {
            match read(&frame.replace("{}", line).replace('⏎', "\n")) {
                Ok(reading) if describe(&reading) == expected => {}
                Ok(reading) => faults.push(format!("MISREAD as {}: {line}", describe(&reading))),
                Err(_) if expected == "refused" => {}
                Err(refusal) => faults.push(format!("REFUSED {}", refusal.message(Lang::En))),
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn moves_are_read() {
    check(include_str!("wordings/moves.txt"), rules);
}

#[test]
fn examples_are_compared_with_the_moves() {
    check(include_str!("wordings/examples.txt"), rules);
}

#[test]
fn endings_are_read() {
    check(include_str!("wordings/endings.txt"), ending);
}

#[test]
fn players_and_starts_are_read() {
    check(include_str!("wordings/settings.txt"), setting);
}

#[test]
fn questions_and_keys_are_read() {
    check(include_str!("wordings/questions.txt"), questions);
}

#[test]
fn padding_changes_nothing() {
    check(include_str!("wordings/padding.txt"), questions);
}
