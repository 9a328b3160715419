//! The lines of the Python program that answer one question.

use bestplay_engine::heap::Side;
use bestplay_text::Lang;

use super::rules::Shape;
use crate::Answer;
use crate::selector::Selector;
use crate::task::Question;
use crate::then::Then;
use crate::when::{Claim, Clause};
use crate::wording::{join, say, tuple};

/// How many moves the recursion needs for a clause, or `None` if the whole game must be settled.
pub(super) fn depth(clause: Clause, answer: &Answer) -> Option<u32> {
    match clause.claim {
        Claim::WinsIn(moves) | Claim::MayWinIn(moves) => Some(moves),
        // A game with no end of positions cannot be settled, but every start was decided by then.
        Claim::Wins => answer.longest.map(|plies| plies.div_ceil(2)),
    }
}

pub(super) fn answer_lines(
    shape: &Shape,
    question: &Question,
    answer: &Answer,
    lang: Lang,
) -> String {
    let label = format!("\"{}:\"", question.id.replace('\\', "\\\\").replace('"', "\\\""));
    if answer.endless && question.selector.needs_largest() {
        let why = say!(lang, "The solutions never end.", "Решений бесконечно много.");
        return format!("print({label})  # {why}");
    }
    let starts = &answer.searched;
    let names = Vec::from_iter(starts.unknowns().iter().map(|it| it.name));
    let key = tuple(&names);
    let ranges = starts.unknowns().iter().map(|it| {
        format!(
            " for {} in range({}, {})",
            it.name,
            it.min,
            i128::from(it.max.unwrap_or(it.min)) + 1
        )
    });
    let filters = starts.filters().iter().map(|it| format!(" if {}", shape.formula(it)));
    let mut lines = vec![format!(
        "starts = {{{key}: {}{}}}",
        shape.start(starts),
        join(ranges.chain(filters), "")
    )];
    let test = |&clause: &Clause| {
        let is_first = clause.winner == Side::First;
        let (function, any) = (
            if is_first { "wins" } else { "loses" },
            if clause.is_chance() { ", any" } else { "" },
        );
        let not = if clause.is_negated { "not " } else { "" };
        match depth(clause, answer) {
            Some(moves) => format!("{not}{function}(p, {moves}{any})"),
            None => format!("won.get(p) is {not}{}", if is_first { "True" } else { "False" }),
        }
    };
    if question.when.iter().any(|&clause| depth(clause, answer).is_none()) {
        lines.push("won = settle(starts.values())".to_owned());
    }
    let tests = join(question.when.iter().map(test), " and ");
    let search = format!("for {key}, p in starts.items() if live(p) and {tests}");
    let value = question.of.as_ref().map(|formula| shape.formula(formula.expression()));
    lines.push(match &value {
        Some(value) => format!("found = sorted({{{value} {search}}})"),
        None => format!("found = [{key} {search}]"),
    });
    let picked = picked(question.selector);
    let values = match question.then {
        None if question.is_descending => format!("reversed({picked})"),
        None => picked,
        Some(Then::Sum) => format!("[sum({picked})] if found else []"),
        Some(Then::Product) => format!("[prod({picked})] if found else []"),
        Some(Then::Difference) => {
            lines.push(format!("pair = {picked}"));
            "[pair[1] - pair[0]] if len(pair) == 2 else []".to_owned()
        }
        Some(then) => {
            lines.push(format!("chosen = [p {search} and {} in {picked}]", value.unwrap_or(key)));
            if let Then::FirstMove(clause) = then {
                let wins = depth(clause, answer).map_or("won.get(q) is False".into(), |it| {
                    format!("loses(q, {})", it.saturating_sub(1))
                });
                lines.push(format!("chosen = [q for p in chosen for q in moves(p) if {wins}]"));
            }
            format!("{} if chosen else []", shape.heaps_of("chosen[0]"))
        }
    };
    let caveat = answer.caveat(lang).map(|it| format!(", \"({it})\"")).unwrap_or_default();
    lines.push(format!("answer = {values}\nprint({label}, *answer{caveat})"));
    lines.join("\n")
}

/// The list that a selector makes of `found`.
fn picked(selector: Selector) -> String {
    match selector {
        Selector::All => "found".to_owned(),
        Selector::MinMax => "found[:1] + found[-1:]".to_owned(),
        Selector::Smallest(count) => format!("found[:{count}]"),
        Selector::Largest(count) => format!("found[-{count}:]"),
        Selector::Count => "[len(found)]".to_owned(),
        Selector::Sum => "[sum(found)] if found else []".to_owned(),
        Selector::Product => "[prod(found)] if found else []".to_owned(),
    }
}
