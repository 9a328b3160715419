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
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26
            27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43)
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
    /// The registers that [`store`](Self::store) writes.
    pub const ROW: usize = 2 * (LENGTH + 1);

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
        Self {
            bulls: count_columns::<V, LENGTH>(strip, &code.places),
            matches: count_columns::<V, LENGTH>(strip, &code.copies),
        }
    }

    /// The lanes that give this answer. Empty lanes give answer 0.
    #[inline(always)]
    pub fn lanes(&self, answer: usize) -> V {
        let (bulls, matches) = Self::MEANINGS[answer];
        if matches == 0 { self.matches[0] } else { self.bulls[bulls] & self.matches[matches] }
    }

    /// Writes the lanes for each number of bulls, and then for each number of matches.
    #[inline(always)]
    pub fn store(&self, row: &mut [V]) {
        let (bulls, matches) = row.split_at_mut(LENGTH + 1);
        bulls.copy_from_slice(&self.bulls[..=LENGTH]);
        matches.copy_from_slice(&self.matches[..=LENGTH]);
    }

    /// [`lanes`](Self::lanes) of eight stored rows, for an answer that is not known when compiling.
    #[inline(always)]
    pub fn lanes_of_eight(rows: &[V], answer: usize) -> [V; 8] {
        let (bulls, matches) = Self::MEANINGS[answer];
        let (bulls, matches) = (bulls.min(LENGTH), LENGTH + 1 + matches.min(LENGTH));
        let mut lanes = [V::zero(); 8];
        for (index, lanes) in lanes.iter_mut().enumerate() {
            *lanes = rows[index * Self::ROW + bulls] & rows[index * Self::ROW + matches];
        }
        lanes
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

    /// As [`seen`](Self::seen), if the bulls fell as well as they could: the k-th answer with so
    /// many matches has the lanes where k or more of `codes` match so many.
    #[inline(always)]
    pub fn within_reach(strip: Strip<'_>, codes: &[Features]) -> [V; MAX_ANSWERS] {
        let mut reach = [V::zero(); MAX_ANSWERS];
        for code in codes {
            let matches = count_columns::<V, LENGTH>(strip, &code.copies);
            for_each_answer!(from_last < LENGTH, {
                let answer = answer_count(LENGTH) - 1 - from_last;
                let (bulls, count) = Self::MEANINGS[answer];
                let has_fewer = if bulls == 0 { !V::zero() } else { reach[answer - 1] };
                reach[answer] = reach[answer] | has_fewer & matches[count];
            });
        }
        reach
    }
}

/// In how many of these columns each lane has a bit.
#[inline(always)]
fn count_columns<V: Lanes, const LENGTH: usize>(
    strip: Strip<'_>,
    columns: &[u8; Rules::MAX_LENGTH],
) -> OneHot<V> {
    let (one, two) =
        full_add(strip.column(columns[0]), strip.column(columns[1]), strip.column(columns[2]));
    let fourth: V = strip.column(columns[3]);
    if LENGTH == 4 {
        return padded(count_of_four(one, fourth, two));
    }
    let (one, other_two) = full_add(one, fourth, strip.column(columns[4]));
    if LENGTH == 5 {
        return padded(count_of_five(one, two, other_two));
    }
    let sixth: V = strip.column(columns[5]);
    if LENGTH == 6 {
        let (two, four) = full_add(two, other_two, one & sixth);
        return padded(count_of_six(one ^ sixth, two, four));
    }
    let (one, third_two) = full_add(one, sixth, strip.column(columns[6]));
    let (two, four) = full_add(two, other_two, third_two);
    let eighth: V = strip.column(columns[7]);
    count_of_eight(one ^ eighth, one & eighth, two, four)
}

#[inline(always)]
fn padded<V: Lanes, const COUNTS: usize>(counts: [V; COUNTS]) -> OneHot<V> {
    let mut all = [V::zero(); _];
    all[..COUNTS].copy_from_slice(&counts);
    all
}

/// Decodes a + b + 2c.
#[inline(always)]
fn count_of_four<V: Lanes>(a: V, b: V, c: V) -> [V; 5] {
    [
        logic!(a, b, c => !(a | b | c)),
        logic!(a, b, c => (a ^ b) & !c),
        logic!(a, b, c => (a ^ c) & !(a ^ b)),
        logic!(a, b, c => (a ^ b) & c),
        logic!(a, b, c => a & b & c),
    ]
}

/// Decodes a + 2b + 2c.
#[inline(always)]
fn count_of_five<V: Lanes>(a: V, b: V, c: V) -> [V; 6] {
    [
        logic!(a, b, c => !a & !(b | c)),
        logic!(a, b, c => a & !(b | c)),
        logic!(a, b, c => !a & (b ^ c)),
        logic!(a, b, c => a & (b ^ c)),
        logic!(a, b, c => !a & (b & c)),
        logic!(a, b, c => a & (b & c)),
    ]
}

/// Decodes a + 2b + 4c, which is at most 6.
#[inline(always)]
fn count_of_six<V: Lanes>(a: V, b: V, c: V) -> [V; 7] {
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

/// Decodes odd + 2b + 2c + 4d, which is at most 8.
#[inline(always)]
fn count_of_eight<V: Lanes>(odd: V, b: V, c: V, d: V) -> OneHot<V> {
    let [none, two, four, six, eight] = count_of_four(b, c, d);
    let even = !odd;
    [
        none & even,
        none & odd,
        two & even,
        two & odd,
        four & even,
        four & odd,
        six & even,
        six & odd,
        eight,
    ]
}
