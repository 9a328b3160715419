//! The words of the grammar with their forms, and the slips of typing that are forgiven.

use std::collections::HashMap;

/// The endings of nouns, adjectives and participles. Verbs list their own, since tense matters.
#[rustfmt::skip]
const ENDINGS: &[&str] = &[
    "", "а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "й", "ом", "ем", "ой", "ей", "ою", "ью", "ов",
    "ев", "ам", "ям", "ах", "ях", "ами", "ями", "ый", "ий", "ая", "яя", "ое", "ее", "ые", "ие",
    "ую", "юю", "ым", "им", "ых", "их", "ого", "его", "ому", "ему", "ыми", "ими",
];

/// Shorter words are one slip away from too many others.
const SHORTEST_CORRECTED: usize = 5;

pub(super) type WordId = usize;

/// Every form of every word.
#[derive(Default)]
pub(super) struct Lexicon {
    ids: HashMap<&'static str, WordId>,
    forms: HashMap<String, Vec<WordId>>,
    /// The forms that a slip may stand for, by their first two letters.
    correctable: HashMap<String, Vec<(String, WordId)>>,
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
            (Some(stem), _) => (stem, ENDINGS.to_vec()),
            (None, Some((stem, endings))) => (stem, endings.split('/').collect()),
            (None, None) => (pattern, vec![""]),
        };
        for ending in endings {
            let form = format!("{stem}{ending}");
            if !is_numeral {
                self.correctable.entry(opening(&form)).or_default().push((form.clone(), id));
            }
            self.forms.entry(form).or_default().push(id);
        }
        id
    }

    /// The words that have this form.
    pub fn exactly(&self, form: &str) -> &[WordId] {
        self.forms.get(form).map_or(&[], Vec::as_slice)
    }

    /// The words of which `typed` may be a misprint. A known word is never one, nor is a numeral
    /// corrected, nor the opening of a word, where Russian keeps the prefixes that turn its
    /// meaning. A word that is as near to one of those is not corrected at all. Otherwise all
    /// candidates are returned: if two of them fit, the sentence is ambiguous.
    pub fn nearly(&self, typed: &str) -> Vec<WordId> {
        if typed.chars().count() < SHORTEST_CORRECTED || self.forms.contains_key(typed) {
            return Vec::new();
        }
        let forms = self.correctable.get(&opening(typed)).into_iter().flatten();
        let undoubled = without_doubled_syllable(typed);
        let is_near = |form: &str| {
            undoubled.as_deref() == Some(form)
                || form.len().abs_diff(typed.len()) <= 'я'.len_utf8()
                    && strsim::osa_distance(form, typed) == 1
        };
        let (near, ids): (Vec<_>, _) = forms.filter(|(form, _)| is_near(form)).cloned().unzip();
        let has_rival = || self.forms.keys().any(|form| !near.contains(form) && is_near(form));
        if near.is_empty() || has_rival() { Vec::new() } else { ids }
    }
}

/// «минимальное» for «мининимальное».
fn without_doubled_syllable(word: &str) -> Option<String> {
    let letters: Vec<_> = word.chars().collect();
    let at = letters.windows(4).position(|four| four[..2] == four[2..])?;
    Some(letters[..at].iter().chain(&letters[at + 2..]).collect())
}

fn opening(word: &str) -> String {
    word.chars().take(2).collect()
}

/// Whether `form` is the noun `nominative` in some case. Both are in lower case.
pub(in crate::statement) fn inflects(nominative: &str, form: &str) -> bool {
    let stem = nominative.trim_end_matches(['а', 'я', 'й', 'ь']);
    // «Павел» drops its vowel: «Павла».
    let shortened = nominative.strip_suffix("ел").map(|start| format!("{start}л"));
    let mut stems = [stem].into_iter().chain(shortened.as_deref());
    stems.any(|stem| form.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending)))
}
