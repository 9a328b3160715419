//! Walks through a statement one sentence at a time.

use super::meaning::Notes;
use super::syntax::{Grammar, Matcher, Parse, Token};
use super::{Cause, Doubt, Passed, PassedOver, Quote};

/// A sentence that was not read.
pub(super) struct Unread {
    pub cause: Cause,
    pub follows_question: bool,
}

struct Walk<'a> {
    text: &'a str,
    tokens: &'a [Token],
    matcher: Matcher<'a>,
}

/// Notes all that the sentences say. Those after an unread one still count for the partial task.
pub(super) fn take_notes(text: &str, tokens: &[Token]) -> (Notes, Vec<Unread>, Vec<PassedOver>) {
    let mut walk = Walk { text, tokens, matcher: Matcher::new(Grammar::get(), tokens) };
    let mut notes = Notes::default();
    let mut unread = Vec::new();
    let mut passed_over = Vec::new();
    let mut at = 0;
    while at < walk.last() {
        if tokens[at].is_stop() {
            at += 1;
        } else if walk.begins("solution", at) {
            let end = walk.skip_solution(at, &mut notes);
            passed_over.push(PassedOver { kind: Passed::Solution, quote: walk.quote(at, end) });
            at = end;
        } else {
            let (end, parses) = walk.sentence(at);
            let quote = walk.quote(at, end);
            match understand(&notes, &parses, &quote) {
                Ok(fuller) => notes = fuller,
                Err(doubt) => unread.push(Unread {
                    cause: Cause::Sentence(quote, doubt),
                    follows_question: notes.has_question(),
                }),
            }
            at = end;
        }
    }
    (notes, unread, passed_over)
}

/// The notes after a sentence, provided that its parses agree on them.
fn understand(notes: &Notes, parses: &[Parse], quote: &Quote) -> Result<Notes, Doubt> {
    let mut doubt = Doubt::Unknown;
    let mut readings = Vec::new();
    for parse in parses {
        let nodes = parse.nodes.as_ref().ok_or(Doubt::Ambiguous)?;
        match notes.with(nodes, quote) {
            Ok(reading) => readings.push(reading),
            Err(other) if doubt == Doubt::Unknown => doubt = other,
            Err(_) => {}
        }
    }
    // An example that can be checked also passes for one that cannot.
    let fewest = readings.iter().map(Notes::unchecked).min();
    readings.retain(|reading| Some(reading.unchecked()) == fewest);
    readings.dedup();
    match readings.pop() {
        Some(only) if readings.is_empty() => Ok(only),
        Some(_) => Err(Doubt::Ambiguous),
        None => Err(doubt),
    }
}

impl Walk<'_> {
    /// The index of the empty token that ends the text.
    fn last(&self) -> usize {
        self.tokens.len() - 1
    }

    fn begins(&mut self, rule: &str, at: usize) -> bool {
        !self.matcher.parses(rule, at).is_empty()
    }

    /// The end of the sentence that begins at a token, and its parses, if it has any.
    fn sentence(&mut self, at: usize) -> (usize, Vec<Parse>) {
        let mut parses = self.matcher.parses("sentence", at);
        parses.retain(|parse| parse.end > at && self.may_end_at(parse.end));
        match parses.iter().map(|parse| parse.end).max() {
            Some(end) => {
                parses.retain(|parse| parse.end == end);
                (end, parses)
            }
            None => (self.next_stop(at), parses),
        }
    }

    fn may_end_at(&mut self, end: usize) -> bool {
        let next = &self.tokens[end];
        end == self.last()
            || next.is_stop()
            || self.tokens[end - 1].is_stop()
            || (next.starts_line() && !next.text.starts_with(char::is_alphabetic))
            || (next.starts_line() && next.capital)
            || self.begins("solution", end)
    }

    /// The next full stop but those of initials and list marks.
    fn next_stop(&self, at: usize) -> usize {
        let ends_sentence = |&index: &usize| {
            let before = &self.tokens[index - 1];
            let is_initial = before.text.chars().count() == 1 && !before.text.is_ascii();
            self.tokens[index].is_stop() && !is_initial
        };
        (at + 1..self.last()).find(ends_sentence).unwrap_or(self.last())
    }

    /// Passes over a worked solution, noting only its answer, and returns where the next task begins.
    fn skip_solution(&mut self, start: usize, notes: &mut Notes) -> usize {
        for at in start + 1..self.last() {
            let token = &self.tokens[at];
            if !token.capital && !token.starts_line() {
                continue;
            }
            if self.begins("next_task", at) {
                return at;
            }
            let keys = self.matcher.parses("closing_key", at);
            if let Some(key) = keys.into_iter().max_by_key(|key| key.end) {
                let quote = self.quote(at, key.end);
                if let Ok(fuller) = understand(notes, &[key], &quote) {
                    *notes = fuller;
                }
            }
        }
        self.last()
    }

    fn quote(&self, start: usize, end: usize) -> Quote {
        let end = if self.tokens[end].is_stop() { end + 1 } else { end };
        // A bracket before a token is no token, but belongs with it.
        let [start, end] = [start, end]
            .map(|index| self.text[..self.tokens[index].offset].trim_end_matches(['(', '[']).len());
        Quote::new(self.text, start..end)
    }
}
