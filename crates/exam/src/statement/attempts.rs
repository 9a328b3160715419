//! Reads a statement without the lines that a page may have added, and again with each doubtful one.

use super::account::Account;
use super::furniture::{self, Kind, Line};
use super::trials::Trial;
use super::{Cause, Doubt, MAX_BYTES, Quote, Reading, Refusal, in_order, meaning};
use crate::TaskDraft;

/// Each number on a line of its own costs one more reading. These may take so many bytes in all.
const MAX_REREAD: usize = 4 * MAX_BYTES;

type Attempt = Result<(Reading, Vec<Trial>), Refusal>;

/// A number on a line of its own is a page's if the statement reads without it, and the text's if
/// it reads only with it. If both read, differently, nothing tells which is meant.
pub(super) fn read_among_furniture(text: &str) -> Attempt {
    let lines = furniture::find(text);
    let of = |kind| lines.iter().filter(move |line| line.kind == kind);
    let mut certain: Vec<_> = of(Kind::Footer).chain(of(Kind::Program)).collect();
    let numbered: Vec<_> = of(Kind::Numbered).collect();
    let mut attempt = read_without(text, &[&certain[..], &numbered].concat());
    if let Err(refusal) = &attempt {
        let spoils =
            |line: &&Line| refusal.unread().any(|(it, _)| it.span.contains(&line.span.start));
        let watermarks: Vec<_> = of(Kind::Bare).filter(spoils).collect();
        if !watermarks.is_empty() {
            let retried = read_without(text, &[&certain[..], &numbered, &watermarks].concat());
            if retried.is_ok() {
                attempt = retried;
                certain.extend(watermarks);
            }
        }
    }
    let are_pages = attempt.is_ok();
    if !are_pages && !numbered.is_empty() {
        attempt = read_without(text, &certain).or(attempt);
    }
    let (mut reading, trials) = attempt?;
    for (index, &line) in numbered.iter().enumerate() {
        let is_blanked = |other: &&Line| (*other == line) != are_pages;
        let blanked = certain.iter().copied().chain(numbered.iter().copied().filter(is_blanked));
        let differs = |other: Reading| game_of(other.draft) != game_of(reading.draft.clone());
        if index * text.len() > MAX_REREAD
            || read_without(text, &Vec::from_iter(blanked)).is_ok_and(|other| differs(other.0))
        {
            reading.passed_over.retain(|passed| passed.quote.span != line.span);
            let quote = Quote::new(text, line.span.clone());
            return Err(reading.refused(vec![Cause::Sentence(quote, Doubt::PageNumber)]));
        }
    }
    Ok((reading, trials))
}

/// All that the answers depend on.
fn game_of(mut draft: TaskDraft) -> TaskDraft {
    draft.questions.iter_mut().for_each(|question| (question.id, question.expect) = (None, None));
    draft
}

fn read_without(text: &str, lines: &[&Line]) -> Attempt {
    let (text, mut passed_over) = furniture::blank(text, lines);
    let account = Account::of(&text);
    passed_over.extend(account.passed_over);
    passed_over.sort_by_key(|passed| passed.quote.span.start);
    let players = account.notes.players();
    let meaning::Conclusion { draft, warnings, obstacles, trials } = account.notes.conclude();
    let causes = if obstacles.contains(&Cause::NoRules) && !account.has_unread_opening {
        vec![Cause::NoRules]
    } else {
        in_order(account.unread.into_iter().chain(obstacles))
    };
    let reading = Reading { draft, players, warnings, passed_over };
    if causes.is_empty() { Ok((reading, trials)) } else { Err(reading.refused(causes)) }
}
