//! Answers that contradict each other, and the single corrections that would mend them.

use std::collections::BTreeMap;

use super::{Answer, Game, Step};

/// Where the answers became impossible, and how one correction would mend them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no secret fits the answers after turn {}", index + 1)]
#[non_exhaustive]
pub struct Conflict {
    /// The first turn, from 0, after which no candidate is left.
    pub index: usize,
    /// Every change of a single answer that makes all the turns agree, in order of turns.
    pub corrections: Vec<Correction>,
}

/// A corrected answer under which some secret fits every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// Which turn, from 0.
    pub index: usize,
    /// Its corrected answer, which may be the winning one although the game went on.
    pub answer: Answer,
    /// How many candidates the correction leaves.
    pub candidates: usize,
}

impl Conflict {
    /// A secret that breaks exactly one turn shows how to correct that turn.
    pub(super) fn new(game: &Game, steps: &[Step], index: usize) -> Self {
        let mut support = BTreeMap::<_, usize>::new();
        for secret in game.secrets() {
            let truths = steps.iter().map(|step| game.answer(step.guess, secret)).enumerate();
            let mut broken = truths.filter(|&(index, truth)| steps[index].answer != truth);
            if let (Some(correction), None) = (broken.next(), broken.next()) {
                *support.entry(correction).or_default() += 1;
            }
        }
        let correction = |((index, answer), candidates)| Correction { index, answer, candidates };
        Self { index, corrections: support.into_iter().map(correction).collect() }
    }
}
