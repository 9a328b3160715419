//! A named list of secrets and guesses.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Guess, Letter, StepError};

/// The words of a game. Cloning is cheap.
///
/// Words are lower-cased and composed (NFC), and then ordered by code point. Each character is
/// one letter, so `ё` is not `е`.
#[derive(Clone)]
pub struct WordList(Arc<Lists>);

struct Lists {
    name: String,
    length: usize,
    /// In ascending order; a [`Letter`] is a place here.
    alphabet: Vec<char>,
    guesses: Vec<Word>,
    secrets: Vec<Guess>,
    fingerprint: String,
}

/// The letters of a word or a code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    letters: [Letter; WordList::MAX_LENGTH],
    length: u8,
}

/// Why some words are not a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordListError {
    /// The name could not stand in a game's name or a file's.
    #[error("a list's name begins with a letter, and holds only letters, digits, '-' and '_'")]
    Name,
    /// There are no secrets.
    #[error("the list has no secrets")]
    Empty,
    /// There are too many different words or letters.
    #[error("a list may have up to {0} different words and {0} letters", WordList::MAX_WORDS)]
    TooLarge,
    /// One word does not fit.
    #[error("{word:?} {fault}")]
    Word {
        /// Whether it was given among the secrets, and not among the guesses.
        is_secret: bool,
        /// Its place among those, from 0.
        index: usize,
        /// The word.
        word: String,
        /// What is wrong with it.
        fault: WordFault,
    },
}

/// What is wrong with one word of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordFault {
    /// Its length is not that of most secrets.
    #[error("has {found} letters, and the list's words have {expected}")]
    Length {
        /// The list's length.
        expected: usize,
        /// The word's.
        found: usize,
    },
    /// It is empty or too long.
    #[error("has {0} letters, and a word has 1 to {most}", most = WordList::MAX_LENGTH)]
    OutOfRange(usize),
    /// It holds something other than letters, digits, hyphens and apostrophes.
    #[error("holds {0:?}, which is not a letter")]
    Character(char),
}

impl WordList {
    /// The most letters in a word.
    pub const MAX_LENGTH: usize = 8;
    /// The most words in a list, secrets and guesses together.
    pub const MAX_WORDS: usize = u16::MAX as usize;

