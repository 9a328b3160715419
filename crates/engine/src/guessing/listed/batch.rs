//! The answers of many secrets to one guess, straight from the rule.

use crate::guessing::kernels::{Measure, Parts};
use crate::guessing::{BLOCK, Game, Guess, Letter};

/// A set of secrets, in blocks that hold one row of letters for each place.
#[derive(Default)]
pub(in crate::guessing) struct Batch {
    members: Vec<u32>,
    rows: Vec<[Letter; BLOCK]>,
}

impl Batch {
    pub fn new(game: &Game, members: Vec<u32>) -> Self {
        let mut batch = Self { members, rows: Vec::new() };
        batch.lay_out(game);
        batch
    }

    pub fn refill(&mut self, game: &Game, members: impl Iterator<Item = u32>) {
        self.members.clear();
        self.members.extend(members);
        self.lay_out(game);
    }

    fn lay_out(&mut self, game: &Game) {
        self.rows.clear();
        for members in self.members.chunks(BLOCK) {
            // Spare lanes repeat a real secret, so that a rule never sees any other word.
            let start = self.rows.len();
            self.rows.extend(game.word(Guess(members[0])).iter().map(|&letter| [letter; BLOCK]));
            for (lane, &member) in members.iter().enumerate().skip(1) {
                let rows = self.rows[start..].iter_mut();
                rows.zip(&*game.word(Guess(member))).for_each(|(row, &letter)| row[lane] = letter);
            }
        }
    }

    pub fn len(&self) -> u32 {
        self.members.len() as u32
    }

    pub fn holds(&self, guess: u32) -> bool {
        self.members.binary_search(&guess).is_ok()
    }

    /// Each member's answer to `guess`, left in `buffer`.
    pub fn answers<'a>(&self, game: &Game, guess: u32, buffer: &'a mut Answers) -> &'a [u16] {
        let (rule, guess) = (game.rule(), game.word(Guess(guess)));
        buffer.clear();
        buffer.extend(self.rows.chunks(guess.len()).map(|block| rule.answer_block(&guess, block)));
        &buffer.as_flattened()[..self.members.len()]
    }
}

pub(super) type Answers = Vec<[u16; BLOCK]>;

impl AsRef<[u32]> for Batch {
    fn as_ref(&self) -> &[u32] {
        &self.members
    }
}

/// Buffers for counting the parts of one guess after another.
#[derive(Default)]
pub(super) struct Tally {
    answers: Answers,
    /// By answer; all zero between guesses.
    counts: Vec<u32>,
    /// The answers that occur, and their counts.
    seen: Vec<u16>,
    sizes: Vec<u32>,
}

/// The non-empty parts of one guess.
pub(super) struct Counted<'a> {
    /// Each member's answer.
    pub by_member: &'a [u16],
    /// Each part's answer.
    pub answers: &'a [u16],
    pub sizes: &'a [u32],
    /// Whether the guess is not a member.
    pub misses: bool,
}

impl Tally {
    pub fn count(&mut self, game: &Game, set: &Batch, guess: u32) -> Counted<'_> {
        if self.counts.is_empty() {
            self.counts.resize(game.answer_count(), 0);
            self.seen.resize(game.answer_count() + 1, 0);
        }
        let (counts, seen, mut parts) = (&mut self.counts[..], &mut self.seen[..], 0);
        let answers = set.answers(game, guess, &mut self.answers);
        if answers.len() > counts.len() {
            answers.iter().for_each(|&answer| counts[usize::from(answer)] += 1);
            for (answer, &count) in (0..).zip(&*counts) {
                seen[parts] = answer;
                parts += usize::from(count != 0);
            }
        } else {
            for &answer in answers {
                let count = &mut counts[usize::from(answer)];
                seen[parts] = answer;
                parts += usize::from(*count == 0);
                *count += 1;
            }
        }
        let misses = counts[usize::from(game.win().0)] == 0;
        self.sizes.clear();
        self.sizes.extend(seen[..parts].iter().map(|&it| std::mem::take(&mut counts[it as usize])));
        Counted { by_member: answers, answers: &seen[..parts], sizes: &self.sizes, misses }
    }
}

impl Counted<'_> {
    /// Any measure but the entropy's, on a set of this size.
    pub fn measure(&self, measure: Measure<'_>, size: u32) -> u64 {
        let sizes = self.sizes.iter().map(|&size| u64::from(size));
        let surplus = u64::from(size) - self.sizes.len() as u64;
        u64::from(self.misses)
            + match measure {
                Measure::Largest => 2 * sizes.max().unwrap_or(0),
                Measure::Squares => 2 * sizes.map(|size| size * size).sum::<u64>(),
                Measure::Surplus => 2 * surplus,
                Measure::Excess(_) | Measure::ExcessEstimate(_) | Measure::EntropyEstimate => {
                    surplus
                }
            }
    }
}

/// The lanes of a set sorted by part. Part 0 is the winning answer's, and the others are numbered
/// as they first occur.
#[derive(Default)]
pub(in crate::guessing) struct Split {
    answers: Answers,
    /// By answer, one more than its part; all zero between guesses.
    part_of: Vec<u16>,
    sizes: Vec<u32>,
    /// Where each part ends in `lanes`.
    ends: Vec<u32>,
    lanes: Vec<u32>,
}

impl Split {
    pub fn fill(&mut self, game: &Game, set: &Batch, guess: u32) {
        let Self { part_of, sizes, ends, lanes, .. } = self;
        let answers = set.answers(game, guess, &mut self.answers);
        part_of.resize(game.answer_count(), 0);
        part_of[usize::from(game.win().0)] = 1;
        sizes.clear();
        sizes.resize(answers.len().min(part_of.len()) + 1, 0);
        let mut parts = 1;
        for &answer in answers {
            let part = &mut part_of[usize::from(answer)];
            parts += u16::from(*part == 0);
            *part = if *part == 0 { parts } else { *part };
            sizes[usize::from(*part - 1)] += 1;
        }
        sizes.truncate(parts.into());
        ends.clear();
        ends.extend(sizes.iter().scan(0, |end, size| Some(std::mem::replace(end, *end + size))));
        lanes.resize(answers.len(), 0);
        for (lane, &answer) in (0..).zip(answers) {
            let end = &mut ends[usize::from(part_of[usize::from(answer)] - 1)];
            lanes[*end as usize] = lane;
            *end += 1;
        }
        answers.iter().for_each(|&answer| part_of[usize::from(answer)] = 0);
    }
}

impl Parts for Split {
    fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    fn win(&self) -> usize {
        0
    }

    fn lanes(&self, part: usize) -> impl Iterator<Item = usize> {
        let (end, size) = (self.ends[part] as usize, self.sizes[part] as usize);
        self.lanes[end - size..end].iter().map(|&lane| lane as usize)
    }
}
