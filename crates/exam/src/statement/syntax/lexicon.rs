//! The words of the grammar with their forms, and the slips of typing that are forgiven.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

/// The endings of nouns, adjectives and participles. Verbs list their own, since tense matters.
#[rustfmt::skip]
const ENDINGS: &[&str] = &[
    "", "а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "й", "ом", "ем", "ой", "ей", "ою", "ью", "ов",
    "ев", "ам", "ям", "ах", "ях", "ами", "ями", "ый", "ий", "ая", "яя", "ое", "ее", "ые", "ие",
    "ую", "юю", "ым", "им", "ых", "их", "ого", "его", "ому", "ему", "ыми", "ими",
];

/// Shorter words are one slip away from too many others.
const SHORTEST_CORRECTED: usize = 5;

/// No stem is longer, in letters.
const LONGEST_STEM: usize = 24;

pub(super) type WordId = usize;

/// Every word, by its stem.
#[derive(Default)]
pub(super) struct Lexicon {
    ids: FxHashMap<&'static str, WordId>,
    stems: FxHashMap<&'static str, Vec<Word>>,
}

struct Word {
    id: WordId,
    endings: Cow<'static, [&'static str]>,
    is_numeral: bool,
}

impl Lexicon {
    /// Adds `куч~` (any ending), `добав-ить/ляет` (these endings) or a word with one form.
    pub fn add(&mut self, pattern: &'static str, is_numeral: bool) -> WordId {
        if let Some(&id) = self.ids.get(pattern) {
            return id;
        }
        let id = self.ids.len();
        self.ids.insert(pattern, id);
        let (stem, endings) = match (pattern.strip_suffix('~'), pattern.split_once('-')) {
            (Some(stem), _) => (stem, ENDINGS.into()),
            (None, Some((stem, endings))) => (stem, endings.split('/').collect()),
            (None, None) => (pattern, ENDINGS[..1].into()),
        };
        self.stems.entry(stem).or_default().push(Word { id, endings, is_numeral });
        id
    }

    /// The words that have a form with which `text` opens, each with that form's length.
    pub fn opening<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (WordId, usize)> + 'a {
        let cuts = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
        cuts.take(LONGEST_STEM).flat_map(move |cut| {
            self.stems.get(&text[..cut]).into_iter().flatten().flat_map(move |word| {
                let endings = word.endings.iter().filter(move |it| text[cut..].starts_with(**it));
                endings.map(move |ending| (word.id, cut + ending.len()))
            })
        })
    }

    /// The words that have this form.
    pub fn exactly<'a>(&'a self, form: &'a str) -> impl Iterator<Item = WordId> + 'a {
        self.opening(form).filter(|word| word.1 == form.len()).map(|word| word.0)
    }

    pub fn knows(&self, form: &str) -> bool {
        self.exactly(form).next().is_some()
    }

    /// The words of which `typed` may be a misprint. A known word is never one, nor is a numeral
    /// corrected, nor the opening of a word, where Russian keeps the prefixes that turn its
    /// meaning. A word that is as near to one of those is not corrected at all. Otherwise all
    /// candidates are returned: if two of them fit, the sentence is ambiguous.
    pub fn nearly(&self, typed: &str) -> Vec<WordId> {
        let near = self.neighbours(typed);
        let is_safe = |form: &String| {
            let mut same = near.iter().filter(|other| other.0 == *form);
            form.chars().take(2).eq(typed.chars().take(2)) && same.any(|it| !it.1.is_numeral)
        };
        if !near.iter().all(|(form, _)| is_safe(form)) {
            return Vec::new();
        }
        near.iter().filter(|(_, word)| !word.is_numeral).map(|(_, word)| word.id).collect()
    }

    /// Whether a word is neither in the grammar nor a slip away from it.
    pub fn is_stranger(&self, typed: &str) -> bool {
        !self.knows(typed) && self.neighbours(typed).is_empty()
    }

    /// The forms that are one slip away from an unknown word.
    fn neighbours(&self, typed: &str) -> Vec<(String, &Word)> {
        if typed.chars().count() < SHORTEST_CORRECTED || self.knows(typed) {
            return Vec::new();
        }
        let undoubled = without_doubled_syllable(typed);
        let is_near = |form: &str| {
            undoubled.as_deref() == Some(form) || strsim::osa_distance(form, typed) == 1
        };
        // One slip leaves at least two of a stem's first three letters among the word's first four.
        let opening: Vec<_> = typed.chars().take(4).collect();
        let may_be_near =
            |stem: &str| stem.chars().take(3).filter(|it| !opening.contains(it)).count() < 2;
        let mut near = Vec::new();
        for (stem, words) in self.stems.iter().filter(|(stem, _)| may_be_near(stem)) {
            for word in words {
                let lengths = typed.len() - 4..=typed.len() + 2;
                let endings = word.endings.iter();
                let endings = endings.filter(|it| lengths.contains(&(stem.len() + it.len())));
                let forms = endings.map(|ending| [stem, *ending].concat());
                near.extend(forms.filter(|form| is_near(form)).map(|form| (form, word)));
            }
        }
        near
    }
}

/// «минимальное» for «мининимальное».
fn without_doubled_syllable(word: &str) -> Option<String> {
    let letters: Vec<_> = word.chars().collect();
    let at = letters.windows(4).position(|four| four[..2] == four[2..])?;
    Some(letters[..at].iter().chain(&letters[at + 2..]).collect())
}

/// Whether `form` is the noun `nominative` in some case. Both are in lower case.
pub(in crate::statement) fn inflects(nominative: &str, form: &str) -> bool {
    let stem = nominative.trim_end_matches(['а', 'я', 'й', 'ь']);
    // «Павел» drops its vowel: «Павла».
    let shortened = nominative.strip_suffix("ел").map(|start| format!("{start}л"));
    let mut stems = [stem].into_iter().chain(shortened.as_deref());
    stems.any(|stem| form.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending)))
}
