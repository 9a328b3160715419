//! The kernels for any rule on any list of words or codes.
//!
//! A [`Batch`] asks the rule itself, for one guess and many secrets, and so needs no memory to
//! speak of.

mod batch;
mod score;

use self::batch::{Batch, Split, Tally};
pub(super) use self::score::{best_guess, counter};
use super::kernels::{Among, Kernels, Measure, PartOf, Parts, Visitor, Widest};
use super::{Game, entropy};
use crate::{Control, Stopped};

pub(super) struct Listed {
    game: Game,
}

#[derive(Default)]
pub(super) struct Scratch {
    batch: Batch,
    tally: Tally,
}

impl Listed {
    pub fn plain(game: &Game) -> Self {
        Self { game: game.clone() }
    }

    fn guesses<'a>(&self, set: &'a Batch, among: Among<'a>) -> Box<dyn Iterator<Item = u32> + 'a> {
        match among {
            Among::All => Box::new(0..self.game.guess_count() as u32),
            Among::Members => Box::new(set.as_ref().iter().copied()),
            Among::Allowed(allowed) => Box::new(allowed.iter()),
        }
    }

    /// The first guess that makes the most parts, a member before any other. It may stop at one
    /// that makes `enough`.
    fn widest_of(
        &self,
        set: &Batch,
        among: Among<'_>,
        enough: u32,
        tally: &mut Tally,
        control: &Control,
    ) -> Result<(Widest, u32), Stopped> {
        let mut best = (Widest { parts: 0, by_member: true }, 0);
        let others = (!matches!(among, Among::Members)).then_some((among, false));
        for (among, by_member) in [(Among::Members, true)].into_iter().chain(others) {
            for guess in self.guesses(set, among) {
                if best.0.parts >= enough.min(set.len()) {
                    return Ok(best);
                }
                control.check()?;
                let parts = tally.count(&self.game, set, guess).sizes.len() as u32;
                if parts > best.0.parts {
                    best = (Widest { parts, by_member }, guess);
                }
            }
        }
        Ok(best)
    }
}

impl Kernels for Listed {
    type Set = Batch;
    type Split = Split;
    type Scratch = Scratch;

    fn set(&self, members: Vec<u32>) -> Batch {
        Batch::new(&self.game, members)
    }

    fn split(&self, set: &Batch, guess: u32, split: &mut Split) {
        split.fill(&self.game, set, guess);
    }

    fn scan(
        &self,
        set: &Batch,
        among: Among<'_>,
        measure: Measure<'_>,
        mut limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        let mut tally = Tally::default();
        for guess in self.guesses(set, among) {
            control.check()?;
            let counted = tally.count(&self.game, set, guess);
            let value = match measure {
                Measure::EntropyEstimate => entropy::whole(entropy::weight(counted.sizes)),
                _ => counted.measure(measure, set.len()),
            };
            if value < limit {
                limit = visit(guess as usize, value);
            }
        }
        Ok(())
    }

    fn favourite(&self, set: &Batch, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        Ok(self.widest_of(set, among, u32::MAX, &mut Tally::default(), control)?.1)
    }

    fn most_parts(&self, set: &Batch, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        Ok(self.widest_of(set, among, u32::MAX, &mut Tally::default(), control)?.0.parts)
    }

    fn widest(
        &self,
        PartOf { set, split, part, at_most }: PartOf<'_, Self>,
        among: Among<'_>,
        Scratch { batch, tally }: &mut Scratch,
        control: &Control,
    ) -> Result<Widest, Stopped> {
        batch.refill(&self.game, split.lanes(part).map(|lane| set.as_ref()[lane]));
        Ok(self.widest_of(batch, among, at_most, tally, control)?.0)
    }
}
