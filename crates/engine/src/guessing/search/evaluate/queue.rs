//! The open parts of one guess, most telling first.

use crate::guessing::search::bound::{self, Cost, IMPOSSIBLE};

/// Outlines are kept for parts below this size.
const USUAL_SIZES: u32 = 64;

/// Most guesses fall after a few of their parts, so the queue is never sorted.
pub(super) struct Queue {
    most_parts: u32,
    guesses_left: u32,
    /// By size.
    outlines: Vec<Outline>,
    /// The rank of each open part, and below that its answer.
    entries: Vec<u64>,
}

/// What its size alone says of a part.
#[derive(Clone, Copy)]
struct Outline {
    cost: Cost,
    /// Parts of lower rank come first.
    rank: u32,
}

impl Queue {
    /// A queue for the parts of a set of this size, each of which has `guesses_left`.
    pub fn new(size: u32, most_parts: u32, guesses_left: u32) -> Self {
        let sizes = 0..size.min(USUAL_SIZES);
        let outlines = sizes.map(|size| Outline::of(size, most_parts, guesses_left)).collect();
        Self { most_parts, guesses_left, outlines, entries: Vec::new() }
    }

    /// Takes the parts of another guess, and returns the bound that their sizes give for all.
    #[inline]
    pub fn fill(&mut self, sizes: &[u32], win: usize) -> u32 {
        self.entries.resize(sizes.len(), 0);
        let (mut total, mut open) = (0, 0);
        for (answer, &size) in sizes.iter().enumerate() {
            let size = if answer == win { 0 } else { size };
            let Outline { cost, rank } = match self.outlines.get(size as usize) {
                Some(&outline) => outline,
                None => Outline::of(size, self.most_parts, self.guesses_left),
            };
            total += u64::from(cost.floor());
            self.entries[open] = u64::from(rank) << 32 | answer as u64;
            open += usize::from(!cost.is_exact());
        }
        self.entries.truncate(open);
        total.min(IMPOSSIBLE.into()) as u32
    }

    /// The answer of the next part.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let first = self.entries.iter().copied().min()?;
        let last = self.entries.pop()?;
        self.entries.iter_mut().for_each(|it| *it = if *it == first { last } else { *it });
        Some(first as u32 as usize)
    }
}

impl Outline {
    fn of(size: u32, most_parts: u32, guesses_left: u32) -> Self {
        let cost = match size {
            0 => Cost::Exactly(0),
            _ => bound::by_size(size, most_parts, guesses_left),
        };
        // For the cost of looking, the size bound rises most on a part that has about as many
        // members as there can be parts.
        Self { cost, rank: size.checked_sub(most_parts).unwrap_or_else(|| 2 * (most_parts - size)) }
    }
}
