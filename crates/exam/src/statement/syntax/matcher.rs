//! Finds every way in which a rule matches the tokens. Keeping them all, not the first, is what
//! lets the reader notice that a sentence has two meanings.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::grammar::{Grammar, Linked, RuleId};
use super::notation::Phrase;
use super::tag::Tag;
use super::terminals::{Point, Terminals};
use super::tokens::Token;

/// The most tokens that one sentence may have.
const MAX_SENTENCE: usize = 400;
/// The work allowed for one reading of a statement, in steps.
const MAX_STEPS: usize = 20_000_000;
/// A stretch of text with more parses than this is ambiguous without further ado.
const MAX_PARSES: usize = 12;

/// What a phrase noted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::statement) enum Node {
    Number(i64),
    Letter(char),
    Word(Rc<str>),
    Tag(Tag, Rc<[Node]>),
}

/// One way to match whole tokens.
pub(in crate::statement) struct Parse {
    /// The index of the token after the match.
    pub end: usize,
    /// Nothing if there are too many ways to tell apart.
    pub nodes: Option<Vec<Node>>,
    /// The tokens that were passed over.
    pub skipped: Vec<usize>,
}

#[derive(Clone)]
struct Match {
    end: Point,
    nodes: Option<Vec<Node>>,
    /// A bit for each token that was passed over, counted from the start of the sentence.
    skipped: u128,
}

