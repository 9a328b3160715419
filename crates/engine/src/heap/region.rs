//! A box of positions, and what the rules surely do throughout it.

use std::ops::Range;

use super::expression::{Expression, Name, Op};
use super::interval::Interval;
use super::value::Scope;
use super::{HeapGame, MAX_HEAPS, MAX_UNKNOWNS, Move};
use crate::game::Ending;

/// The largest modulus whose remainders are tried one by one.
const MAX_PERIOD: i64 = 60;

/// Every position whose heaps, and whose unknowns of the ending, lie in these intervals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub sizes: [Interval; MAX_HEAPS],
    pub count: usize,
    pub values: [Interval; MAX_UNKNOWNS],
}

impl Region {
    pub fn with(mut self, heap: usize, sizes: Interval) -> Self {
        self.sizes[heap] = sizes;
        self
    }

    /// Whether the ending holds, if that is the same throughout.
    pub fn is_over(&self, game: &HeapGame) -> Option<bool> {
        game.end().0.interval(&self.scope(game)).truth()
    }

    /// The ending that all the positions share.
    pub fn ending(&self, game: &HeapGame) -> Option<Ending> {
        self.is_over(game).filter(|&over| over)?;
        let bust =
            game.bust().map_or(Some(false), |bust| bust.0.interval(&self.scope(game)).truth());
        Some(if bust? { Ending::Won } else { Ending::Lost })
    }

    /// A region that holds the result of every legal move.
    pub fn after_any(&self, game: &HeapGame) -> Option<Self> {
        let mut results = game.rules().iter().flat_map(|rule| {
            rule.choices(self.count).filter_map(|chosen| self.after(rule, chosen))
        });
        let mut hull = results.next()?;
        for result in results {
            hull.sizes = std::array::from_fn(|heap| hull.sizes[heap].hull(result.sizes[heap]));
        }
        Some(hull)
    }

    /// A region that holds the results of this move, unless it is illegal throughout.
    pub fn after(&self, rule: &Move, chosen: Range<usize>) -> Option<Self> {
        let mut after = *self;
        for picked in chosen {
            let scope = self.move_scope(rule, picked);
            let allowed = rule.condition.as_ref().is_none_or(|it| it.interval(&scope).high == 1);
            let size = rule.result.interval(&scope);
            if !allowed || size.high < 0 {
                return None;
            }
            after.sizes[picked] = Interval { low: size.low.max(0), ..size };
        }
        Some(after)
    }

    /// The most values that `k` takes at one position.
    pub fn most_ks(&self, rule: &Move, picked: usize) -> i128 {
        let k = self.move_scope(rule, picked).k;
        (k.high - k.low + 1).max(0)
    }

    /// Whether the player has a move at every position, whatever is banned or spent.
    pub fn always_has_move(&self, game: &HeapGame) -> bool {
        let needed = 1 + usize::from(game.ban().is_some());
        let enough = |picked: Option<(usize, i64, i64)>| {
            let legal = |rule: &&Move| {
                rule.choices(self.count).any(|chosen| self.always_allows(rule, chosen, picked))
            };
            game.rules().iter().filter(legal).count() >= needed
        };
        // Moves for even and for odd heaps may each fail somewhere and yet cover every heap.
        let period = period(game);
        enough(None)
            || (0..self.count)
                .any(|heap| (0..period).all(|rest| enough(Some((heap, period, rest)))))
    }

    /// Whether the move is legal throughout, with its first `k`. `known` says that some heap, on
    /// division by some period, leaves some remainder.
    pub fn always_allows(
        &self,
        rule: &Move,
        mut chosen: Range<usize>,
        known: Option<(usize, i64, i64)>,
    ) -> bool {
        // With several heaps chosen, each could offer a different range of k.
        if rule.once || (rule.k_range.is_some() && chosen.len() > 1) {
            return false;
        }
        chosen.all(|picked| {
            let mut scope = self.move_scope(rule, picked);
            if let Some([from, to]) = &rule.k_range {
                scope.k = from.interval(&scope);
                if scope.k.high > to.interval(&scope).low {
                    return false;
                }
            }
            let holds = |condition: &Expression| match known {
                Some((heap, period, rest)) if heap == picked => {
                    with_remainder(condition, period, rest).interval(&scope).low == 1
                }
                _ => condition.interval(&scope).low == 1,
            };
            rule.condition.as_ref().is_none_or(holds) && rule.result.interval(&scope).low >= 0
        })
    }

    fn scope<'a>(&'a self, game: &'a HeapGame) -> Scope<'a, Interval> {
        Scope::new(&self.sizes[..self.count], &game.unknowns, &self.values)
    }

    fn move_scope(&self, rule: &Move, picked: usize) -> Scope<'_, Interval> {
        let scope = Scope { picked, ..Scope::new(&self.sizes[..self.count], &[], &[]) };
        let Some([from, to]) = &rule.k_range else { return scope };
        let low = from.interval(&scope).low;
        Scope { k: Interval { low, high: to.interval(&scope).high.max(low) }, ..scope }
    }
}

/// A common multiple of the small moduli in the moves' conditions.
fn period(game: &HeapGame) -> i64 {
    let mut period = 1;
    for part in game.rules().iter().filter_map(Move::condition).flat_map(Expression::parts) {
        if let Expression::Binary(Op::Remainder, _, modulus) = part
            && let Expression::Number(modulus @ 1..) = **modulus
        {
            let mut multiples = (period..=MAX_PERIOD).step_by(period as usize);
            period = multiples.find(|multiple| multiple % modulus == 0).unwrap_or(period);
        }
    }
    period
}

/// Puts numbers for the remainders that follow from `x % period == rest`.
fn with_remainder(node: &Expression, period: i64, rest: i64) -> Expression {
    let rewrite = |node| with_remainder(node, period, rest);
    match node {
        Expression::Binary(Op::Remainder, dividend, modulus)
            if is_polynomial(dividend)
                && matches!(**modulus, Expression::Number(modulus @ 1..) if period % modulus == 0) =>
        {
            node.value(&Scope::new(&[rest], &[], &[]))
                .map_or_else(|_| node.clone(), Expression::Number)
        }
        Expression::Binary(op, left, right) => {
            Expression::binary(*op, rewrite(left), rewrite(right))
        }
        Expression::Not(inner) => Expression::Not(Box::new(rewrite(inner))),
        Expression::Number(_) | Expression::Name(_) => node.clone(),
    }
}

fn is_polynomial(node: &Expression) -> bool {
    match node {
        Expression::Number(_) | Expression::Name(Name::X) => true,
        Expression::Binary(Op::Add | Op::Subtract | Op::Multiply, left, right) => {
            is_polynomial(left) && is_polynomial(right)
        }
        _ => false,
    }
}
