//! Cuts a statement into words, numbers and signs. Authors punctuate as they please, so most marks
//! are not tokens: they describe the gap before the next token, and a phrase asks about that gap
//! only where it matters.

use super::markup::{self, Sourced, is_cyrillic};

/// A word, a number or a sign.
#[derive(Debug)]
pub(in crate::statement) struct Token {
    /// In lower case. The end of a sentence is `.`, and the end of the text is empty.
    pub text: String,
    /// Where it begins in the statement.
    pub offset: usize,
    pub capital: bool,
    pub(super) gap: Gap,
}

/// The punctuation before a token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub space: bool,
    pub comma: bool,
    /// What parts the items of a list: a semicolon, colon, dash, bullet or minor full stop.
    pub item: bool,
    pub line: bool,
    pub open: bool,
    pub close: bool,
    pub quote: bool,
}

impl Token {
    pub fn is_stop(&self) -> bool {
        self.text == "."
    }

    pub fn starts_line(&self) -> bool {
        self.gap.line
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }
}

/// The tokens of a statement, and an empty one after them.
pub(in crate::statement) fn tokenize(statement: &str) -> Vec<Token> {
    let text = markup::plain(statement);
    let mut tokens: Vec<Token> = Vec::new();
    let mut gap = Gap { line: true, ..Gap::default() };
    let mut index = 0;
    while let Some(&(first, offset)) = text.get(index) {
        let before = index.checked_sub(1).map_or('\n', |index| text[index].0);
        let (spelled, length) = if first.is_alphanumeric() && first != '³' {
            word_or_number(&text[index..])
        } else if first == '?' && is_lost_sign(&tokens, before, &text[index + 1..]) {
            ("?".to_owned(), 1)
        } else {
            (sign(before, first, &text[index + 1..], &mut gap), 1)
        };
        index += length;
        let repeats_stop = spelled == "." && tokens.last().is_none_or(Token::is_stop);
        if !spelled.is_empty() && !repeats_stop && !is_doubled(tokens.last(), &spelled, gap) {
            let gap = std::mem::take(&mut gap);
            tokens.push(Token { text: spelled, offset, capital: first.is_uppercase(), gap });
        }
    }
    gap.line = true;
    tokens.push(Token { text: String::new(), offset: statement.len(), capital: false, gap });
    tokens
}

/// Whether a question mark stands for a «≤» or «≥» that an encoding lacked.
fn is_lost_sign(tokens: &[Token], before: char, rest: &[Sourced]) -> bool {
    let next = rest.iter().map(|next| next.0).find(|&next| next != ' ').unwrap_or('\n');
    let is_spaced_evenly = before.is_whitespace() == rest.first().is_some_and(|it| it.0 == ' ');
    match tokens {
        [.., number] if number.text.parse::<u64>().is_ok() => next.is_ascii_alphabetic(),
        // «…значение S? 20. Найдите» asks a question.
        [.., earlier, letter] if letter.is_word() && letter.text.len() == 1 => {
            next.is_ascii_digit() && (is_spaced_evenly || earlier.text == "?")
        }
        _ => false,
    }
}

/// Whether a word was typed twice, as in «в в куче». A second «не» may be meant.
fn is_doubled(previous: Option<&Token>, word: &str, gap: Gap) -> bool {
    let is_repeat = previous.is_some_and(|previous| previous.text == word);
    // A formula is often copied twice: as it is drawn, and as it was typed.
    let is_formula = word == "s" && gap == Gap { space: true, line: gap.line, ..Gap::default() };
    let is_slip = word.starts_with(is_cyrillic) && gap == Gap { space: true, ..Gap::default() };
    is_repeat && word != "не" && (is_slip || is_formula)
}

/// The token at the start of `text`, and how many characters it takes.
fn word_or_number(text: &[Sourced]) -> (String, usize) {
    let at = |index: usize| text.get(index).map_or('\0', |next| next.0);
    let first = at(0);
    let mut spelled: String = first.to_lowercase().collect();
    let mut length = 1;
    loop {
        let (last, next) = (at(length - 1), at(length));
        let same_kind = is_cyrillic(first) == is_cyrillic(next)
            && first.is_ascii_digit() == next.is_ascii_digit()
            && next.is_alphanumeric()
            && next != '³';
        if same_kind && !(last.is_lowercase() && next.is_uppercase()) {
            spelled.extend(next.to_lowercase());
            length += 1;
        } else if is_cyrillic(first) && next == '-' {
            // Joining is safe even where the hyphen belongs, because glued words are read apart.
            let blanks = (length + 1..).take_while(|&index| at(index).is_whitespace()).count();
            let resumed = at(length + 1 + blanks);
            if !is_cyrillic(resumed) || resumed.is_uppercase() != last.is_uppercase() {
                break;
            }
            length += 1 + blanks;
        } else if first.is_ascii_digit() && is_thousands_group(&text[length..]) {
            length += 1;
        } else {
            break;
        }
    }
    (spelled, length)
}

