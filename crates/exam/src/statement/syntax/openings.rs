//! The words with which each phrase can open, so that the matcher tries only those that may fit.

use super::grammar::Linked;
use super::lexicon::WordId;
use super::notation::{Builtin, Phrase};

/// A set of words that may hold more than were put in. Bit 0 stands for digits, letters and signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Openings([u64; 8]);

impl Openings {
    pub const ALL: Self = Self([u64::MAX; 8]);
    pub const NOT_RUSSIAN: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn word(id: WordId) -> Self {
        let (mut set, bit) = (Self::default(), 1 + id % 511);
        set.0[bit / 64] = 1 << (bit % 64);
        set
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}

/// How a phrase can open, and whether it can match nothing at all.
type Opening = (Openings, bool);

/// Puts a guard before each phrase of several parts that must consume something.
pub(super) fn guard(rules: &mut [Linked]) {
    let mut known = vec![None; rules.len()];
    for id in 0..rules.len() {
        guarded(&mut Phrase::Rule(id), rules, &mut known);
    }
}

fn guarded(phrase: &mut Linked, rules: &mut [Linked], known: &mut [Option<Opening>]) -> Opening {
    let take = |phrase: &mut Linked| std::mem::replace(phrase, Phrase::Value(0));
    let nothing = (Openings::default(), true);
    let (openings, may_be_empty) = match phrase {
        Phrase::Word(id) => return (Openings::word(*id), false),
        Phrase::Sign(_) | Phrase::Builtin(Builtin::Number | Builtin::Latin | Builtin::Letter) => {
            return (Openings::NOT_RUSSIAN, false);
        }
        Phrase::Builtin(builtin) if builtin.consumes() => return (Openings::ALL, false),
        Phrase::Builtin(_) | Phrase::Value(_) => return nothing,
        Phrase::Guard(openings, _) => return (**openings, false),
        Phrase::Tag(_, inner) | Phrase::Mute(inner) => return guarded(inner, rules, known),
        Phrase::Ahead { phrase, .. } => {
            guarded(phrase, rules, known);
            return nothing;
        }
        Phrase::Repeat { phrase, optional, .. } => {
            let (openings, may_be_empty) = guarded(phrase, rules, known);
            return (openings, may_be_empty || *optional);
        }
        Phrase::Rule(id) => known[*id].unwrap_or_else(|| {
            let mut rule = take(&mut rules[*id]);
            let opening = guarded(&mut rule, rules, known);
            rules[*id] = rule;
            *known[*id].insert(opening)
        }),
        Phrase::Sequence(parts) => parts.iter_mut().fold(nothing, |before, part| {
            let own = guarded(part, rules, known);
            if before.1 { (before.0.or(own.0), own.1) } else { before }
        }),
        Phrase::Choice(parts) => parts.iter_mut().fold((nothing.0, false), |others, part| {
            let own = guarded(part, rules, known);
            (others.0.or(own.0), others.1 || own.1)
        }),
    };
    if !may_be_empty && openings != Openings::ALL {
        *phrase = Phrase::Guard(Box::new(openings), Box::new(take(phrase)));
    }
    (openings, may_be_empty)
}
