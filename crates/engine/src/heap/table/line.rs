//! Moves that take a row to evenly spaced cells of one row.

use std::ops::Range;

use super::layout::MAX_SIZE;
use crate::heap::expression::{Expression, Name, Op};
use crate::heap::{MAX_HEAPS, Move};

/// Larger factors would overflow a column.
const MAX_FACTOR: i64 = 1 << 20;
/// A move with more values of `k` than this is followed cell by cell.
const MAX_KS: u64 = 4096;

/// The move from column `c` to column `factor * c + shift` of the row with the heaps `sizes`.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub sizes: [i64; MAX_HEAPS],
    pub factor: i64,
    pub shift: i64,
}

impl Line {
    pub fn at(&self, column: i64) -> i64 {
        self.factor * column + self.shift
    }

    /// The first column that lands on `target` or beyond.
    pub fn reaching(&self, target: i64) -> i64 {
        -(self.shift - target).div_euclid(self.factor)
    }

    /// The lines of a move from the row with these heaps, one for each `k`, or `None` if the move
    /// is not of this kind.
    pub fn of(rule: &Move, chosen: &Range<usize>, heaps: &[i64]) -> Option<Vec<Self>> {
        let ks = match &rule.k_range {
            _ if rule.condition.is_some() => return None,
            None => 0..=0,
            Some([Expression::Number(from), Expression::Number(to)])
                if from.abs_diff(*to) < MAX_KS =>
            {
                *from..=*to
            }
            Some(_) => return None,
        };
        let last = heaps.len() - 1;
        let mut lines = Vec::new();
        for k in ks {
            let mut line = Self { sizes: [0; MAX_HEAPS], factor: 1, shift: 0 };
            line.sizes[..last].copy_from_slice(&heaps[..last]);
            for picked in chosen.clone() {
                match linear(&rule.result, &heaps[..last], picked, k)? {
                    (factor @ 1..=MAX_FACTOR, shift) if picked == last => {
                        (line.factor, line.shift) = (factor, shift);
                    }
                    (0, size) if picked != last => line.sizes[picked] = size,
                    _ => return None,
                }
            }
            if line.shift.unsigned_abs() > MAX_SIZE.unsigned_abs() {
                return None;
            }
            if line.sizes.iter().all(|&size| size >= 0) {
                lines.push(line);
            }
        }
        Some(lines)
    }
}

/// A formula as `(factor, shift)` of the last heap, the heaps before it being `fixed`.
fn linear(node: &Expression, fixed: &[i64], picked: usize, k: i64) -> Option<(i64, i64)> {
    let x = fixed.get(picked).map_or((1, 0), |&size| (0, size));
    match node {
        Expression::Number(number) => Some((0, *number)),
        Expression::Name(Name::K) => Some((0, k)),
        Expression::Name(Name::X) => Some(x),
        Expression::Name(Name::Y) => Some((1 - x.0, fixed.iter().sum::<i64>() - x.1)),
        Expression::Binary(op, left, right) => {
            match (op, linear(left, fixed, picked, k)?, linear(right, fixed, picked, k)?) {
                (Op::Add, (a, b), (c, d)) => a.checked_add(c).zip(b.checked_add(d)),
                (Op::Subtract, (a, b), (c, d)) => a.checked_sub(c).zip(b.checked_sub(d)),
                (Op::Multiply, (a, b), (0, by)) | (Op::Multiply, (0, by), (a, b)) => {
                    a.checked_mul(by).zip(b.checked_mul(by))
                }
                (Op::Divide, (0, size), (0, by @ 1..)) => Some((0, size.div_euclid(by))),
                _ => None,
            }
        }
        _ => None,
    }
}