    /// A list of these secrets, which are always legal guesses, and these further guesses.
    /// Order, letter case, surrounding spaces and duplicates do not matter.
    pub fn new(
        name: &str,
        secrets: impl IntoIterator<Item: AsRef<str>>,
        guesses: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, WordListError> {
        let name = normal(name);
        let fits_name = |c: char| c.is_alphanumeric() || "-_".contains(c);
        if !name.starts_with(char::is_alphabetic) || !name.chars().all(fits_name) {
            return Err(WordListError::Name);
        }
        let secrets: Vec<_> = secrets.into_iter().map(|word| normal(word.as_ref())).collect();
        let guesses: Vec<_> = guesses.into_iter().map(|word| normal(word.as_ref())).collect();
        let length = usual_length(&secrets).ok_or(WordListError::Empty)?;
        for (is_secret, words) in [(true, &secrets), (false, &guesses)] {
            for (index, word) in words.iter().enumerate() {
                if let Some(fault) = fault(word, length) {
                    let word = word.clone();
                    return Err(WordListError::Word { is_secret, index, word, fault });
                }
            }
        }
        // UTF-8 sorts as code points do.
        let secrets = BTreeSet::from_iter(&secrets);
        let all: BTreeSet<_> = guesses.iter().chain(secrets.iter().copied()).collect();
        let alphabet = Vec::from_iter(BTreeSet::from_iter(all.iter().flat_map(|it| it.chars())));
        if all.len().max(alphabet.len()) > Self::MAX_WORDS {
            return Err(WordListError::TooLarge);
        }
        let letter = |c| alphabet.partition_point(|&other| other < c) as Letter;
        let places = (0..).zip(&all).filter(|(_, word)| secrets.contains(*word));
        Ok(Self(Arc::new(Lists {
            name,
            length,
            guesses: all.iter().map(|word| word.chars().map(letter).collect()).collect(),
            secrets: places.map(|(place, _)| Guess(place)).collect(),
            fingerprint: fingerprint([&secrets, &all]),
            alphabet,
        })))
    }

    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The letters in each word.
    pub fn length(&self) -> usize {
        self.0.length
    }

    /// A short text that changes when the secrets or the guesses do, and is the same in every
    /// release. It begins with a letter, so that no spreadsheet takes it for a number.
    pub fn fingerprint(&self) -> &str {
        &self.0.fingerprint
    }

    /// The secrets, in ascending order.
    pub fn secrets(&self) -> impl ExactSizeIterator<Item = String> {
        self.0.secrets.iter().map(|secret| self.text(&self.words()[secret.index()]))
    }

    /// Every legal guess, the secrets included, in ascending order.
    pub fn guesses(&self) -> impl ExactSizeIterator<Item = String> {
        self.words().iter().map(|word| self.text(word))
    }

    pub(super) fn words(&self) -> &[Word] {
        &self.0.guesses
    }

    pub(super) fn secret_places(&self) -> &[Guess] {
        &self.0.secrets
    }

    pub(super) fn alphabet(&self) -> &[char] {
        &self.0.alphabet
    }

    pub(super) fn find(&self, text: &str) -> Result<Guess, StepError> {
        let word = normal(text);
        let (expected, found) = (self.length(), word.chars().count());
        if found != expected {
            return Err(StepError::WordLength { expected, found });
        }
        let letter = |c| self.alphabet().binary_search(&c).ok().map(|place| place as Letter);
        // Russian lists often spell ё as е.
        let letters = word.chars().map(|c| letter(c).or_else(|| letter('е').filter(|_| c == 'ё')));
        let place = letters.collect::<Option<Word>>().map(|it| self.words().binary_search(&it));
        match place {
            Some(Ok(place)) => Ok(Guess(place as u32)),
            _ => Err(StepError::UnknownWord { word, list: self.name().to_owned() }),
        }
    }

    fn text(&self, word: &Word) -> String {
        word.iter().map(|&letter| self.alphabet()[usize::from(letter)]).collect()
    }
}

/// A word or a name as lists keep it.
pub(super) fn normal(text: &str) -> String {
    text.trim().to_lowercase().nfc().collect()
}

/// The commonest length, so that an error blames the odd word even when it comes first.
fn usual_length(words: &[String]) -> Option<usize> {
    let lengths: Vec<_> = words.iter().map(|word| word.chars().count()).collect();
    let count = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    let first = *lengths.first()?;
    (1..=WordList::MAX_LENGTH).chain([first]).max_by_key(count)
}

fn fault(word: &str, expected: usize) -> Option<WordFault> {
    let is_letter = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "-'’".contains(c);
    match (word.chars().find(|&c| !is_letter(c)), word.chars().count()) {
        (Some(character), _) => Some(WordFault::Character(character)),
        (_, found) if found != expected => Some(WordFault::Length { expected, found }),
        (_, 1..=WordList::MAX_LENGTH) => None,
        (_, found) => Some(WordFault::OutOfRange(found)),
    }
}

/// 64-bit FNV-1a of the secrets and then of all guesses: one word a line, and an empty line after
/// each list.
fn fingerprint(lists: [&BTreeSet<&String>; 2]) -> String {
    let lines = lists.into_iter().flat_map(|list| list.iter().map(|it| it.as_str()).chain([""]));
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = lines.flat_map(|line| line.bytes().chain([b'\n'])).fold(0xcbf2_9ce4_8422_2325, mix);
    format!("w{hash:016x}")
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} {})", self.name(), self.fingerprint())
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut word = Self { letters: [0; _], length: 0 };
        for letter in letters {
            word.letters[usize::from(word.length)] = letter;
            word.length += 1;
        }
        word
    }
}

impl Deref for Word {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.letters[..self.length.into()]
    }
}
