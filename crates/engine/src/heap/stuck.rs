//! Play that stops for want of a move, and endings that no play reaches.

use rustc_hash::FxHashSet;

use super::interval::Interval;
use super::region::Region;
use super::{HeapError, HeapGame, Position, RuleError, Starts};
use crate::Control;
use crate::game::Game;

/// The most regions that a proof looks at.
const MAX_REGIONS: usize = 2000;
/// The most moves that are tried in looking for an ending.
const MAX_MOVES: u64 = 100_000;

impl Starts {
    /// False if it is proved that a player has a legal move wherever the game is not over.
    ///
    /// ```
    /// use bestplay_engine::heap::{HeapGame, Move, Ranges, Starts};
    ///
    /// let game = HeapGame::new(Move::parse_list("-2, -5")?, "== 0".parse()?)?;
    /// assert!(Starts::new(&game, "S", &Ranges::default())?.may_get_stuck());
    /// # Ok::<(), bestplay_engine::heap::ParseError>(())
    /// ```
    pub fn may_get_stuck(&self) -> bool {
        let mut regions = vec![self.reachable_region()];
        for _ in 0..MAX_REGIONS {
            let Some(region) = regions.pop() else { return false };
            if region.is_over(&self.game) != Some(true) && !region.always_has_move(&self.game) {
                let Some(halves) = halves(region) else { return true };
                regions.extend(halves);
            }
        }
        true
    }

    /// The starts at which the game is not over and yet the first player has no move. The ranges
    /// must be closed.
    pub fn without_move(&self, control: &Control) -> Result<Vec<Position>, HeapError> {
        let mut stuck = Vec::new();
        for start in self.positions()? {
            control.check()?;
            if self.game.ending(&start)?.is_none() && !self.game.has_move(&start)? {
                stuck.push(start);
            }
        }
        Ok(stuck)
    }

    /// Whether some move in some play ends the game, or `None` if a short search cannot tell.
    pub fn reaches_ending(&self) -> Option<bool> {
        let starts = self.trimmed();
        starts.count().ok().filter(|&count| count <= MAX_MOVES)?;
        find_ending(&self.game, starts.positions().ok()?).ok()?
    }

    fn positions(&self) -> Result<Vec<Position>, HeapError> {
        self.count()?;
        let mut positions = Vec::new();
        self.for_each(self.unknowns.len(), |values| {
            if self.contains(values)? {
                positions.push(self.position(values)?);
            }
            Ok::<_, RuleError>(())
        })?;
        Ok(positions)
    }

    /// A region that no play leaves: from the least starts upwards if no move goes below them.
    fn reachable_region(&self) -> Region {
        let starts = self.region();
        let from = |low: i128| Interval { low: low.max(0), ..Interval::new(0, None) };
        let upwards = Region { sizes: starts.sizes.map(|size| from(size.low)), ..starts };
        let stays = upwards.after_any(&self.game).is_none_or(|after| {
            after.sizes.iter().zip(upwards.sizes).all(|(after, before)| after.low >= before.low)
        });
        if stays { upwards } else { Region { sizes: starts.sizes.map(|_| from(0)), ..starts } }
    }
}

/// Cuts the heap that can be smallest, near its low end: that is where moves run out.
fn halves(region: Region) -> Option<[Region; 2]> {
    let heaps = region.sizes[..region.count].iter().enumerate();
    let (heap, &Interval { low, high }) =
        heaps.filter(|(_, it)| it.low < it.high).min_by_key(|(_, it)| it.low)?;
    let middle = low.midpoint(high).min(2 * low);
    let parts = [Interval { low: middle + 1, high }, Interval { low, high: middle }];
    (middle < i64::MAX.into()).then(|| parts.map(|part| region.with(heap, part)))
}

fn find_ending(game: &HeapGame, mut open: Vec<Position>) -> Result<Option<bool>, RuleError> {
    let (mut seen, mut tried, mut next) = (FxHashSet::default(), 0, Vec::new());
    while let Some(position) = open.pop() {
        if game.ending(&position)?.is_some() || !seen.insert(position) {
            continue;
        }
        game.any_step(&position, &mut tried, |step| {
            next.push(step.to);
            false
        })?;
        for to in next.drain(..) {
            if game.ending(&to)?.is_some() {
                return Ok(Some(true));
            }
            open.push(to);
        }
        if tried > MAX_MOVES {
            return Ok(None);
        }
    }
    Ok(Some(false))
}
