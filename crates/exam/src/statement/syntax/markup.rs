//! Strips what copying adds to a statement: invisible characters, Markdown, LaTeX and HTML.

/// A character of the plain text, and the offset in the source of what it came from.
pub(super) type Sourced = (char, usize);

/// Stands for a line to write the answer on.
const BLANK: &str = "□";

/// A longer spelling comes before its own prefix.
#[rustfmt::skip]
const SPELLINGS: &[(&str, &str)] = &[
    ("\\leqslant", "≤"), ("\\leq", "≤"), ("\\left", ""), ("\\le", "≤"), ("\\lt", "<"),
    ("\\geqslant", "≥"), ("\\geq", "≥"), ("\\ge", "≥"), ("\\gt", ">"), ("\\right", ""),
    ("\\cdot", "×"), ("\\times", "×"), ("\\textbf", ""), ("\\textit", ""), ("\\text", ""),
    ("\\mathit", ""), ("\\mathrm", ""), ("\\mathbf", ""), ("\\emph", ""), ("\\quad", " "),
    ("\\ ", " "), ("\\!", ""), ("\\displaystyle", ""), ("\\dots", "…"), ("\\ldots", "…"),
    ("\\item", "•"), ("\\begin{itemize}", ""), ("\\end{itemize}", ""),
    ("\\(", " "), ("\\)", " "), ("\\[", " "), ("\\]", " "), ("\\,", " "), ("\\;", " "),
    ("\\\\", "\n"), ("\\", ""), ("$", " "), ("{", ""), ("}", ""), ("`", ""),
    ("&nbsp;", " "), ("&shy;", ""), ("&le;", "≤"), ("&ge;", "≥"), ("&lt;", "<"), ("&gt;", ">"),
    ("&quot;", "\""), ("&thinsp;", " "), ("&#8804;", "≤"), ("&#8805;", "≥"), ("!=", "≠"),
    ("&ndash;", "–"), ("&mdash;", "–"), ("&minus;", "-"),
    ("&#8211;", "–"), ("&#8212;", "–"), ("&#160;", " "), ("&laquo;", "«"), ("&raquo;", "»"),
    ("<=", "≤"), ("=<", "≤"), (">=", "≥"), ("⩽", "≤"), ("≦", "≤"), ("⩾", "≥"), ("≧", "≥"),
    // The Symbol font has «≤» where Latin-1 has «£». Word puts its signs in the private use area.
    ("£", "≤"), ("Ј", "≤"), ("\u{f03c}", "<"), ("\u{f03e}", ">"), ("\u{f0a7}", "•"), ("\u{f0be}", "–"),
    ("\u{f0a3}", "≤"), ("\u{f0b3}", "≥"), ("\u{f02d}", "–"), ("\u{f0b7}", "•"),
    ("// ", ""), ("**", ""), ("~~", "~"), ("~", " "), ("##", ""), ("# ", ""), ("#", "№"),
    ("\r\n", "\n"), ("\r", "\n"), ("\u{c}", "\n"), ("\u{2028}", "\n"), ("\u{2029}", "\n"),
    ("\u{ad}\r\n", ""), ("\u{ad}\n", ""), ("\u{ad}", ""), ("\u{200b}", ""), ("\u{200c}", ""),
    ("\u{200d}", ""), ("\u{200e}", ""), ("\u{2060}", ""), ("\u{feff}", ""), ("\u{301}", ""),
    ("\u{fe0f}", ""),
    ("и\u{306}", "й"), ("е\u{308}", "е"), ("ё", "е"), ("Ё", "Е"),
    ("\u{2010}", "-"), ("\u{2011}", "-"), ("−", "-"), ("—", "–"), ("‒", "–"), ("―", "–"),
];

