//! The notation of the phrase files.
//!
//! ```text
//! name = a b | c        a rule; it goes on over indented lines
//! куч~  доба-вь/вить    a word with any nominal ending, or with the listed ones
//! "≤"                   a sign
//! a? a* a+ (a b)        optional, repeated, grouped
//! &a !a                 a must, or must not, come next; nothing is consumed
//! {tag a b}             notes a `Tag` with whatever a and b note; a bare 2 notes that number
//! [a b]                 matches a and b, and notes nothing of them
//! NUMBER COMMA          a `Builtin`
//! ```

use winnow::Result;
use winnow::ascii::{dec_int, multispace0};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_till, take_while};

use super::openings::Openings;
use super::tag::Tag;

/// A phrase, with its words and rules given as `Word` and `Rule`.
#[derive(Debug)]
pub(super) enum Phrase<Word, Rule> {
    Word(Word),
    Rule(Rule),
    Sign(&'static str),
    Builtin(Builtin),
    Value(i64),
    Sequence(Vec<Self>),
    Choice(Vec<Self>),
    Repeat {
        phrase: Box<Self>,
        optional: bool,
        many: bool,
    },
    Ahead {
        phrase: Box<Self>,
        wanted: bool,
    },
    Tag(Tag, Box<Self>),
    Mute(Box<Self>),
    /// Not written, but added at load: the phrase cannot match unless one of these comes next.
    Guard(Box<Openings>, Box<Self>),
}

/// What a list of words cannot say.
#[derive(Clone, Copy, Debug)]
pub(super) enum Builtin {
    /// Digits; notes their value.
    Number,
    /// A letter that can name an unknown; notes it.
    Letter,
    /// A letter or digit that can mark an item of a list; notes it.
    Label,
    /// A word that may be a player's name; notes it.
    Name,
    /// Any token.
    Any,
    /// A word in Latin letters.
    Latin,
    /// A word that gives no signal of a rule. It is passed over, so only a tolerant match takes it.
    Plain,
    /// Such a word that is new to the grammar and ends like an adjective, or like an adverb.
    Adjective,
    Adverb,
    // The rest consume nothing, and ask about the gap or the token that comes next.
    Comma,
    Item,
    Line,
    Open,
    Close,
    Capital,
    /// No space.
    Tight,
    /// Any punctuation, a new line or a capital.
    Pause,
}

impl Builtin {
    pub fn consumes(self) -> bool {
        (self as u8) < Self::Comma as u8
    }

    pub fn passes_over(self) -> bool {
        matches!(self, Self::Plain | Self::Adjective | Self::Adverb)
    }

    /// Whether it is about the very next token, even if that is filler.
    pub fn is_local(self) -> bool {
        !matches!(self, Self::Number | Self::Letter | Self::Name)
    }
}

pub(super) type Written = Phrase<&'static str, &'static str>;

/// The rules of one file.
///
/// # Panics
/// If the file is malformed, which any test of the reader shows.
pub(super) fn rules(file: &'static str) -> Vec<(&'static str, Written)> {
    let rule = (preceded(blank, name), preceded((blank, '='), choice));
    let rules = terminated(repeat(0.., rule), blank).parse(file);
    rules.unwrap_or_else(|error| panic!("a phrase file is malformed:\n{error}"))
}

fn blank(input: &mut &'static str) -> Result<()> {
    let comments = repeat::<_, _, (), _, _>(0.., ('#', take_till(0.., '\n'), multispace0));
    (multispace0, comments).void().parse_next(input)
}

fn name(input: &mut &'static str) -> Result<&'static str> {
    take_while(1.., ('a'..='z', '_')).parse_next(input)
}

fn choice(input: &mut &'static str) -> Result<Written> {
    let sequence = repeat(0.., preceded(blank, repeated)).map(Phrase::Sequence);
    terminated(separated(1.., sequence, (blank, '|')), blank).map(Phrase::Choice).parse_next(input)
}

fn repeated(input: &mut &'static str) -> Result<Written> {
    let (phrase, count) = (atom, opt(one_of(['?', '*', '+']))).parse_next(input)?;
    Ok(match count {
        Some(count) => {
            Phrase::Repeat { phrase: Box::new(phrase), optional: count != '+', many: count != '?' }
        }
        None => phrase,
    })
}

fn atom(input: &mut &'static str) -> Result<Written> {
    let ahead = |(sign, phrase)| Phrase::Ahead { phrase: Box::new(phrase), wanted: sign == '&' };
    let tag = |(tag, phrase)| Phrase::Tag(tag, Box::new(phrase));
    alt((
        delimited('(', choice, ')'),
        delimited('{', (name.verify_map(Tag::named), choice), '}').map(tag),
        delimited('[', choice, ']').map(|phrase| Phrase::Mute(Box::new(phrase))),
        delimited('"', take_till(1.., '"'), '"').map(Phrase::Sign),
        (one_of(['&', '!']), atom).map(ahead),
        dec_int.map(Phrase::Value),
        take_while(1.., ('а'..='я', '~', '-', '/')).map(Phrase::Word),
        take_while(1.., 'A'..='Z').verify_map(builtin).map(Phrase::Builtin),
        terminated(name, not(" =")).map(Phrase::Rule),
    ))
    .parse_next(input)
}

fn builtin(name: &str) -> Option<Builtin> {
    Some(match name {
        "NUMBER" => Builtin::Number,
        "LETTER" => Builtin::Letter,
        "LABEL" => Builtin::Label,
        "NAME" => Builtin::Name,
        "ANY" => Builtin::Any,
        "LATIN" => Builtin::Latin,
        "PLAIN" => Builtin::Plain,
        "ADJECTIVE" => Builtin::Adjective,
        "ADVERB" => Builtin::Adverb,
        "COMMA" => Builtin::Comma,
        "ITEM" => Builtin::Item,
        "LINE" => Builtin::Line,
        "OPEN" => Builtin::Open,
        "CLOSE" => Builtin::Close,
        "CAPITAL" => Builtin::Capital,
        "TIGHT" => Builtin::Tight,
        "PAUSE" => Builtin::Pause,
        _ => return None,
    })
}
