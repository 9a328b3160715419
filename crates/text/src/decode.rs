//! Bytes to text: the one place that knows about encodings and line ends.

use encoding_rs::{
    DecoderResult, Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Place;

/// Why bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// A file of another kind, which is named.
    #[error("this is {0}, not text; save it as plain text or CSV in UTF-8")]
    Binary(&'static str),
    /// Unicode text with a broken character.
    #[error("{place}: a character is cut short or is not {encoding}; save the file again in UTF-8")]
    Damaged {
        /// The encoding of the rest of the text.
        encoding: &'static str,
        /// The first broken character.
        place: Place,
    },
}

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "a ZIP archive or an office document (.xlsx, .docx, .ods)"),
    (b"\xD0\xCF\x11\xE0", "an office document (.xls, .doc)"),
    (b"{\\rtf", "an RTF document"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

/// How many leading bytes decide between encodings that carry no mark.
const SAMPLE: usize = 1 << 16;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1251, DOS 866 or
/// Windows-1252. In the result, letters are composed and lines end in `\n` alone.
pub fn decode(bytes: impl Into<Vec<u8>>) -> Result<String, DecodeError> {
    decode_start(bytes.into(), usize::MAX).map(normalize)
}

/// The text before it is normalised. Decoding can treble the size, so it may stop anywhere past
/// `enough` bytes.
pub(crate) fn decode_start(bytes: Vec<u8>, enough: usize) -> Result<String, DecodeError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(DecodeError::Binary(kind));
    }
    let text = match Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes)) {
        Some((encoding, mark)) => convert(encoding, &bytes[mark..], enough)?,
        None if bytes.contains(&0) => return Err(DecodeError::Binary("binary data")),
        None => String::from_utf8(bytes)
            .or_else(|error| convert(likeliest(error.as_bytes()), error.as_bytes(), enough))?,
    };
    if text.contains('\0') {
        return Err(DecodeError::Binary("binary data"));
    }
    Ok(text)
}

/// Text as [`decode`] gives it back once it has been saved. A name that is stored in a file must
/// pass through here to match itself later.
pub fn normalize(text: impl Into<String>) -> String {
    let text = tidy(text.into());
    if text.is_ascii() || is_nfc(&text) {
        return text;
    }
    // macOS may store `й` as `и` and a mark, which must not make it another letter.
    let mut composed = String::with_capacity(text.len());
    composed.extend(text.nfc());
    composed
}

/// In Latin and Cyrillic UTF-16 the high byte of nearly every unit is 0 or 4.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let is_high_byte = |side: usize| {
        let typical = units.iter().filter(|unit| matches!(unit[side], 0 | 4) && **unit != [0, 0]);
        typical.count() * 4 > units.len() * 3
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find_map(|(encoding, side)| is_high_byte(side).then_some((encoding, 0)))
}

fn convert(
    encoding: &'static Encoding,
    bytes: &[u8],
    enough: usize,
) -> Result<String, DecodeError> {
    /// More than the decoder leaves unused at the end of a full buffer.
    const SLACK: usize = 16;
    let mut text = String::with_capacity((3 * bytes.len()).min(enough) + SLACK);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::Malformed(..), _) => {
            let place = Place::of(&text, text.len());
            Err(DecodeError::Damaged { encoding: encoding.name(), place })
        }
        _ => {
            text.shrink_to_fit();
            Ok(text)
        }
    }
}

/// The encoding of bytes that have no mark and are not sound UTF-8.
fn likeliest(bytes: &[u8]) -> &'static Encoding {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    // One-byte text seldom forms UTF-8 by chance, so this is UTF-8 with a fault in it.
    if whole > 2 * broken {
        return UTF_8;
    }
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(1);
    let sample = &bytes[first..bytes.len().min(first + SAMPLE)];
    // The last of equals wins.
    [IBM866, WINDOWS_1252, WINDOWS_1251]
        .into_iter()
        .max_by_key(|encoding| plausibility(&encoding.decode_without_bom_handling(sample).0))
        .unwrap_or(WINDOWS_1251)
}

/// Rewards what real text has: Russian letters together, accents among Latin letters, and money.
fn plausibility(text: &str) -> usize {
    let russian = |c| matches!(c, 'А'..='я' | 'ё' | 'Ё');
    let accented = |c| matches!(c, 'À'..='ÿ');
    let fits = |a: char, b: char| {
        (russian(a) && russian(b))
            || (accented(a) && b.is_ascii_alphabetic())
            || (a.is_ascii_alphabetic() && accented(b))
            || (matches!(a, '€' | '£') && b.is_ascii_digit())
            || (matches!(a, '0'..='9' | ' ' | '\u{a0}') && b == '€')
    };
    text.chars().zip(text.chars().skip(1)).filter(|&(a, b)| fits(a, b)).count()
}

/// Drops a repeated byte-order mark and the DOS end-of-file mark, and unifies line ends.
fn tidy(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some((line, after)) = rest.split_once('\r') {
        unified.push_str(line);
        unified.push('\n');
        // Windows programs that translate line ends twice write CR CR LF.
        rest = after.strip_prefix('\n').or(after.strip_prefix("\r\n")).unwrap_or(after);
    }
    unified + rest
}
