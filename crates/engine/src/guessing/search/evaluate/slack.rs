//! Which parts of a guess are to prove the slack between its bound and the limit.
//!
//! The first units above a part's bound are nearly free, and each later one is dearer than the
//! last, the more so the larger the part. So every part is first probed for what comes cheaply,
//! and what is still missing is then asked of all about evenly.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::{Evaluator, Part};
use crate::Stopped;
use crate::guessing::kernels::Kernels;
use crate::guessing::search::Goal;
use crate::guessing::search::bound::IMPOSSIBLE;
use crate::guessing::search::share::Share;

impl<K: Kernels> Evaluator<'_, K> {
    /// The cost of the guess if it is below `limit`, given that it is at least `total`.
    pub(super) fn search_parts(
        &mut self,
        mut total: u32,
        limit: &AtomicU32,
        mut share: Share<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let slack = |total| limit.load(Relaxed).saturating_sub(total);
        if slack(total) == 0 {
            return Ok(None);
        }
        self.parts.sort_unstable_by_key(|part| Reverse(part.size));
        // With no cost to beat, only the cap can refute a guess, most likely in its largest part.
        let unbeaten = limit.load(Relaxed) == IMPOSSIBLE;
        if !unbeaten {
            for index in 0..self.parts.len() {
                let slack = slack(total);
                if slack > 0 && self.run.goal == Goal::Optimum && !self.parts[index].known.is_probed
                {
                    self.tighten(index, &mut total, |own, part| own.probe(part, slack))?;
                }
            }
            // What the small parts fail to prove passes on to the large ones, which have more room.
            self.parts.reverse();
        }
        let weight = |part: &Part| u64::from(part.size.ilog2());
        while slack(total) > 0 {
            self.parts.retain(|part| !part.known.cost.is_exact());
            if self.parts.is_empty() {
                return Ok(Some(total));
            }
            let mut weight_left: u64 = self.parts.iter().map(weight).sum();
            let mut size_left: u64 = self.parts.iter().map(|part| u64::from(part.size)).sum();
            let mut round = share.take(3, 4);
            for index in 0..self.parts.len() {
                let part = self.parts[index];
                let quota =
                    (u64::from(slack(total)) * weight(&part) + weight_left / 2) / weight_left;
                let share = round.take(part.size.into(), size_left);
                weight_left -= weight(&part);
                size_left -= u64::from(part.size);
                if quota > 0 {
                    let target =
                        if unbeaten { IMPOSSIBLE } else { part.known.cost.floor() + quota as u32 };
                    self.tighten(index, &mut total, |own, part| own.deepen(part, target, share))?;
                }
            }
        }
        Ok(None)
    }
}
