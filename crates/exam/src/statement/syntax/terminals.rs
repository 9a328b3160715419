//! What a word, a sign or a builtin of the grammar matches at one point of the text.

use rustc_hash::FxHashMap;

use super::grammar::Linked;
use super::lexicon::{Lexicon, WordId};
use super::markup::{is_cyrillic, lookalike};
use super::matcher::Node;
use super::notation::{Builtin, Phrase};
use super::openings::Openings;
use super::signals::Signal;
use super::tokens::Token;

/// The most digits that a number may have.
const MAX_DIGITS: usize = 12;
/// A longer run of letters, in bytes, is not read apart.
const LONGEST_GLUED: usize = 3000;

const ADJECTIVE_ENDINGS: [&str; 11] =
    ["ый", "ий", "ой", "ая", "ую", "ые", "ие", "ых", "их", "ого", "ое"];
const ADVERB_ENDINGS: [&str; 5] = ["но", "ро", "ко", "ло", "во"];

/// A point between letters. It is inside a token where words are glued together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Point {
    pub token: usize,
    pub byte: usize,
}

impl Point {
    pub fn before(token: usize) -> Self {
        Self { token, byte: 0 }
    }

    fn next_token(self) -> Self {
        Self::before(self.token + 1)
    }
}

/// The words that can begin at a point, and where each ends.
struct Words {
    ends: Vec<(WordId, Point)>,
    openings: Openings,
}

pub(super) struct Terminals<'a> {
    lexicon: &'static Lexicon,
    tokens: &'a [Token],
    /// The first token that may not be taken.
    horizon: usize,
    words: FxHashMap<Point, Words>,
}

impl<'a> Terminals<'a> {
    pub fn new(lexicon: &'static Lexicon, tokens: &'a [Token]) -> Self {
        Self { lexicon, tokens, horizon: 0, words: FxHashMap::default() }
    }

    pub fn stop_at(&mut self, token: usize) {
        self.horizon = token.min(self.tokens.len() - 1);
    }

    pub fn openings(&mut self, at: Point) -> &Openings {
        &self.words(at).openings
    }

    /// Whether a token is a word of the grammar as it stands, or gives no signal. «Простое» must
    /// not pass for a misprint of the filler «просто».
    pub fn is_as_meant(&self, token: usize) -> bool {
        let token = &self.tokens[token];
        self.lexicon.knows(&token.text) || token.signal() == Signal::None
    }

    /// Reports each match with its end and what it notes.
    pub fn each(&mut self, phrase: &Linked, at: Point, mut found: impl FnMut(Point, Option<Node>)) {
        match phrase {
            Phrase::Builtin(builtin)
                if at.byte == 0 && is_in_gap(*builtin, &self.tokens[at.token]) =>
            {
                found(at, None)
            }
            _ if at.token >= self.horizon => {}
            Phrase::Word(id) => {
                let ends = self.words(at).ends.iter();
                ends.filter(|word| word.0 == *id).for_each(|word| found(word.1, None));
            }
            _ if at.byte > 0 => {}
            Phrase::Sign(sign) if self.tokens[at.token].text == *sign => {
                found(at.next_token(), None)
            }
            Phrase::Builtin(builtin) => {
                if let Some(node) = self.take(*builtin, &self.tokens[at.token]) {
                    found(at.next_token(), node);
                }
            }
            _ => {}
        }
    }

    fn words(&mut self, at: Point) -> &Words {
        let (lexicon, token) = (self.lexicon, &self.tokens[at.token]);
        self.words.entry(at).or_insert_with(|| {
            let rest = &token.text[at.byte..];
            let end = |length| match length == rest.len() {
                true => at.next_token(),
                false => Point { byte: at.byte + length, ..at },
            };
            let words = lexicon.opening(rest).filter(|_| rest.len() <= LONGEST_GLUED);
            let mut ends: Vec<_> = words.map(|(id, length)| (id, end(length))).collect();
            let mut openings = Openings::default();
            if at.byte == 0 {
                let cyrillic = single(token).and_then(lookalike);
                let cyrillic: String = cyrillic.into_iter().flat_map(char::to_lowercase).collect();
                let mistyped = lexicon.nearly(rest).into_iter().chain(lexicon.exactly(&cyrillic));
                ends.extend(mistyped.map(|id| (id, at.next_token())));
                if !rest.starts_with(is_cyrillic) || unknown(token).is_some() {
                    openings = Openings::NOT_RUSSIAN;
                }
            }
            let openings = ends.iter().fold(openings, |all, word| all.or(Openings::word(word.0)));
            Words { ends, openings }
        })
    }

    /// What a builtin notes of a token, if it takes it.
    fn take(&self, builtin: Builtin, token: &Token) -> Option<Option<Node>> {
        let text = token.text.as_str();
        let is_plain = || token.is_word() && token.signal() == Signal::None;
        let is_new = |endings: &[&str]| {
            let fits = endings.iter().any(|ending| text.ends_with(ending));
            fits && is_plain() && self.lexicon.is_stranger(text)
        };
        match builtin {
            Builtin::Number if text.len() <= MAX_DIGITS => {
                Some(Some(Node::Number(text.parse().ok()?)))
            }
            Builtin::Letter => Some(Some(Node::Letter(unknown(token)?))),
            Builtin::Label => {
                let label = single(token).filter(|label| matches!(label, '0'..='9' | 'а'..='з' | 'А'..='З' | 'a'..='h' | 'A'..='H'))?;
                Some(Some(Node::Letter(lookalike(label).unwrap_or(label))))
            }
            Builtin::Name => {
                let is_word = text.starts_with(is_cyrillic) && text.chars().count() > 1;
                (is_word && !self.lexicon.knows(text)).then(|| Some(Node::Word(text.into())))
            }
            Builtin::Any => Some(None),
            Builtin::Latin => (token.is_word() && text.is_ascii()).then_some(None),
            Builtin::Plain => is_plain().then_some(None),
            Builtin::Adjective => is_new(&ADJECTIVE_ENDINGS).then_some(None),
            Builtin::Adverb => is_new(&ADVERB_ENDINGS).then_some(None),
            _ => None,
        }
    }
}

fn is_in_gap(builtin: Builtin, next: &Token) -> bool {
    let gap = next.gap;
    match builtin {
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
        _ => false,
    }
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
