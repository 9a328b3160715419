//! The most parts that any guess makes of a set, without trying most guesses.
//!
//! The guesses of one multiset, a *family*, all share as many symbols with a candidate. The
//! candidates that share t symbols differ only in bulls, so they fall into at most t + 1 parts.
//! The sum of that is the family's *ceiling*, and a family whose ceiling is too low is not tried.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::answers::{Answers, answer_count};
use super::numbers::{maximum, planes_for};
use super::table::{Features, Strip, Table, WINDOW};
use super::widest::{PART_PLANES, count_parts};
use crate::guessing::kernels::ones;
use crate::guessing::lanes::{Kernel, Lanes, Line};
use crate::{Control, Stopped};

/// A family looks for room in this many of the last words.
const OPEN_WORDS: usize = 32;

pub(super) struct Families {
    /// One guess of each family.
    index: Table,
    /// The words that hold each family's guesses. Small families share a word.
    spans: Vec<Range<usize>>,
    /// For each word of 64 guesses, all its columns.
    words: Vec<u64>,
}

/// Buffers that one thread reuses.
#[derive(Default)]
pub(super) struct Buffers {
    /// The ceilings of each 64 families, as bit planes.
    ceilings: Vec<[u64; PART_PLANES]>,
    /// A bit for each word that has been tried.
    tried: Vec<u64>,
    /// The strip that is being filled with words.
    lines: Vec<Line>,
}

impl Families {
    /// The families of the codes of `all`, which are these.
    pub fn new(all: &Table, codes: &[Features]) -> Self {
        let mut families = IndexMap::<_, Vec<&Features>, FxBuildHasher>::default();
        for code in codes {
            let mut multiset = code.copies;
            multiset.sort_unstable();
            families.entry(multiset).or_default().push(code);
        }
        families.sort_by_cached_key(|_, guesses| Reverse(guesses.len()));
        let (mut spans, mut words, mut filled) = (Vec::new(), Vec::new(), Vec::new());
        for guesses in families.values() {
            let mut open = filled.len().saturating_sub(OPEN_WORDS)..filled.len();
            let first = open.find(|&it| filled[it] + guesses.len() <= 64).unwrap_or(filled.len());
            let span = first..first + guesses.len().div_ceil(64);
            filled.resize(filled.len().max(span.end), 0);
            words.resize(filled.len() * all.columns, 0);
            for (word, guesses) in span.clone().zip(guesses.chunks(64)) {
                for guess in guesses {
                    for column in guess.columns(all.length) {
                        words[word * all.columns + column] |= 1 << filled[word];
                    }
                    filled[word] += 1;
                }
            }
            spans.push(span);
        }
        let firsts: Vec<_> = families.values().map(|guesses| *guesses[0]).collect();
        Self { index: all.with_codes(&firsts), spans, words }
    }

    /// No guess makes more parts of these candidates.
    pub fn ceiling(&self, candidates: &[Features], buffers: &mut Buffers) -> u32 {
        self.index.dispatch.run(Ceilings { index: &self.index, candidates, buffers })
    }

    /// The most parts that a guess makes, which is known to be no more than the end of `wanted`. If
    /// it is below the start, the result may be as high as the start.
    pub fn most_parts(
        &self,
        candidates: &[Features],
        wanted: Range<u32>,
        buffers: &mut Buffers,
        control: &Control,
    ) -> Result<u32, Stopped> {
        let ceiling = self.ceiling(candidates, buffers);
        if ceiling <= wanted.start || wanted.is_empty() {
            return Ok(ceiling.min(wanted.start));
        }
        let trial = Trial { families: self, candidates, ceiling, wanted, buffers, control };
        self.index.dispatch.run(trial)
    }
}

struct Ceilings<'a> {
    index: &'a Table,
    candidates: &'a [Features],
    buffers: &'a mut Buffers,
}

impl Kernel for Ceilings<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(self) -> u32 {
        self.buffers.ceilings.clear();
        let mut highest = 0;
        for strip in self.index.strips::<V>() {
            let room = Answers::<V, LENGTH>::within_reach(strip, self.candidates);
            let mut ceilings = count_parts::<V, LENGTH>(&room);
            for plane in &mut ceilings {
                *plane = *plane & strip.occupied();
            }
            let planes = &ceilings[..planes_for(answer_count(LENGTH) as u64)];
            highest = highest.max(maximum(planes, !V::zero()) as u32);
            for word in 0..V::WORDS {
                self.buffers.ceilings.push(std::array::from_fn(|plane| ceilings[plane].word(word)));
            }
        }
        highest
    }
}

/// Tries the families from the highest ceiling down, while a ceiling is above the best so far.
struct Trial<'a> {
    families: &'a Families,
    candidates: &'a [Features],
    ceiling: u32,
    wanted: Range<u32>,
    buffers: &'a mut Buffers,
    control: &'a Control,
}

impl Kernel for Trial<'_> {
    type Output = Result<u32, Stopped>;

    #[inline(always)]
    fn run<V: Lanes, const LENGTH: usize>(self) -> Self::Output {
        let (Families { index, spans, words }, buffers) = (self.families, self.buffers);
        buffers.tried.clear();
        buffers.tried.resize((words.len() / index.columns).div_ceil(64), 0);
        buffers.lines.resize(WINDOW, Line::default());
        let lines: &mut [Line; WINDOW] = buffers.lines.first_chunk_mut().expect("it is that long");
        let (mut most, mut filled) = (self.wanted.start, 0);
        let mut ceiling = self.ceiling;
        'levels: while ceiling > most {
            for (chunk, planes) in buffers.ceilings.iter().enumerate() {
                for family in ones(&[lanes_of(planes, ceiling)]) {
                    for word in spans[64 * chunk + family].clone() {
                        if buffers.tried[word / 64] >> (word % 64) & 1 == 1 {
                            continue;
                        }
                        buffers.tried[word / 64] |= 1 << (word % 64);
                        let columns = &words[word * index.columns..][..index.columns];
                        for (line, &column) in lines.iter_mut().zip(columns) {
                            line.0[filled % V::WORDS] = column;
                        }
                        filled += 1;
                        if filled % V::WORDS == 0 {
                            self.control.check()?;
                            most = most.max(widest_in::<V, LENGTH>(lines, self.candidates));
                            if most >= ceiling.min(self.wanted.end) {
                                break 'levels;
                            }
                        }
                    }
                }
            }
            ceiling -= 1;
        }
        // The rest of this strip is guesses from before, which do no harm.
        if filled % V::WORDS != 0 {
            most = most.max(widest_in::<V, LENGTH>(lines, self.candidates));
        }
        Ok(most)
    }
}

/// The lanes that hold this number.
#[inline(always)]
fn lanes_of(planes: &[u64; PART_PLANES], number: u32) -> u64 {
    let agrees = |(bit, &plane): (usize, &u64)| if number >> bit & 1 == 1 { plane } else { !plane };
    planes.iter().enumerate().map(agrees).fold(!0, |all, lanes| all & lanes)
}

#[inline(always)]
fn widest_in<V: Lanes, const LENGTH: usize>(
    lines: &[Line; WINDOW],
    candidates: &[Features],
) -> u32 {
    let strip = Strip::first_of(lines);
    let parts = count_parts::<V, LENGTH>(&Answers::<V, LENGTH>::seen(strip, candidates));
    maximum(&parts[..planes_for(answer_count(LENGTH) as u64)], strip.occupied()) as u32
}
