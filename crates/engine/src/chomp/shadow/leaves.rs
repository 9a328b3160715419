//! Finds the losses of a leaf, given its known wins.

use super::bits::{self, Line};
use super::lanes::Lanes;
use super::layout::SMALL_LINES;
use super::masks::{Mask, Masks};

/// Visits each loss of a small leaf: the lowest unmarked shape is a loss, and its mask marks
/// the shapes with a move into it.
#[inline(always)]
pub(super) fn solve_small<L: Lanes>(
    lanes: L,
    mut marked: [L::Vector; SMALL_LINES],
    masks: &Masks,
    mut visit: impl FnMut(usize),
) {
    while let Some(loss) = lanes.first_clear(marked) {
        for (marked, mask) in marked.iter_mut().zip(&masks.wins[loss]) {
            *marked = lanes.or(*marked, lanes.load(mask));
        }
        visit(loss);
    }
}

/// The lines of a small leaf in registers, with ones past its end, ORed with a shadow.
#[inline(always)]
pub(super) fn load<L: Lanes>(lanes: L, leaf: &[Line], shadow: &Mask) -> [L::Vector; SMALL_LINES] {
    let mut vectors = [lanes.load(&Line::FULL); SMALL_LINES];
    for (index, vector) in vectors.iter_mut().enumerate() {
        let known = lanes.load(leaf.get(index).unwrap_or(&Line::FULL));
        *vector = lanes.or(known, lanes.load(&shadow[index]));
    }
    vectors
}

/// Visits each loss of a wide leaf of two rows, as its bit and its two lengths.
///
/// ```text
/// bit      0 | 1  2 | 3  4  5 | 6 ...
/// first    0 | 1  1 | 2  2  2 | 3
/// second   0 | 0  1 | 0  1  2 | 0
/// ```
///
/// Each length of the first row has at most one loss: the shortest second row that is neither a
/// known win nor the second row of an earlier loss. `unused` is scratch space.
#[inline(always)]
pub(super) fn scan_two_rows(
    lanes: impl Lanes,
    known: &[Line],
    width: usize,
    unused: &mut Vec<u64>,
    mut visit: impl FnMut(usize, [u32; 2]),
) {
    unused.clear();
    unused.resize(width / 64 + 1, u64::MAX);
    let mut longest_second = width;
    // The shapes with this first row have the bits from `start` to `start + first`.
    let (mut first, mut start) = (0, 0);
    while let Some(open) = bits::next_clear(lanes, known, start) {
        while open > start + first {
            first += 1;
            start += first;
        }
        let limit = first.min(longest_second);
        for (word, unused) in unused[..=limit / 64].iter_mut().enumerate().skip((open - start) / 64)
        {
            let losses = *unused & !bits::window(known, start + word * 64);
            let second = word * 64 + losses.trailing_zeros() as usize;
            if losses != 0 && second <= limit {
                *unused ^= 1 << (second % 64);
                if second == first {
                    // From now on, a longer second row can be cut back to this loss.
                    longest_second = second;
                }
                visit(start + second, [first as u32, second as u32]);
                break;
            }
        }
        first += 1;
        start += first;
    }
}
