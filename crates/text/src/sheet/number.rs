//! Numbers as people and spreadsheets write them: `1 234,5 ₽`, `($1,000.50)`, `1,5E-2`.

use crate::escape::excerpt;

/// What separates the whole part of a number from its decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

/// Why a text is not one definite number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum NumberError {
    #[error("a number is missing")]
    Empty,
    #[error("`{0}` is not a number")]
    Malformed(String),
    #[error("`{0}` is not a whole number in the allowed range, written out in full")]
    NotACount(String),
    #[error(
        "`{text}` is ambiguous: it could be {whole} or {decimal}; \
         write {whole} for the one or {decimal}0 for the other"
    )]
    Ambiguous { text: String, whole: String, decimal: String },
}

const CURRENCY_SIGNS: [char; 10] = ['$', '€', '£', '¥', '₽', '₴', '₸', '₹', '₩', '¤'];
const CURRENCY_NAMES: [&str; 10] =
    ["руб.", "руб", "р.", "р", "RUB", "USD", "EUR", "GBP", "CHF", "US"];
const GROUP_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

impl DecimalMark {
    /// The mark that a text must be using, if it is a number with only one reading.
    pub fn shown_by(text: &str) -> Option<Self> {
        if !text.contains(['.', ',']) {
            return None;
        }
        match (read(text, Self::Point), read(text, Self::Comma)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        }
    }
}

/// Rewrites a number in plain notation: `-1234.5`, `1.5e-2` or `1/3`. `mark` settles a text such
/// as `1,234`, which without it is an error.
pub fn plain_number(text: &str, mark: Option<DecimalMark>) -> Result<String, NumberError> {
    if is_digits(text) {
        return Ok(text.to_owned());
    }
    // Countries that put these signs first use the decimal point.
    let mark = mark.or(text
        .trim_start_matches(['-', '('])
        .starts_with(['$', '£'])
        .then_some(DecimalMark::Point));
    match (read(text, DecimalMark::Point), read(text, DecimalMark::Comma), mark) {
        (Some(point), Some(comma), None) if point != comma => {
            let (whole, decimal) =
                if point.contains('.') { (comma, point) } else { (point, comma) };
            Err(NumberError::Ambiguous { text: excerpt(text), whole, decimal })
        }
        (_, Some(plain), Some(DecimalMark::Comma)) | (Some(plain), ..) | (_, Some(plain), _) => {
            Ok(plain)
        }
        _ if text.trim().is_empty() => Err(NumberError::Empty),
        _ => Err(NumberError::Malformed(excerpt(text))),
    }
}

/// Whether a text is a number in some notation, even if it could be read in two ways.
pub fn is_number(text: &str) -> bool {
    matches!(plain_number(text, None), Ok(_) | Err(NumberError::Ambiguous { .. }))
}

/// The whole number that a plain one stands for: `5.00` or `5.801e+03`. A power of ten that leaves
/// digits unwritten, as in `5.8e+03`, may have been rounded, and is not taken.
pub(super) fn count(plain: &str) -> Option<u64> {
    let (mantissa, power) = plain.split_once('e').unwrap_or((plain, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (moved, rest) = decimals.split_at_checked(power.parse().ok()?)?;
    rest.bytes().all(|digit| digit == b'0').then(|| format!("{whole}{moved}").parse().ok())?
}

/// Whether a text is only a currency's sign or name.
pub fn is_currency(text: &str) -> bool {
    !text.trim().is_empty() && strip_currency(text).is_empty()
}

fn read(text: &str, mark: DecimalMark) -> Option<String> {
    let (sign, body) = split_sign(text);
    if let Some((above, below)) = body.split_once('/') {
        let (above, below) = (above.trim(), below.trim());
        return (is_digits(above) && is_digits(below)).then(|| format!("{sign}{above}/{below}"));
    }
    let (decimal_mark, group_mark) = match mark {
        DecimalMark::Point => ('.', ','),
        DecimalMark::Comma => (',', '.'),
    };
    let (mantissa, exponent) = match body.split_once(['e', 'E']) {
        Some((mantissa, power)) if is_digits(power.strip_prefix(['+', '-']).unwrap_or(power)) => {
            (mantissa, format!("e{power}"))
        }
        _ => (body, String::new()),
    };
    let (whole, decimals) = mantissa.split_once(decimal_mark).unwrap_or((mantissa, ""));
    let whole = match whole {
        "" if !decimals.is_empty() => "0".to_owned(),
        _ if is_digits(whole) => whole.to_owned(),
        _ if exponent.is_empty() => {
            ungroup(whole, &[group_mark]).or(ungroup(whole, &GROUP_MARKS))?
        }
        _ => return None,
    };
    match decimals {
        "" => Some(format!("{sign}{whole}{exponent}")),
        _ => is_digits(decimals).then(|| format!("{sign}{whole}.{decimals}{exponent}")),
    }
}

/// The sign, and what is left without it and the currency, whichever of them comes first.
fn split_sign(text: &str) -> (&'static str, &str) {
    let text = strip_currency(text);
    let in_brackets = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    match in_brackets.or(text.strip_prefix(['-', '−', '–'])) {
        Some(body) => ("-", strip_currency(body)),
        None => ("", strip_currency(text.strip_prefix('+').unwrap_or(text))),
    }
}

fn strip_currency(text: &str) -> &str {
    let text = text.trim();
    let without = |name: &&str| text.strip_suffix(name).or(text.strip_prefix(name));
    CURRENCY_NAMES.iter().find_map(without).unwrap_or(text).trim_matches(CURRENCY_SIGNS).trim()
}

/// The digits of a whole number that is written in groups of three.
fn ungroup(text: &str, marks: &[char]) -> Option<String> {
    let mut groups = text.split(marks);
    let first = groups.next()?;
    let grouped = is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group));
    grouped.then(|| text.replace(marks, ""))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