/// Only a group with a leading zero, as in «10 000», cannot be a number of its own.
fn is_thousands_group(text: &[Sourced]) -> bool {
    matches!(text, [(space, _), ('0', _), rest @ ..]
        if space.is_whitespace() && rest.iter().take_while(|c| c.0.is_ascii_digit()).count() == 2)
}

/// Whether a mark such as «б)» comes next.
fn opens_item(rest: &[Sourced]) -> bool {
    rest.iter().map(|next| next.0).skip_while(|next| next.is_whitespace()).nth(1) == Some(')')
}

/// Whether a number or an unknown comes next, and not a quoted line or its item «1.».
fn is_limit(rest: &[Sourced]) -> bool {
    let text: String = rest.iter().take(12).map(|next| next.0).collect();
    let text = text.trim_start();
    let marks_item = text.get(1..).is_some_and(|it| it.starts_with(". ") || it.starts_with(") "));
    text.starts_with(|first: char| first.is_ascii_digit() || first == 'S') && !marks_item
}

/// Whether the text after a star is the rest of a move such as «*2», and not Markdown.
fn is_factor(rest: &[Sourced]) -> bool {
    let digits = rest.iter().take_while(|next| next.0.is_ascii_digit()).count();
    let following: String = rest[digits..].iter().take(4).map(|next| next.0).collect();
    let ends = following.starts_with([',', ';', ')', '.', '\n', '»']) || following == " или";
    digits > 0 && (ends || following.is_empty())
}

/// The token that a mark makes, or nothing if it only adds to the gap.
fn sign(before: char, mark: char, rest: &[Sourced], gap: &mut Gap) -> String {
    let after = rest.first().map_or('\n', |next| next.0);
    let next = rest.iter().map(|next| next.0).find(|next| !next.is_whitespace()).unwrap_or('\0');
    let between_digits = before.is_ascii_digit() && after.is_ascii_digit();
    match mark {
        '\n' => (gap.line, gap.space) = (true, true),
        ',' => gap.comma = true,
        '.' if between_digits => gap.comma = true,
        // A dash or a bullet that an encoding lacked.
        '?' if gap.line || gap.item => gap.item = true,
        '.' | '?' | '!' if is_cyrillic(next) && next.is_lowercase() && !opens_item(rest) => {
            gap.item = true
        }
        '.' | '?' | '!' => return ".".to_owned(),
        '-' | '–' if between_digits => return "-".to_owned(),
        '-' if after.is_ascii_digit() && !gap.line && !before.is_alphabetic() => {
            return "-".to_owned();
        }
        '*' | '·' | '×' if before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric() => {
            return "×".to_owned();
        }
        '*' if is_factor(rest) => return "×".to_owned(),
        // The Symbol font has «≥» where Latin-1 has «³», but «2³» is a power.
        '³' if before.is_whitespace() || before.is_alphabetic() && next.is_ascii_digit() => {
            return "≥".to_owned();
        }
        // Markdown's quotation.
        '>' if gap.line && (before == '\n' || before == '>') && !is_limit(rest) => {}
        '*' if !after.is_whitespace() || !before.is_whitespace() => {}
        ';' | ':' | '-' | '–' | '*' | '•' | '·' | '|' => gap.item = true,
        // Bullets and pictures, but for the signs of arithmetic and the square of a blank.
        '\u{25a2}'..='\u{2715}'
        | '\u{2717}'..='\u{2794}'
        | '\u{2798}'..='\u{27bf}'
        | '■'
        | '\u{1f300}'..='\u{1faff}' => gap.item = true,
        '(' | '[' => gap.open = true,
        ')' | ']' => gap.close = true,
        '«' | '»' | '"' | '“' | '”' | '„' | '\'' => gap.quote = true,
        _ if mark.is_whitespace() => gap.space = true,
        _ => return mark.to_string(),
    }
    String::new()
}
