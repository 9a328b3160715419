//! Lines that a page adds to a statement: page numbers, footers, watermarks and a solver's program.
//! They may stand in the middle of a sentence, so they are blanked before it is parsed.

use std::ops::Range;

use super::syntax::{List, Signal, Token, tokenize};
use super::{Passed, PassedOver, Quote};

/// Any more stay in the text, which is then hardly a statement.
const MOST_LINES: usize = 300;
/// A longer line, in tokens, is prose.
const LONGEST_FOOTER: usize = 30;
/// A line with more Latin words may be a rule in another language.
const MOST_LATIN_WORDS: usize = 4;
const PROGRAM_OPENINGS: [&str; 8] =
    ["def ", "from ", "import ", "print(", "for ", "@lru_cache", "@cache", "#include"];

/// A line, or the lines of a program, that may be no part of the statement.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub span: Range<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It names a page, a site or an owner, and nothing of the game.
    Footer,
    Program,
    /// It opens with a number, which may be a page's or belong to the sentence around it.
    Numbered,
    /// It has no signal at all, but may hold a name or the tail of a sentence.
    Bare,
}

pub(super) fn find(text: &str) -> Vec<Line> {
    let mut found: Vec<Line> = Vec::new();
    let (mut end, mut in_program) = (0, false);
    let lines = text.split_inclusive(['\n', '\r', '\u{c}']).filter_map(|line| {
        end += line.len();
        let start = end - line.trim_start().len();
        (start < end).then(|| (start..start + line.trim().len(), line, tokenize(line)))
    });
    let lines: Vec<_> = lines.collect();
    for (index, (span, line, tokens)) in lines.iter().enumerate() {
        let opens_program = PROGRAM_OPENINGS.iter().any(|word| line.trim_start().starts_with(word));
        let is_open = in_program;
        in_program =
            (is_open || opens_program && line.contains(['(', '*', '_', '<'])) && is_code(line);
        let follows_footer = found
            .last()
            .is_some_and(|last| last.kind == Kind::Footer && last.span == lines[index - 1].0);
        let words = &tokens[..tokens.len() - 1];
        let kind = if in_program { Some(Kind::Program) } else { kind(line, words, follows_footer) };
        let neighbours = [index.wrapping_sub(1), index + 1].map(|at| lines.get(at));
        let [before, after] = neighbours.map(|line| line.map_or(&[][..], |line| &line.2));
        match (kind, found.last_mut()) {
            (Some(Kind::Program), Some(program)) if is_open => program.span.end = span.end,
            (Some(Kind::Numbered), _) if is_heading(words, before, after) => {}
            (Some(Kind::Numbered), _) if is_in_key(&lines, index) => {}
            (Some(kind), _) => found.push(Line { span: span.clone(), kind }),
            (None, _) => {}
        }
    }
    found.truncate(MOST_LINES);
    found
}

/// The text with spaces for these lines, so that every other byte keeps its place.
pub(super) fn blank(text: &str, lines: &[&Line]) -> (String, Vec<PassedOver>) {
    let mut blanked = text.to_owned();
    let mut passed_over = Vec::new();
    for Line { span, kind } in lines {
        let blank = |byte: u8| if byte == b'\n' || byte == b'\r' { char::from(byte) } else { ' ' };
        blanked
            .replace_range(span.clone(), &String::from_iter(text[span.clone()].bytes().map(blank)));
        let kind = if *kind == Kind::Program { Passed::Solution } else { Passed::Furniture };
        passed_over.push(PassedOver { kind, quote: Quote::new(text, span.clone()) });
    }
    (blanked, passed_over)
}

/// Russian may stand only in a program's strings and trailing or indented comments.
fn is_code(line: &str) -> bool {
    let code = line.split(['#', '"', '\'']).next().filter(|code| !code.is_empty());
    code.unwrap_or(line).is_ascii()
}

fn kind(line: &str, tokens: &[Token], follows_footer: bool) -> Option<Kind> {
    let words = || tokens.iter().filter(|token| token.is_word());
    let opens_with_digits = tokens.first()?.signal() == Signal::Digits;
    if is_page_number(line, tokens) {
        return Some(Kind::Numbered);
    }
    if tokens.len() > LONGEST_FOOTER
        || words().filter(|it| it.text.is_ascii()).count() > MOST_LATIN_WORDS
    {
        return None;
    }
    // A converter's mark or a rule across the page, such as «&%end_page&%» or «=====».
    let is_symbol = |token: &Token| {
        token.text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && (token.text.len() == 1 || !token.is_word())
    };
    if line.is_ascii()
        && line.trim().len() > 4
        && !tokens.iter().any(is_symbol)
        && line.contains(['%', '=', '&', '<'])
    {
        return Some(Kind::Footer);
    }
    let mut strongest = Signal::None;
    for token in tokens {
        // The hyphen of «2024-2025» is a token, and so is the "t" of "t.me".
        let is_spelling = token.text == "-" || line[token.offset..].starts_with("t.me");
        strongest = strongest.max(if is_spelling { Signal::None } else { token.signal() });
        if strongest == Signal::Game {
            return None;
        }
    }
    let cues = tokens.iter().filter(|token| token.is_in(List::Footer)).count();
    // A notice may wrap onto a second line.
    let is_notice = cues + usize::from(follows_footer && cues > 0) > 1
        || tokens.iter().any(|token| token.is_in(List::Notice));
    let names_scene = words().any(|it| it.signal() == Signal::Scene && it.text != "игр");
    if !names_scene && (is_notice || cues > 0 && strongest < Signal::Logic) {
        return Some(if opens_with_digits { Kind::Numbered } else { Kind::Footer });
    }
    (strongest == Signal::None && words().next().is_some()).then_some(Kind::Bare)
}

/// «7», «– 7 –», «7 / 12» or «7 из 12»; «7.» and «7)» mark an item or end a sentence.
fn is_page_number(line: &str, tokens: &[Token]) -> bool {
    let is_digits = |token: &Token| token.signal() == Signal::Digits;
    !line.contains([')', ',', ';'])
        && match tokens {
            [page] => is_digits(page),
            [page, of, last] => {
                is_digits(page) && ["/", "из"].contains(&&*of.text) && is_digits(last)
            }
            _ => false,
        }
}

/// A paper prints a task's number in the margin, between two sentences.
fn is_heading(tokens: &[Token], before: &[Token], after: &[Token]) -> bool {
    let ends_sentence = |last: &Token| last.is_stop() || ["ответ", "□"].contains(&&*last.text);
    matches!(tokens, [number] if ["19", "20", "21"].contains(&&*number.text))
        && before.iter().rev().nth(1).is_none_or(ends_sentence)
        && after.first().is_some_and(|next| next.capital)
}

/// Whether a line is one of three or more under «Ответ» that hold only numbers: a key for each task.
fn is_in_key(lines: &[(Range<usize>, &str, Vec<Token>)], index: usize) -> bool {
    let is_numbers = |line: &&(_, _, Vec<Token>)| !line.2.iter().any(Token::is_word);
    let above = lines[..index].iter().rev().take(3).take_while(is_numbers).count();
    let below = lines[index..].iter().take(3).take_while(is_numbers).count();
    let heading = lines[..index - above].last();
    above + below >= 3 && heading.is_some_and(|line| line.2[0].text.starts_with("ответ"))
}
