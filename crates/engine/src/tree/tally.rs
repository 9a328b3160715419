//! The equilibria of a subgame, counted by payoff, and how a node's tally follows from its
//! children's.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;

use super::equilibrium::add_share;
use super::meter::{Meter, words};
use super::{Limit, Number};

/// Distinct payoffs, each with the number of equilibria that give it.
pub type Tally<'a> = Vec<(Cow<'a, [Number]>, BigUint)>;

/// The memory that one entry of a tally takes.
pub fn bytes(payoffs: &[Number], count: &BigUint) -> usize {
    96 + Number::total_bytes(payoffs) + 8 * words(count)
}

/// The tally of a decision, from one tally for each move.
///
/// An equilibrium of one move's subgame is chosen together with any equilibria of the others that
/// give the player no more. So the entries are swept in order of the player's payoff, keeping for
/// each move the count of those passed so far, and the product of these counts.
pub fn decide<'a>(
    player: usize,
    moves: Vec<Tally<'a>>,
    meter: &mut Meter,
) -> Result<Tally<'a>, Limit> {
    let worst = moves.iter().map(|tally| tally.iter().map(|(payoffs, _)| &payoffs[player]).min());
    // Whatever happens elsewhere, the player can get this much.
    let floor = worst.max().flatten().expect("a decision has a move").clone();
    let mut passed = vec![BigUint::ZERO; moves.len()];
    let mut entries = Vec::new();
    for (index, tally) in moves.into_iter().enumerate() {
        for (payoffs, count) in tally {
            meter.compare(&payoffs, 2)?;
            if payoffs[player] <= floor {
                passed[index] += &count;
            }
            if payoffs[player] >= floor {
                entries.push((payoffs, count, index));
            }
        }
    }
    entries.sort_by(|(a, ..), (b, ..)| a[player].cmp(&b[player]).then_with(|| a.cmp(b)));

    let mut product =
        passed.iter().try_fold(BigUint::one(), |all, count| meter.multiply_counts(&all, count))?;
    let mut tally = Tally::new();
    for level in entries.chunk_by_mut(|(a, ..), (b, ..)| a[player] == b[player]) {
        if level[0].0[player] != floor {
            for (_, count, index) in &*level {
                let others = meter.divide_counts(&product, &passed[*index])?;
                passed[*index] += count;
                product = meter.multiply_counts(&others, &passed[*index])?;
            }
        }
        for (payoffs, count, index) in level {
            let others = meter.divide_counts(&product, &passed[*index])?;
            let ways = meter.multiply_counts(count, &others)?;
            match tally.last_mut() {
                Some((last, total)) if last == payoffs => *total += ways,
                _ => {
                    meter.hold(bytes(payoffs, &ways))?;
                    tally.push((std::mem::take(payoffs), ways));
                }
            }
        }
        Limit::Payoffs.check(tally.len())?;
    }
    Ok(tally)
}

/// The tally of `sum` plus `share` of `addend`: any equilibrium of one goes with any of the other.
pub fn mix<'a>(
    sum: &Tally,
    share: &Number,
    addend: &Tally,
    meter: &mut Meter,
) -> Result<Tally<'a>, Limit> {
    let mut mixed = FxHashMap::<Vec<Number>, BigUint>::default();
    for (base, base_count) in sum {
        for (payoffs, count) in addend {
            let mut total = base.to_vec();
            add_share(&mut total, share, payoffs, meter)?;
            let ways = meter.multiply_counts(base_count, count)?;
            if let Some(known) = mixed.get_mut(&total) {
                *known += ways;
            } else {
                meter.hold(bytes(&total, &ways))?;
                mixed.insert(total, ways);
                Limit::Payoffs.check(mixed.len())?;
            }
        }
    }
    Ok(mixed.into_iter().map(|(payoffs, count)| (payoffs.into(), count)).collect())
}
