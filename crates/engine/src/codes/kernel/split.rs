//! The parts into which one guess splits a table of candidates.

use super::MAX_ANSWERS;
use super::answers::{Answers, answer_count, for_each_answer};
use super::lanes::{Kernel, Lanes};
use super::table::{Features, Table};

/// For each answer, the lanes that give it. One value serves many guesses.
#[derive(Default)]
pub(in crate::codes) struct Split {
    sizes: [u32; MAX_ANSWERS],
    answers: usize,
    win: usize,
    words: usize,
    /// For each answer, `words` words of lanes.
    masks: Vec<u64>,
}

impl Split {
    /// The size of each part by answer, empty ones included.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes[..self.answers]
    }

    /// The winning answer.
    pub fn win(&self) -> usize {
        self.win
    }

    /// The lanes that give this answer, as bits.
    pub fn mask(&self, answer: usize) -> &[u64] {
        &self.masks[answer * self.words..][..self.words]
    }

    /// The lanes that give this answer, in ascending order.
    pub fn lanes(&self, answer: usize) -> impl Iterator<Item = usize> {
        let mut words = self.mask(answer).iter().enumerate();
        let (mut first_lane, mut bits) = (0, 0u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                (first_lane, bits) = words.next().map(|(index, &word)| (64 * index, word))?;
            }
            let lane = first_lane + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(lane)
        })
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