pub(in crate::statement) struct Matcher<'a> {
    grammar: &'static Grammar,
    terminals: Terminals<'a>,
    /// The token that begins the present sentence.
    origin: usize,
    /// In a tolerant match, where the filler that begins at each token from the origin can end.
    filler: Vec<Vec<usize>>,
    memo: FxHashMap<(RuleId, Point), Vec<Match>>,
    steps: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        let grammar = Grammar::get();
        let (filler, memo) = Default::default();
        let terminals = Terminals::new(&grammar.lexicon, tokens);
        Self { grammar, terminals, origin: 0, filler, memo, steps: 0 }
    }

    /// The matches of the named rule from a token on, with every word accounted for.
    pub fn parses(&mut self, rule: &str, token: usize) -> Vec<Parse> {
        self.run(rule, token, Vec::new())
    }

    /// The same, but passing over filler in the tokens before `end`.
    pub fn tolerant_parses(&mut self, rule: &str, token: usize, end: usize) -> Vec<Parse> {
        let end = end.min(token + u128::BITS as usize);
        let mut filler = vec![Vec::new(); end - token];
        for at in (token..end).rev() {
            // An empty list for one token lets the rule take plain words, and pass over nothing.
            for parse in self.run("filler", at, vec![Vec::new()]) {
                if at < parse.end
                    && parse.end <= end
                    && (at..parse.end).all(|it| self.terminals.is_as_meant(it))
                {
                    let mut ends = filler.get(parse.end - token).cloned().unwrap_or_default();
                    ends.push(parse.end);
                    ends.retain(|end| !filler[at - token].contains(end));
                    filler[at - token].append(&mut ends);
                }
            }
        }
        self.run(rule, token, filler)
    }

    fn run(&mut self, rule: &str, token: usize, filler: Vec<Vec<usize>>) -> Vec<Parse> {
        (self.origin, self.filler) = (token, filler);
        self.terminals.stop_at(token + MAX_SENTENCE);
        self.memo.clear();
        let mut parses = Vec::new();
        for found in self.rule(self.grammar.ids[rule], Point::before(token)) {
            for (end, skipped) in self.resumptions(found.end).filter(|(end, _)| end.byte == 0) {
                let is_skipped = |bit: &u32| (found.skipped | skipped) >> bit & 1 == 1;
                let skipped = (0..u128::BITS).filter(is_skipped).map(|bit| token + bit as usize);
                let nodes = found.nodes.clone();
                parses.push(Parse { end: end.token, nodes, skipped: skipped.collect() });
            }
        }
        if self.steps > MAX_STEPS { Vec::new() } else { parses }
    }

    /// The point itself and those after any filler there, each with the tokens passed over.
    fn resumptions(&self, at: Point) -> impl Iterator<Item = (Point, u128)> + use<> {
        let offset = at.token - self.origin;
        let ends = self.filler.get(offset).filter(|_| at.byte == 0).cloned().unwrap_or_default();
        let bits =
            move |end: usize| u128::MAX >> (u128::BITS as usize - (end - at.token)) << offset;
        [(at, 0)]
            .into_iter()
            .chain(ends.into_iter().map(move |end| (Point::before(end), bits(end))))
    }

    fn rule(&mut self, id: RuleId, at: Point) -> Vec<Match> {
        if let Some(known) = self.memo.get(&(id, at)) {
            return known.clone();
        }
        let matches = self.phrase(&self.grammar.rules[id], at);
        self.memo.insert((id, at), matches.clone());
        matches
    }

    fn phrase(&mut self, phrase: &'static Linked, at: Point) -> Vec<Match> {
        let noting = |nodes| Match { end: at, nodes: Some(nodes), skipped: 0 };
        self.steps += 1;
        match phrase {
            _ if self.steps > MAX_STEPS => Vec::new(),
            Phrase::Word(_) | Phrase::Sign(_) | Phrase::Builtin(_) => self.terminal(phrase, at),
            Phrase::Guard(openings, phrase) => {
                let mut points = self.resumptions(at);
                let may_fit = points.any(|(at, _)| self.terminals.openings(at).meets(openings));
                if may_fit { self.phrase(phrase, at) } else { Vec::new() }
            }
            Phrase::Rule(id) => self.rule(*id, at),
            Phrase::Value(value) => vec![noting(vec![Node::Number(*value)])],
            Phrase::Sequence(parts) => {
                let extend = |matches: Vec<_>, part| {
                    Some(self.extend(&matches, part)).filter(|longer| !longer.is_empty())
                };
                parts.iter().try_fold(vec![noting(Vec::new())], extend).unwrap_or_default()
            }
            Phrase::Choice(options) => {
                let mut all = Vec::new();
                for found in options.iter().flat_map(|option| self.phrase(option, at)) {
                    keep(&mut all, found);
                }
                all
            }
            Phrase::Repeat { phrase, optional, many } => {
                let mut all = if *optional { vec![noting(Vec::new())] } else { Vec::new() };
                let mut newest = self.phrase(phrase, at);
                while !newest.is_empty() {
                    newest.retain(|found| keep(&mut all, found.clone()));
                    newest = if *many { self.extend(&newest, phrase) } else { Vec::new() };
                }
                all
            }
            Phrase::Ahead { phrase, wanted } => {
                let holds = self.phrase(phrase, at).is_empty() != *wanted;
                holds.then(|| noting(Vec::new())).into_iter().collect()
            }
            Phrase::Mute(phrase) => {
                let mute = |found| Match { nodes: Some(Vec::new()), ..found };
                self.phrase(phrase, at).into_iter().map(mute).collect()
            }
            Phrase::Tag(tag, phrase) => {
                let wrap = |nodes: Vec<Node>| vec![Node::Tag(*tag, nodes.into())];
                let wrap = |found: Match| Match { nodes: found.nodes.map(wrap), ..found };
                self.phrase(phrase, at).into_iter().map(wrap).collect()
            }
        }
    }

    fn terminal(&mut self, phrase: &Linked, at: Point) -> Vec<Match> {
        let builtin = if let Phrase::Builtin(builtin) = phrase { Some(*builtin) } else { None };
        // Filler has its own punctuation, which must not part or join what stands around it.
        let reach = if builtin.is_some_and(|it| it.is_local()) { 1 } else { usize::MAX };
        let mut matches = Vec::new();
        for (at, mut skipped) in self.resumptions(at).take(reach) {
            if builtin.is_some_and(|it| it.passes_over()) {
                if at.token - self.origin >= self.filler.len() {
                    continue;
                }
                skipped |= 1 << (at.token - self.origin);
            }
            self.terminals.each(phrase, at, |end, node| {
                matches.push(Match { end, nodes: Some(node.into_iter().collect()), skipped });
            });
        }
        matches
    }

    /// Each match followed by each match of `phrase`.
    fn extend(&mut self, matches: &[Match], phrase: &'static Linked) -> Vec<Match> {
        let mut longer = Vec::new();
        for head in matches {
            for tail in self.phrase(phrase, head.end) {
                self.steps += longer.len() + head.nodes.as_ref().map_or(0, Vec::len);
                let nodes = head.nodes.as_ref().zip(tail.nodes);
                let nodes = nodes.map(|(head, tail)| [&head[..], &tail].concat());
                let skipped = head.skipped | tail.skipped;
                keep(&mut longer, Match { end: tail.end, nodes, skipped });
            }
        }
        longer
    }
}

/// Adds a match unless one as good is there already, and says whether it did. Of two that end
/// together and note the same, the better passes over less.
fn keep(matches: &mut Vec<Match>, mut found: Match) -> bool {
    let mut rivals = 0;
    for other in matches.iter_mut().filter(|other| other.end == found.end) {
        if other.nodes == found.nodes || other.nodes.is_none() {
            let is_better = found.skipped.count_ones() < other.skipped.count_ones();
            if is_better {
                other.skipped = found.skipped;
            }
            return is_better;
        }
        rivals += 1;
    }
    found.nodes.take_if(|_| rivals >= MAX_PARSES);
    matches.push(found);
    true
}
