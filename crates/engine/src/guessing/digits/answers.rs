//! The answer that one code gives to every lane of a strip.

use super::MAX_ANSWERS;
use super::table::{Features, Strip};
use crate::codes::Rules;
use crate::guessing::lanes::{Lanes, full_add, logic};

/// The lanes that count exactly 0, 1, 2, ...
type OneHot<V> = [V; Rules::MAX_LENGTH + 1];

/// How many answers a kernel of this length tells apart.
pub(super) const fn answer_count(length: usize) -> usize {
    answer_index(length, length, length) + 1
}

/// Answers are numbered by matches (bulls and cows together), then by bulls. The winning answer
/// of the kernel's length takes the number of the lone cow, which cannot occur.
pub(super) const fn answer_index(bulls: usize, matches: usize, length: usize) -> usize {
    matches * (matches + 1) / 2 + bulls - (bulls == length) as usize
}

/// Runs `$body` for each answer, unrolled, so that arrays indexed by it stay in registers.
macro_rules! for_each_answer {
    ($answer:ident < $length:expr, $body:block) => {
        for_each_answer!($answer, $length, $body,
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26)
    };
    ($answer:ident, $length:expr, $body:block, $($index:literal)+) => {$(
        if const { $index < $crate::guessing::digits::answers::answer_count($length) } {
            let $answer: usize = $index;
            $body
        }
    )+};
}
pub(super) use for_each_answer;

#[derive(Clone, Copy)]
pub(super) struct Answers<V, const LENGTH: usize> {
    bulls: OneHot<V>,
    matches: OneHot<V>,
}

impl<V: Lanes, const LENGTH: usize> Answers<V, LENGTH> {
    /// The bulls and the matches of each answer.
    const MEANINGS: [(usize, usize); MAX_ANSWERS] = {
        let mut meanings = [(0, 0); MAX_ANSWERS];
        let (mut bulls, mut matches) = (0, 0);
        while matches <= LENGTH {
            meanings[answer_index(bulls, matches, LENGTH)] = (bulls, matches);
            (bulls, matches) =
                if bulls < matches { (bulls + 1, matches) } else { (0, matches + 1) };
        }
        meanings
    };

    #[inline(always)]
    pub fn of(strip: Strip<'_>, code: &Features) -> Self {
        Self { bulls: Self::count(strip, &code.places), matches: Self::count(strip, &code.copies) }
    }

    /// No lane gives any answer: the filler of a short batch.
    #[inline(always)]
    pub fn none() -> Self {
        Self { bulls: [V::zero(); _], matches: [V::zero(); _] }
    }

    /// The lanes that give this answer. Empty lanes give answer 0.
    #[inline(always)]
    pub fn lanes(&self, answer: usize) -> V {
        let (bulls, matches) = Self::MEANINGS[answer];
        if matches == 0 { self.matches[0] } else { self.bulls[bulls] & self.matches[matches] }
    }

    /// For each answer, the lanes that get it from at least one of `codes`.
    #[inline(always)]
    pub fn seen(strip: Strip<'_>, codes: &[Features]) -> [V; MAX_ANSWERS] {
        let mut seen = [V::zero(); MAX_ANSWERS];
        for code in codes {
            let answers = Self::of(strip, code);
            for_each_answer!(answer < LENGTH, {
                seen[answer] = seen[answer] | answers.lanes(answer);
            });
        }
        seen
    }

    /// In how many of these columns each lane has a bit.
    #[inline(always)]
    fn count(strip: Strip<'_>, columns: &[u8; Rules::MAX_LENGTH]) -> OneHot<V> {
        let (one, two) =
            full_add(strip.column(columns[0]), strip.column(columns[1]), strip.column(columns[2]));
        let fourth: V = strip.column(columns[3]);
        if LENGTH == 4 {
            return count_of_four(one, fourth, two);
        }
        let (one, other_two) = full_add(one, fourth, strip.column(columns[4]));
        if LENGTH == 5 {
            return count_of_five(one, two, other_two);
        }
        let sixth: V = strip.column(columns[5]);
        let (two, four) = full_add(two, other_two, one & sixth);
        count_of_six(one ^ sixth, two, four)
    }
}

/// Decodes a + b + 2c.
#[inline(always)]
fn count_of_four<V: Lanes>(a: V, b: V, c: V) -> OneHot<V> {
    [
        logic!(a, b, c => !(a | b | c)),
        logic!(a, b, c => (a ^ b) & !c),
        logic!(a, b, c => (a ^ c) & !(a ^ b)),
        logic!(a, b, c => (a ^ b) & c),
        logic!(a, b, c => a & b & c),
        V::zero(),
        V::zero(),
    ]
}

/// Decodes a + 2b + 2c.
#[inline(always)]
fn count_of_five<V: Lanes>(a: V, b: V, c: V) -> OneHot<V> {
    [
        logic!(a, b, c => !a & !(b | c)),
        logic!(a, b, c => a & !(b | c)),
        logic!(a, b, c => !a & (b ^ c)),
        logic!(a, b, c => a & (b ^ c)),
        logic!(a, b, c => !a & (b & c)),
        logic!(a, b, c => a & (b & c)),
        V::zero(),
    ]
}

/// Decodes a + 2b + 4c, which is at most 6.
#[inline(always)]
fn count_of_six<V: Lanes>(a: V, b: V, c: V) -> OneHot<V> {
    [
        logic!(a, b, c => !a & !(b | c)),
        logic!(a, b, c => a & !(b | c)),
        logic!(a, b, c => !a & (b & !c)),
        a & b,
        logic!(a, b, c => !a & (!b & c)),
        a & c,
        b & c,
    ]
}
