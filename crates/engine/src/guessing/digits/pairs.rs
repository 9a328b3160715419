//! The answers of a set's members to each other, to tell quickly whether one separates a part.

use super::table::Features;
use crate::codes::Rules;
use crate::guessing::kernels::ones;
use crate::guessing::lanes::{Bytes, Dispatch, Lanes, Work};

/// A larger set's table would leave the cache, and such a set has few small parts.
pub(super) const MOST_MEMBERS: usize = 512;
/// Two of so many members nearly always give a third the same answer.
const SAMPLE: usize = 8;
/// The widest register.
const REGISTER: usize = 64;
/// By matches, the number of the answer with no bulls. All answers are below 45.
const FIRST_ANSWER: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 0, 0, 0, 0, 0, 0, 0];

/// Belongs to one set. A row is computed when it is first needed.
#[derive(Default)]
pub(super) struct Pairs {
    stride: usize,
    /// For each place, a row of the members' symbols, and a row of how many copies come before.
    letters: Vec<u8>,
    /// A row for each member. It ends in [`SAMPLE`] unlike answers, which fill a short sample.
    rows: Vec<u8>,
    is_ready: Vec<bool>,
}

/// Whether a member of a part gives each of its members another answer.
pub(super) struct Separates<'a> {
    pub rules: Rules,
    pub set: &'a [Features],
    /// The part's members, as bits.
    pub mask: &'a [u64],
    pub pairs: &'a mut Pairs,
}

impl Separates<'_> {
    pub fn ask(self, dispatch: Dispatch) -> bool {
        if self.pairs.rows.is_empty() {
            self.pairs.prepare(self.rules, self.set);
        }
        dispatch.work(self)
    }
}

impl Work for Separates<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(self) -> bool {
        let Self { rules, set, mask, pairs } = self;
        let mut lanes: [u16; 64] = std::array::from_fn(|index| index as u16);
        lanes[..SAMPLE].iter_mut().for_each(|lane| *lane += set.len() as u16);
        let mut size = 0;
        for lane in ones(mask) {
            lanes[size % 64] = lane as u16;
            size += 1;
        }
        let sample: [usize; SAMPLE] = std::array::from_fn(|index| lanes[index].into());
        // The last members are least likely to be in the sample, where they would tell nothing.
        for &member in lanes[..size].iter().rev() {
            let row = pairs.row::<B>(member.into(), rules.length());
            let mut seen = sample.iter().fold(0u64, |seen, &lane| seen | 1 << (row[lane] % 64));
            if seen.count_ones() as usize == SAMPLE {
                for &lane in lanes[..size].iter().skip(SAMPLE) {
                    seen |= 1 << (row[usize::from(lane)] % 64);
                }
                if seen.count_ones() as usize == size.max(SAMPLE) {
                    return true;
                }
            }
        }
        false
    }
}

impl Pairs {
    fn prepare(&mut self, rules: Rules, set: &[Features]) {
        self.stride = (set.len() + SAMPLE).next_multiple_of(REGISTER);
        self.letters = vec![0; 2 * rules.length() * self.stride];
        for (lane, code) in set.iter().enumerate() {
            for (place, (symbol, earlier)) in code.letters(rules).enumerate() {
                self.letters[2 * place * self.stride + lane] = symbol;
                self.letters[(2 * place + 1) * self.stride + lane] = earlier;
            }
        }
        self.rows = vec![0; set.len() * self.stride];
        self.is_ready = vec![false; set.len()];
    }

    #[inline(always)]
    fn row<B: Bytes>(&mut self, member: usize, length: usize) -> &[u8] {
        let (stride, size) = (self.stride, self.is_ready.len());
        let row = &mut self.rows[member * stride..][..stride];
        if !std::mem::replace(&mut self.is_ready[member], true) {
            let mut copies = [0; Rules::MAX_SYMBOLS];
            for place in 0..length {
                copies[usize::from(self.letters[2 * place * stride + member])] += 1;
            }
            for first in (0..size).step_by(B::LANES) {
                let (mut bulls, mut matches) = (B::splat(0), B::splat(0));
                for place in 0..length {
                    let letters = &self.letters[2 * place * stride..];
                    let (symbols, earlier) =
                        (B::read(&letters[first..]), &letters[stride + first..]);
                    bulls = bulls.minus(symbols.equals(B::splat(letters[member])));
                    matches = matches.minus(B::read(earlier).is_below(symbols.look_up(&copies)));
                }
                matches.look_up(&FIRST_ANSWER).wrapping_plus(bulls).write(&mut row[first..]);
            }
            row[size..][..SAMPLE].copy_from_slice(&[56, 57, 58, 59, 60, 61, 62, 63]);
        }
        row
    }
}
