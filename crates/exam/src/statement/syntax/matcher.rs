//! Finds every way in which a rule matches the tokens. Keeping them all, not the first, is what
//! lets the reader notice that a sentence has two meanings.

use std::rc::Rc;

use super::grammar::{Grammar, Linked, RuleId};
use super::lexicon::WordId;
use super::markup::{is_cyrillic, lookalike};
use super::notation::{Builtin, Phrase};
use super::tag::Tag;
use super::tokens::Token;

/// The most bytes that the tokens of one sentence may have: about 1500 letters.
const MAX_SENTENCE: usize = 3000;
/// The work allowed for one statement, in steps. Three tasks take under a hundredth of it.
const MAX_STEPS: usize = 50_000_000;
/// The most digits that a number may have.
const MAX_DIGITS: usize = 12;
/// A stretch of text with more parses than this is ambiguous without further ado.
const MAX_PARSES: usize = 12;
/// No form of a word is longer, in letters.
const LONGEST_FORM: usize = 24;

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
}

/// A point between letters. It is inside a token where words are glued together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    token: usize,
    byte: usize,
}

type Match = (Point, Option<Vec<Node>>);

pub(in crate::statement) struct Matcher<'a> {
    grammar: &'static Grammar,
    tokens: &'a [Token],
    /// The first token that the present sentence may not take.
    horizon: usize,
    /// How many bytes the tokens before each token have.
    bytes_before: Vec<usize>,
    /// The same for the token that begins the present sentence.
    origin: usize,
    /// By byte from the origin.
    memos: Vec<Memo>,
    steps: usize,
}

/// What is known to begin at one point.
#[derive(Default)]
struct Memo {
    words: Option<Vec<(WordId, Point)>>,
    /// By rule.
    matches: Vec<Option<Vec<Match>>>,
}

impl<'a> Matcher<'a> {
    pub fn new(grammar: &'static Grammar, tokens: &'a [Token]) -> Self {
        let lengths = tokens.iter().map(|token| token.text.len());
        let running = |total: &mut usize, length| Some(std::mem::replace(total, *total + length));
        let bytes_before = lengths.scan(0, running).collect();
        Self { grammar, tokens, horizon: 0, bytes_before, origin: 0, memos: Vec::new(), steps: 0 }
    }

    /// The matches of the named rule from a token on.
    pub fn parses(&mut self, rule: &str, token: usize) -> Vec<Parse> {
        self.origin = self.bytes_before[token];
        self.horizon =
            self.bytes_before.partition_point(|&at| at <= self.origin + MAX_SENTENCE) - 1;
        self.memos.clear();
        let matches = self.rule(self.grammar.ids[rule], Point { token, byte: 0 });
        let is_complete = self.steps <= MAX_STEPS;
        let whole = matches.into_iter().filter(|(end, _)| end.byte == 0 && is_complete);
        whole.map(|(end, nodes)| Parse { end: end.token, nodes }).collect()
    }

    fn rule(&mut self, id: RuleId, at: Point) -> Vec<Match> {
        let rules = &self.grammar.rules;
        if let Some(Some(known)) = self.memo(at).matches.get(id) {
            return known.clone();
        }
        let matches = self.phrase(&rules[id], at);
        let known = &mut self.memo(at).matches;
        known.resize(rules.len(), None);
        known[id] = Some(matches.clone());
        matches
    }

    fn memo(&mut self, at: Point) -> &mut Memo {
        let index = self.bytes_before[at.token] + at.byte - self.origin;
        if index >= self.memos.len() {
            self.memos.resize_with(index + 1, Memo::default);
        }
        &mut self.memos[index]
    }

    fn phrase(&mut self, phrase: &'static Linked, at: Point) -> Vec<Match> {
        let silent = |end| (end, Some(Vec::new()));
        self.steps += 1;
        match phrase {
            _ if self.steps > MAX_STEPS => Vec::new(),
            Phrase::Word(id) => {
                self.words(at).iter().filter(|word| word.0 == *id).map(|w| silent(w.1)).collect()
            }
            Phrase::Rule(id) => self.rule(*id, at),
            Phrase::Sign(sign) => {
                let token = self.token(at).filter(|token| token.text == *sign);
                token.map(|_| silent(after(at))).into_iter().collect()
            }
            Phrase::Builtin(builtin) => self.builtin(*builtin, at).into_iter().collect(),
            Phrase::Value(value) => vec![(at, Some(vec![Node::Number(*value)]))],
            Phrase::Sequence(parts) => {
                let extend = |matches: Vec<_>, part| {
                    Some(self.extend(&matches, part)).filter(|longer| !longer.is_empty())
                };
                parts.iter().try_fold(vec![silent(at)], extend).unwrap_or_default()
            }
            Phrase::Choice(options) => {
                let mut all = Vec::new();
                for found in options.iter().flat_map(|option| self.phrase(option, at)) {
                    keep(&mut all, found);
                }
                all
            }
            Phrase::Repeat { phrase, optional, many } => {
                let mut all = if *optional { vec![silent(at)] } else { Vec::new() };
                let mut newest = self.phrase(phrase, at);
                while !newest.is_empty() {
                    newest.retain(|found| keep(&mut all, found.clone()));
                    newest = if *many { self.extend(&newest, phrase) } else { Vec::new() };
                }
                all
            }
            Phrase::Ahead { phrase, wanted } => {
                let holds = self.phrase(phrase, at).is_empty() != *wanted;
                holds.then(|| silent(at)).into_iter().collect()
            }
            Phrase::Mute(phrase) => {
                self.phrase(phrase, at).into_iter().map(|m| silent(m.0)).collect()
            }
            Phrase::Tag(tag, phrase) => {
                let wrap = |nodes: Vec<Node>| vec![Node::Tag(*tag, nodes.into())];
                self.phrase(phrase, at).into_iter().map(|(end, n)| (end, n.map(wrap))).collect()
            }
        }
    }

