//! The parts into which one guess splits a table of candidates.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count, for_each_answer};
use super::table::{Features, Table};
use crate::guessing::kernels::{Parts, ones, scramble};
use crate::guessing::lanes::{Kernel, Lanes};

/// For each answer, the lanes that give it. One value serves many guesses.
pub(in crate::guessing) struct Split {
    sizes: [u32; MAX_ANSWERS],
    answers: usize,
    win: usize,
    words: usize,
    /// For each answer, `words` words of lanes.
    masks: Vec<u64>,
}

impl Default for Split {
    fn default() -> Self {
        Self { sizes: [0; _], answers: 0, win: 0, words: 0, masks: Vec::new() }
    }
}

impl Split {
    /// The lanes that give this answer, as bits.
    pub fn mask(&self, answer: usize) -> &[u64] {
        &self.masks[answer * self.words..][..self.words]
    }
}

/// There is a part for each answer.
impl Parts for Split {
    fn sizes(&self) -> &[u32] {
        &self.sizes[..self.answers]
    }

    fn win(&self) -> usize {
        self.win
    }

    fn lanes(&self, answer: usize) -> impl Iterator<Item = usize> {
        ones(self.mask(answer))
    }

    fn hash(&self, answer: usize) -> u64 {
        self.mask(answer).iter().fold(0, |hash, &word| scramble(hash ^ word))
    }
}

impl Table {
    /// Splits this table's codes by their answers to `guess`.
    pub fn split(&self, guess: &Features, split: &mut Split) {
        split.win = self.win;
        split.words = self.len().div_ceil(64);
        split.masks.resize(MAX_ANSWERS * split.words, 0);
        self.dispatch.run(Splitting { table: self, guess, split });
    }
}

struct Splitting<'a> {
    table: &'a Table,
    guess: &'a Features,
    split: &'a mut Split,
}

impl Kernel for Splitting<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(self) {
        // One word at a time: counting bits is scalar work, and most sets fill only a word or two.
        let Self { table, guess, split } = self;
        let mut sizes = [0; MAX_ANSWERS];
        for strip in table.strips::<u64>() {
            let answers = Answers::<u64, LENGTH>::of(strip, guess);
            for_each_answer!(answer < LENGTH, {
                let lanes = answers.lanes(answer) & if answer == 0 { strip.occupied() } else { !0 };
                split.masks[answer * split.words + strip.first_word] = lanes;
                sizes[answer] += lanes.count_ones();
            });
        }
        (split.sizes, split.answers) = (sizes, answer_count(LENGTH));
    }
}
