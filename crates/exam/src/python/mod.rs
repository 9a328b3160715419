//! A short Python program that answers a task, of the kind that a student may write at the exam.

mod rules;
mod search;

use bestplay_engine::heap::Side;
use bestplay_text::Lang;

use crate::selector::Selector;
use crate::task::Question;
use crate::when::{Claim, Clause};
use crate::wording::{join, say, tuple};
use crate::{Answer, Error, Report, Task};
use rules::Shape;

/// The most moves of one player that the recursion follows. Each takes four of the 1000 frames
/// that Python allows, and more of its C stack.
const MAX_MOVES: u32 = 100;

impl Task {
    /// The program, with comments in `lang`. It prints one line for each question, `19: 10`, and
    /// searches open ranges as far as `report` did.
    pub fn python(&self, report: &Report, lang: Lang) -> Result<String, Error> {
        let asked = Vec::from_iter(self.questions.iter().zip(&report.answers));
        let clauses =
            || asked.iter().flat_map(|(it, answer)| it.when.iter().map(|it| depth(*it, answer)));
        if clauses().flatten().any(|moves| moves > MAX_MOVES) {
            return Err(Error::too_large(|lang| {
                say!(
                    lang,
                    "the Python program looks at most {MAX_MOVES} moves ahead, and this task needs more",
                    "программа на Python считает не дальше {MAX_MOVES} ходов, а здесь нужно больше",
                )
            }));
        }
        let shape = Shape::new(self)?;
        let mut parts = vec![shape.moves(lang), shape.endings(lang), search::live(lang)];
        if clauses().any(|moves| moves.is_some()) {
            parts.insert(0, "from functools import lru_cache".to_owned());
            parts.push(search::recursion(self.game().bust().is_some(), lang));
        }
        if clauses().any(|moves| moves.is_none()) {
            parts.push(search::settling(self.game().bust().is_some(), lang));
        }
        let sentences = self.describe(lang).questions;
        let questions = asked.iter().zip(sentences).map(|(&(question, answer), sentence)| {
            format!("{}\n{}", comment(&sentence), answer_lines(&shape, question, answer, lang))
        });
        parts.push(join(questions, "\n\n"));
        Ok(parts.join("\n\n\n") + "\n")
    }
}

/// How many moves the recursion needs for a clause, or `None` if the whole game must be settled.
fn depth(clause: Clause, answer: &Answer) -> Option<u32> {
    match clause.claim {
        Claim::WinsIn(moves) | Claim::MayWinIn(moves) => Some(moves),
        // A game with no end of positions cannot be settled, but every start was decided by then.
        Claim::Wins => answer.longest.map(|plies| plies.div_ceil(2)),
    }
}

fn answer_lines(shape: &Shape, question: &Question, answer: &Answer, lang: Lang) -> String {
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
    let filters = starts.filters().into_iter().map(|it| format!(" if {}", shape.formula(&it, 0)));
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
    lines.push(match &question.of {
        Some(formula) => {
            format!("found = sorted({{{} {search}}})", shape.formula(&formula.to_string(), 0))
        }
        None => format!("found = [{key} {search}]"),
    });
    let selected = match question.selector {
        Selector::All => "*found",
        Selector::MinMax => "*found[:1], *found[-1:]",
        Selector::Smallest(count) => &format!("*found[:{count}]"),
        Selector::Largest(count) => &format!("*found[-{count}:]"),
        Selector::Count => "len(found)",
        Selector::Sum => "*[sum(found)] if found else []",
    };
    let caveat = answer.caveat(lang).map(|it| format!(", \"({it})\"")).unwrap_or_default();
    lines.push(format!("print({label}, {selected}{caveat})"));
    lines.join("\n")
}

/// A sentence as comment lines of a width that an editor shows.
fn comment(sentence: &str) -> String {
    const WIDTH: usize = 88;
    let mut lines = vec!["#".to_owned()];
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n")
}
