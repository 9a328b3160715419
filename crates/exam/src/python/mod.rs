//! A short Python program that answers a task, of the kind that a student may write at the exam.

mod answer;
mod formula;
mod rules;
mod search;

use bestplay_text::Lang;

use crate::selector::Selector;
use crate::then::Then;
use crate::wording::{join, say};
use crate::{Error, Report, Task};
use answer::{answer_lines, depth};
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
        let mut imports = Vec::new();
        if clauses().any(|moves| moves.is_some()) {
            imports.push("from functools import lru_cache");
            parts.push(search::recursion(self.game().bust().is_some(), lang));
        }
        if self
            .questions
            .iter()
            .any(|it| it.selector == Selector::Product || it.then == Some(Then::Product))
        {
            imports.push("from math import prod");
        }
        if clauses().any(|moves| moves.is_none()) {
            parts.push(search::settling(self.game().bust().is_some(), lang));
        }
        if !imports.is_empty() {
            parts.insert(0, imports.join("\n"));
        }
        let sentences = self.describe(lang).questions;
        let questions = asked.iter().zip(sentences).map(|(&(question, answer), sentence)| {
            format!("{}\n{}", comment(&sentence), answer_lines(&shape, question, answer, lang))
        });
        parts.push(join(questions, "\n\n"));
        Ok(parts.join("\n\n\n") + "\n")
    }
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