    /// Each match followed by each match of `phrase`.
    fn extend(&mut self, matches: &[Match], phrase: &'static Linked) -> Vec<Match> {
        let mut longer = Vec::new();
        for (middle, head) in matches {
            for (end, tail) in self.phrase(phrase, *middle) {
                self.steps += longer.len() + head.as_ref().map_or(0, Vec::len);
                let nodes = head.as_ref().zip(tail).map(|(head, tail)| [&head[..], &tail].concat());
                keep(&mut longer, (end, nodes));
            }
        }
        longer
    }

    /// The token that begins at a point.
    fn token(&self, at: Point) -> Option<&'a Token> {
        (at.byte == 0 && at.token < self.horizon).then(|| &self.tokens[at.token])
    }

    /// The words that can begin at a point, and where each ends.
    fn words(&mut self, at: Point) -> &[(WordId, Point)] {
        if at.token >= self.horizon {
            return &[];
        }
        let (lexicon, token) = (&self.grammar.lexicon, &self.tokens[at.token]);
        self.memo(at).words.get_or_insert_with(|| {
            let rest = &token.text[at.byte..];
            let mut whole = lexicon.exactly(rest).to_vec();
            if at.byte == 0 {
                whole.extend(lexicon.nearly(rest));
                let cyrillic = single(token).and_then(lookalike);
                let cyrillic: String = cyrillic.into_iter().flat_map(char::to_lowercase).collect();
                whole.extend(lexicon.exactly(&cyrillic));
            }
            let mut words: Vec<_> = whole.into_iter().map(|id| (id, after(at))).collect();
            for (length, _) in rest.char_indices().skip(1).take(LONGEST_FORM) {
                let end = Point { byte: at.byte + length, ..at };
                words.extend(lexicon.exactly(&rest[..length]).iter().map(|&id| (id, end)));
            }
            words
        })
    }

    fn builtin(&self, builtin: Builtin, at: Point) -> Option<Match> {
        let take = |node: Option<Node>| Some((after(at), Some(node.into_iter().collect())));
        let next = &self.tokens[at.token];
        let gap = next.gap;
        let holds = match builtin {
            Builtin::Number => {
                let digits = self.token(at).filter(|token| token.text.len() <= MAX_DIGITS)?;
                return take(Some(Node::Number(digits.text.parse().ok()?)));
            }
            Builtin::Letter => return take(Some(Node::Letter(unknown(self.token(at)?)?))),
            Builtin::Label => {
                let label = single(self.token(at)?).filter(|label| label.is_alphanumeric())?;
                return take(Some(Node::Letter(lookalike(label).unwrap_or(label))));
            }
            Builtin::Name => {
                let is_name = |word: &&Token| {
                    word.text.starts_with(is_cyrillic)
                        && word.text.chars().count() > 2
                        && self.grammar.lexicon.exactly(&word.text).is_empty()
                };
                let name = self.token(at).filter(is_name)?;
                return take(Some(Node::Word(name.text.as_str().into())));
            }
            Builtin::Any => return self.token(at).and_then(|_| take(None)),
            Builtin::Latin => {
                let is_latin = |word: &&Token| word.is_word() && word.text.is_ascii();
                return self.token(at).filter(is_latin).and_then(|_| take(None));
            }
            Builtin::Comma => gap.comma,
            Builtin::Item => gap.item,
            Builtin::Line => gap.line,
            Builtin::Open => gap.open,
            Builtin::Close => gap.close,
            Builtin::Capital => next.capital,
            Builtin::Tight => !gap.space,
            Builtin::Pause => {
                gap.comma || gap.item || gap.line || gap.open || gap.close || next.capital
            }
        };
        (holds && at.byte == 0).then(|| (at, Some(Vec::new())))
    }
}

fn after(at: Point) -> Point {
    Point { token: at.token + 1, byte: 0 }
}

/// The only character of a token, in its own case.
fn single(token: &Token) -> Option<char> {
    let only: char = token.text.parse().ok()?;
    if token.capital { only.to_uppercase().next() } else { Some(only) }
}

fn unknown(token: &Token) -> Option<char> {
    match single(token)? {
        'К' => Some('K'),
        'М' => Some('M'),
        'Х' => Some('X'),
        letter => letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase()),
    }
}

/// Adds a match unless it is there already, and says whether it did.
fn keep(matches: &mut Vec<Match>, (end, nodes): Match) -> bool {
    let rivals = || matches.iter().filter(|other| other.0 == end);
    if rivals().any(|other| other.1 == nodes || other.1.is_none()) {
        return false;
    }
    let nodes = nodes.filter(|_| rivals().count() < MAX_PARSES);
    matches.push((end, nodes));
    true
}
