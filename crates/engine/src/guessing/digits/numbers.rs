//! One unsigned integer in each lane, stored as bit planes: plane i holds bit i of every lane.

use crate::guessing::lanes::{Lanes, full_add, logic};

/// The planes needed for values up to `most`.
#[inline(always)]
pub(super) fn planes_for(most: u64) -> usize {
    (u64::BITS - most.leading_zeros()) as usize
}

/// Drops the leading planes that are zero in every lane.
#[inline(always)]
pub(super) fn trimmed<V: Lanes>(mut number: &[V]) -> &[V] {
    while let [rest @ .., top] = number
        && top.is_zero()
    {
        number = rest;
    }
    number
}

/// Adds 1 in the given lanes.
#[inline(always)]
pub(super) fn increment<V: Lanes>(sum: &mut [V], mut carry: V) {
    for plane in sum {
        (*plane, carry) = (*plane ^ carry, *plane & carry);
    }
}

/// Adds `addend` in the given lanes. The result must fit in `sum`.
#[inline(always)]
pub(super) fn add<V: Lanes>(sum: &mut [V], addend: &[V], lanes: V) {
    let (low, high) = sum.split_at_mut(addend.len().min(sum.len()));
    let mut carry = V::zero();
    for (plane, &bit) in low.iter_mut().zip(addend) {
        (*plane, carry) = full_add(*plane, bit & lanes, carry);
    }
    increment(high, carry);
}

/// Adds the square of `number`. `scratch` has twice its planes, and spares most partial products
/// the carry through all of `sum`.
#[inline(always)]
pub(super) fn add_square<V: Lanes>(sum: &mut [V], number: &[V], scratch: &mut [V]) {
    let square = &mut scratch[..2 * number.len()];
    for (shift, &bit) in number.iter().enumerate() {
        let mut carry = V::zero();
        for (plane, &other) in square[shift..].iter_mut().zip(number) {
            let before = if shift == 0 { V::zero() } else { *plane };
            (*plane, carry) = full_add(before, bit & other, carry);
        }
        square[shift + number.len()] = carry;
    }
    add(sum, square, !V::zero());
}

/// Adds eight one-bit numbers. `sum` has at least three planes.
#[inline(always)]
pub(super) fn add_eight<V: Lanes>(sum: &mut [V], bits: [V; 8]) {
    let (low, high) = sum.split_first_chunk_mut().expect("there are three planes");
    increment(high, add_eight_carrying(low, bits));
}

/// Adds eight one-bit numbers with seven carry-save adders, and returns the carry.
#[inline(always)]
pub(super) fn add_eight_carrying<V: Lanes>(sum: &mut [V; 3], bits: [V; 8]) -> V {
    let (ones, twos_a) = full_add(sum[0], bits[0], bits[1]);
    let (ones, twos_b) = full_add(ones, bits[2], bits[3]);
    let (ones, twos_c) = full_add(ones, bits[4], bits[5]);
    let (ones, twos_d) = full_add(ones, bits[6], bits[7]);
    let (twos, fours_a) = full_add(sum[1], twos_a, twos_b);
    let (twos, fours_b) = full_add(twos, twos_c, twos_d);
    let (fours, eights) = full_add(sum[2], fours_a, fours_b);
    *sum = [ones, twos, fours];
    eights
}

/// Adds the amount by which `number` exceeds `threshold`, if it does.
#[inline(always)]
pub(super) fn add_excess<V: Lanes>(sum: &mut [V], number: &[V], threshold: u64, scratch: &mut [V]) {
    if threshold + 1 >= 1 << number.len() {
        return;
    }
    let mut borrow = V::zero();
    for (i, (&bit, difference)) in number.iter().zip(&mut *scratch).enumerate() {
        (*difference, borrow) = match threshold >> i & 1 {
            0 => (bit ^ borrow, !bit & borrow),
            _ => (!(bit ^ borrow), !bit | borrow),
        };
    }
    add(sum, &scratch[..number.len()], !borrow);
}

/// Raises `most` to `number` where that is larger. Both have the same planes.
#[inline(always)]
pub(super) fn raise<V: Lanes>(most: &mut [V], number: &[V]) {
    let mut larger = V::zero();
    for (&old, &new) in most.iter().zip(number) {
        larger = logic!(old, new, larger => (new & !old) | (larger & !(old ^ new)));
    }
    for (plane, &new) in most.iter_mut().zip(number) {
        let old = *plane;
        *plane = logic!(old, new, larger => old ^ (larger & (old ^ new)));
    }
}

/// The lanes whose value is below `limit`.
#[inline(always)]
pub(super) fn below<V: Lanes>(number: &[V], limit: u64) -> V {
    if limit >> number.len() != 0 {
        return !V::zero();
    }
    let mut less = V::zero();
    for (i, &bit) in number.iter().enumerate() {
        less = if limit >> i & 1 == 1 { less | !bit } else { less & !bit };
    }
    less
}

/// The largest value among the given lanes, or 0 if there are none.
#[inline(always)]
pub(super) fn maximum<V: Lanes>(number: &[V], mut lanes: V) -> u64 {
    let mut value = 0;
    for &bit in number.iter().rev() {
        let found = !(lanes & bit).is_zero();
        lanes = if found { lanes & bit } else { lanes };
        value = value << 1 | u64::from(found);
    }
    value
}
