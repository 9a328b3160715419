//! Bounds on an unknown, proved from the rules, so that an open range needs only a finite search.
//!
//! `unknown` is an index into [`Starts::unknowns`]. A bound holds for all values of the other
//! unknowns; it is not always the tightest, and `None` means only that none was proved.

use super::interval::Interval;
use super::region::Region;
use super::{HeapGame, Starts};

/// Longer proofs are not tried.
const MAX_PLIES: u32 = 200;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who moves first.
    First,
    /// The other player.
    Second,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl Starts {
    /// Leaves out values at either end of each range for which the game is over before it begins.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        let mut starts = self.clone();
        for index in 0..starts.unknowns.len() {
            let over = |values| starts.region_with(index, values).is_over(&self.game) == Some(true);
            let (min, max) = (starts.unknowns[index].min, starts.unknowns[index].max);
            let last = first_from(min, max, |last| over(above(last, max))).or(max);
            let first = first_from(min, last, |first| !over(Interval::new(min, Some(first))));
            starts.unknowns[index].min = first.unwrap_or(min);
            starts.unknowns[index].max = if first.is_some() { last } else { Some(min) };
        }
        starts
    }

    /// A value of the unknown above which no play ends within `plies`. `unknown` is an index
    /// into [`unknowns`](Self::unknowns), and `None` means only that no bound was proved.
    pub fn unfinished_above(&self, unknown: usize, plies: u32) -> Option<i64> {
        self.bound(unknown, |region| lasts(&self.game, region, plies, |_, _| None))
    }

    /// A value of the unknown above which `winner` cannot force a win within `plies`, because the
    /// opponent can make the game last longer.
    pub fn unwon_above(&self, unknown: usize, winner: Side, plies: u32) -> Option<i64> {
        // Repeating one move is the only way of stalling that is tried, and a ban rules it out.
        let rules = if self.game.ban().is_some() { &[] } else { self.game.rules() };
        let stalls = rules
            .iter()
            .flat_map(|rule| rule.choices(self.heap_count()).map(move |chosen| (rule, chosen)));
        let bounds = stalls.filter_map(|(rule, chosen)| {
            let stall = |side, region: &Region| {
                let can = side != winner && region.always_allows(rule, chosen.clone(), None);
                can.then(|| region.after(rule, chosen.clone())).flatten()
            };
            self.bound(unknown, |region| lasts(&self.game, region, plies, stall))
        });
        bounds.chain(self.unfinished_above(unknown, plies)).min()
    }

    fn bound(&self, unknown: usize, proves: impl Fn(Region) -> bool) -> Option<i64> {
        let (min, max) = (self.unknowns[unknown].min, self.unknowns[unknown].max);
        first_from(min, max, |last| proves(self.region_with(unknown, above(last, max))))
    }
}

/// The values after `last`; never none, so that it is a true interval.
fn above(last: i64, max: Option<i64>) -> Interval {
    Interval::new(last.saturating_add(1).min(max.unwrap_or(i64::MAX)), max)
}

/// Whether every play from `region` is unfinished after `plies`, when each player follows `plan`
/// wherever it gives the next region.
fn lasts(
    game: &HeapGame,
    mut region: Region,
    plies: u32,
    plan: impl Fn(Side, &Region) -> Option<Region>,
) -> bool {
    let goes_on =
        |region: &Region| region.is_over(game) == Some(false) && region.always_has_move(game);
    let mut side = Side::First;
    for _ in 0..plies {
        if plies > MAX_PLIES || !goes_on(&region) {
            return false;
        }
        let Some(next) = plan(side, &region).or_else(|| region.after_any(game)) else {
            return false;
        };
        (region, side) = (next, side.other());
    }
    goes_on(&region)
}

/// The first value from `min` to `max` that passes a test which, once passed, stays passed.
/// Whatever the test, a value that is returned has passed it.
pub(super) fn first_from(min: i64, max: Option<i64>, passes: impl Fn(i64) -> bool) -> Option<i64> {
    let (mut low, mut high) = (min, max.unwrap_or(i64::MAX));
    if !passes(high) {
        return None;
    }
    while low < high {
        let middle = low + (high.abs_diff(low) / 2) as i64;
        if passes(middle) { high = middle } else { low = middle + 1 }
    }
    Some(high)
}