/// The text without markup, with one spelling for each sign.
pub(super) fn plain(text: &str) -> Vec<Sourced> {
    let mut plain = Vec::new();
    let mut offset = 0;
    while let Some(next) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let is_plain_letter = is_cyrillic(next) && !matches!(next, 'и' | 'е');
        match if is_plain_letter { None } else { respell(rest) } {
            Some((length, spelling)) => {
                plain.extend(spelling.chars().map(|c| (c, offset)));
                offset += length;
            }
            None => {
                plain.push((upright(next), offset));
                offset += next.len_utf8();
            }
        }
    }
    restore_cyrillic(&mut plain);
    plain
}

/// The length of the markup that opens `text`, and what it stands for.
fn respell(text: &str) -> Option<(usize, &'static str)> {
    match text.len() - text.trim_start_matches('_').len() {
        0 => web_address(text).or_else(|| picture(text)).or_else(|| html_tag(text)).or_else(|| {
            let (markup, plain) = SPELLINGS.iter().find(|(markup, _)| text.starts_with(markup))?;
            Some((markup.len(), *plain))
        }),
        underscores @ (1 | 2) => Some((underscores, "")),
        underscores => Some((underscores, BLANK)),
    }
}

fn web_address(text: &str) -> Option<(usize, &'static str)> {
    let is_address = ["http://", "https://", "www."].iter().any(|start| text.starts_with(start));
    let is_past = |next: char| !next.is_ascii_graphic() || next == ')';
    is_address.then(|| (text.find(is_past).unwrap_or(text.len()), " "))
}

/// Markdown's picture leaves its caption, which is judged like any other text.
fn picture(text: &str) -> Option<(usize, &'static str)> {
    if text.starts_with("![") {
        return Some((1, ""));
    }
    let target = text.strip_prefix("](")?;
    let length = target.find(|next: char| !next.is_ascii_graphic() || next == ')')?;
    target[length..].starts_with(')').then_some((length + 3, "]"))
}

/// Tags that change the meaning, such as `<sup>` and `<s>`, are left to be refused.
fn html_tag(text: &str) -> Option<(usize, &'static str)> {
    let inside = text.strip_prefix('<')?;
    let inside = &inside[..inside.find(['<', '>'])?];
    let plain = match inside.trim_matches('/').split(' ').next()? {
        "br" | "p" | "div" => "\n",
        "li" if !inside.starts_with('/') => "•",
        "a" | "b" | "i" | "u" | "em" | "strong" | "span" | "font" | "nobr" | "li" | "ul" | "ol" => {
            ""
        }
        _ => return None,
    };
    let length = inside.len() + 1;
    text[length..].starts_with('>').then_some((length + 1, plain))
}

/// The ASCII capital for a bold or italic letter of a formula.
fn upright(letter: char) -> char {
    match u32::from(letter) {
        code @ 0x1d400..0x1d49c => char::from(b'A' + ((code - 0x1d400) % 26) as u8),
        _ => letter,
    }
}

pub(super) fn is_cyrillic(letter: char) -> bool {
    ('А'..='я').contains(&letter)
}

/// The Cyrillic letter that looks the same as this Latin one.
pub(super) fn lookalike(latin: char) -> Option<char> {
    let index = "aceopxyABCEHKMOPTX".find(latin)?;
    "асеорхуАВСЕНКМОРТХ".chars().nth(index)
}

/// Replaces Latin letters typed inside Russian words. A capital after a letter is left alone: it
/// is an unknown that lost its spaces.
fn restore_cyrillic(text: &mut [Sourced]) {
    for index in 0..text.len() {
        let letter = text[index].0;
        let before = index.checked_sub(1).map_or(' ', |index| text[index].0);
        let after = text[index + 1..]
            .iter()
            .take(3)
            .map(|next| next.0)
            .find(|&next| next.is_uppercase() || lookalike(next).is_none());
        let starts_word = after.is_some_and(|next| is_cyrillic(next) && next.is_lowercase());
        let is_inside = if letter.is_uppercase() {
            starts_word && !before.is_alphanumeric()
        } else {
            starts_word || is_cyrillic(before)
        };
        if is_inside && let Some(cyrillic) = lookalike(letter) {
            text[index].0 = cyrillic;
        }
    }
}
