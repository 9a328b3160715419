//! Cuts the tokens into sentences, each with its parses.

use std::ops::Range;

use super::Quote;
use super::meaning::{headings, says};
use super::syntax::{Matcher, Parse, Tag, Token};

/// Whatever follows is taken as one sentence with no parse.
const MAX_SENTENCES: usize = 500;

pub(super) struct Sentence {
    pub tokens: Range<usize>,
    /// Those that pass over the least. There are none if the grammar lacks the sentence.
    pub parses: Vec<Parse>,
    /// Whether it is a whole worked solution. Its parses are then those of its «Ответ».
    pub is_solution: bool,
}

impl Sentence {
    /// Whether it has a clause of one of these kinds.
    pub fn says(&self, kinds: &[Tag]) -> bool {
        let nodes = self.parses.first().and_then(|parse| parse.nodes.as_ref());
        nodes.is_some_and(|nodes| says(nodes, kinds))
    }

    /// The task number in its last heading.
    pub fn heading(&self) -> Option<i64> {
        headings(self.parses.first()?.nodes.as_ref()?).last()
    }
}

struct Cutter<'a> {
    tokens: &'a [Token],
    matcher: Matcher<'a>,
    sentences: Vec<Sentence>,
}

pub(super) fn cut(tokens: &[Token]) -> Vec<Sentence> {
    let mut cutter = Cutter { tokens, matcher: Matcher::new(tokens), sentences: Vec::new() };
    let mut at = 0;
    while at < cutter.last() {
        if tokens[at].is_stop() {
            at += 1;
            continue;
        }
        if cutter.sentences.len() == MAX_SENTENCES {
            let rest =
                Sentence { tokens: at..cutter.last(), parses: Vec::new(), is_solution: false };
            cutter.sentences.push(rest);
            break;
        }
        let follows_task = || cutter.sentences.iter().any(|it| it.says(&[Tag::Moves, Tag::Ask]));
        let may_be_solution = tokens[at].is_word() && follows_task();
        let sentence = match may_be_solution && cutter.begins("solution", at) {
            true => cutter.solution(at),
            false => cutter.sentence(at),
        };
        at = sentence.tokens.end;
        cutter.sentences.push(sentence);
    }
    cutter.sentences
}

/// The text of some tokens, with the full stop after them.
pub(super) fn quote(text: &str, tokens: &[Token], Range { start, end }: Range<usize>) -> Quote {
    let end = if tokens[end].is_stop() { end + 1 } else { end };
    // A bracket before a token is no token, but belongs with it.
    let [start, end] =
        [start, end].map(|at| text[..tokens[at].offset].trim_end_matches(['(', '[']));
    Quote::new(text, start.len()..end.len().max(start.len()))
}

impl Cutter<'_> {
    /// The index of the empty token that ends the text.
    fn last(&self) -> usize {
        self.tokens.len() - 1
    }

    fn begins(&mut self, rule: &str, at: usize) -> bool {
        !self.matcher.parses(rule, at).is_empty()
    }

    /// Filler is passed over only if that takes the sentence further than a strict match gets.
    fn sentence(&mut self, at: usize) -> Sentence {
        let strict = self.matcher.parses("sentence", at);
        let mut parses = self.longest(strict, at);
        let reached = parses.first().map_or(at, |parse| parse.end);
        if parses.is_empty() || !self.is_at_stop(reached) {
            // A list of conditions may have full stops between its items.
            let horizon = (0..3).fold(reached, |end, _| self.next_stop(end));
            let tolerant = self.matcher.tolerant_parses("sentence", at, horizon);
            let tolerant = self.longest(tolerant, at);
            if tolerant.first().is_some_and(|parse| parse.end > reached) {
                parses = tolerant;
            }
        }
        let end = parses.first().map_or_else(|| self.unread_end(at), |parse| parse.end);
        Sentence { tokens: at..end, parses, is_solution: false }
    }

    /// The parses that go furthest, and of those the ones that pass over the least.
    fn longest(&mut self, mut parses: Vec<Parse>, at: usize) -> Vec<Parse> {
        parses.retain(|parse| parse.end > at && self.may_end_at(parse.end));
        let merit = |parse: &Parse| (parse.end, usize::MAX - parse.skipped.len());
        let best = parses.iter().map(merit).max();
        parses.retain(|parse| Some(merit(parse)) == best);
        parses
    }

    fn is_at_stop(&self, end: usize) -> bool {
        end == self.last() || self.tokens[end].is_stop() || self.tokens[end - 1].is_stop()
    }

    fn may_end_at(&mut self, end: usize) -> bool {
        let next = &self.tokens[end];
        self.is_at_stop(end)
            || (next.starts_line() && (next.capital || !next.is_word()))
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

    /// A sentence that was not read ends at its full stop, or at a line that begins a task.
    fn unread_end(&mut self, at: usize) -> usize {
        let (stop, tokens) = (self.next_stop(at), self.tokens);
        let mut lines = (at + 1..stop).filter(|&it| tokens[it].starts_line() && tokens[it].capital);
        lines.find(|&line| self.begins("fresh_start", line)).unwrap_or(stop)
    }

    /// A worked solution runs up to whatever may be the next task: a question, a game, or a heading
    /// with a number that has not been asked yet.
    fn solution(&mut self, start: usize) -> Sentence {
        let asked = self.sentences.iter().filter(|it| it.says(&[Tag::Ask])).count() as i64;
        let headed = self.sentences.iter().filter_map(Sentence::heading).max();
        let highest = headed.unwrap_or(0).max(18 + asked);
        let mut parses = Vec::new();
        let (mut end, mut sentence) = (start + 1, start + 1);
        while end < self.last() {
            let token = &self.tokens[end];
            let follows_stop = self.tokens[end - 1].is_stop();
            if follows_stop || token.capital && token.starts_line() {
                sentence = end;
            }
            if self.begins("request", end) {
                end = sentence;
                break;
            }
            if token.capital || token.starts_line() || follows_stop {
                let heads = self.matcher.parses("task_heading", end).into_iter();
                let mut heads = heads.filter_map(|parse| headings(&parse.nodes?).last());
                if heads.any(|number| number > highest) || self.begins("next_task", end) {
                    break;
                }
                let keys = self.matcher.parses("closing_key", end);
                parses.extend(keys.into_iter().max_by_key(|key| key.end));
            }
            end += 1;
        }
        Sentence { tokens: start..end, parses, is_solution: true }
    }
}
