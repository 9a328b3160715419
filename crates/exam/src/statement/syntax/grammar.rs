//! The phrase files, linked into one grammar on first use.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::lexicon::{Lexicon, WordId};
use super::notation::{self, Phrase, Written};
use super::{check, openings};

const NUMERALS: &str = include_str!("../phrases/numerals.txt");
const PHRASES: [&str; 13] = [
    include_str!("../phrases/words.txt"),
    include_str!("../phrases/sentence.txt"),
    include_str!("../phrases/setting.txt"),
    include_str!("../phrases/moves.txt"),
    include_str!("../phrases/restrictions.txt"),
    include_str!("../phrases/examples.txt"),
    include_str!("../phrases/ending.txt"),
    include_str!("../phrases/questions.txt"),
    include_str!("../phrases/claims.txt"),
    include_str!("../phrases/answers.txt"),
    include_str!("../phrases/padding.txt"),
    include_str!("../phrases/headings.txt"),
    include_str!("../phrases/filler.txt"),
];

pub(super) type RuleId = usize;
pub(super) type Linked = Phrase<WordId, RuleId>;

/// All rules and their words.
pub(super) struct Grammar {
    pub(super) rules: Vec<Linked>,
    pub(super) ids: FxHashMap<&'static str, RuleId>,
    pub(super) lexicon: Lexicon,
}

impl Grammar {
    pub fn get() -> &'static Self {
        static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| Grammar::load(&PHRASES));
        &GRAMMAR
    }

    pub(super) fn load(phrases: &[&'static str]) -> Self {
        let mut written = notation::rules(NUMERALS);
        let numerals = written.len();
        written.extend(phrases.iter().copied().flat_map(notation::rules));
        let mut grammar =
            Self { rules: Vec::new(), ids: FxHashMap::default(), lexicon: Lexicon::default() };
        for (id, (name, _)) in written.iter().enumerate() {
            assert!(grammar.ids.insert(name, id).is_none(), "the rule {name} is defined twice");
        }
        for (id, (_, phrase)) in written.into_iter().enumerate() {
            let linked = grammar.link(phrase, id < numerals);
            grammar.rules.push(linked);
        }
        check::tags_are_read(&grammar.rules, grammar.ids["sentence"]);
        openings::guard(&mut grammar.rules);
        grammar
    }

    fn link(&mut self, phrase: Written, is_numeral: bool) -> Linked {
        let mut link = |phrase| self.link(phrase, is_numeral);
        match phrase {
            Phrase::Sequence(mut parts) | Phrase::Choice(mut parts) if parts.len() == 1 => {
                link(parts.remove(0))
            }
            Phrase::Sequence(parts) => Phrase::Sequence(parts.into_iter().map(link).collect()),
            Phrase::Choice(parts) => Phrase::Choice(parts.into_iter().map(link).collect()),
            Phrase::Repeat { phrase, optional, many } => {
                Phrase::Repeat { phrase: Box::new(link(*phrase)), optional, many }
            }
            Phrase::Ahead { phrase, wanted } => {
                Phrase::Ahead { phrase: Box::new(link(*phrase)), wanted }
            }
            Phrase::Tag(tag, phrase) => Phrase::Tag(tag, Box::new(link(*phrase))),
            Phrase::Mute(phrase) => Phrase::Mute(Box::new(link(*phrase))),
            Phrase::Guard(_, phrase) => link(*phrase),
            Phrase::Word(pattern) => Phrase::Word(self.lexicon.add(pattern, is_numeral)),
            Phrase::Rule(name) => match self.ids.get(name) {
                Some(&id) => Phrase::Rule(id),
                None => panic!("the rule {name} is not defined"),
            },
            Phrase::Sign(sign) => Phrase::Sign(sign),
            Phrase::Builtin(builtin) => Phrase::Builtin(builtin),
            Phrase::Value(value) => Phrase::Value(value),
        }
    }
}
