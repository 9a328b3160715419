//! A game in progress: the turns so far and the secrets that they leave.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::space::Space;
use super::{Code, Feedback, Rules, Turn, TurnError};

/// The turns of a game and the candidates that fit them all, of which there is at least one.
#[derive(Clone)]
pub struct History {
    space: Arc<Space>,
    turns: Vec<Turn>,
    candidates: Vec<Code>,
}

/// Why some turns are not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// A turn breaks the rules.
    #[error("turn {}: {error}", index + 1)]
    Illegal {
        /// Which turn, from 0.
        index: usize,
        /// What is wrong with it.
        error: TurnError,
    },
    /// No secret fits the answers.
    #[error(transparent)]
    Contradiction(Contradiction),
}

/// Where the answers became impossible, and how one correction would mend them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no secret fits the answers after turn {}", index + 1)]
#[non_exhaustive]
pub struct Contradiction {
    /// The first turn, from 0, after which no candidate is left.
    pub index: usize,
    /// Every change of a single answer that makes all the turns agree, in order of turns.
    pub repairs: Vec<Repair>,
}

/// A corrected answer under which some secret fits every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// Which turn, from 0.
    pub index: usize,
    /// Its corrected answer.
    pub feedback: Feedback,
    /// How many candidates the correction leaves.
    pub candidates: usize,
}

impl History {
    /// The start of a game.
    pub fn new(rules: Rules) -> Self {
        let space = Arc::new(Space::new(rules));
        Self { candidates: space.codes.clone(), turns: Vec::new(), space }
    }

    /// The game after these turns.
    pub fn replay(rules: Rules, turns: &[Turn]) -> Result<Self, HistoryError> {
        for (index, turn) in turns.iter().enumerate() {
            let illegal = |error| HistoryError::Illegal { index, error };
            rules.check_code(turn.guess).map_err(|error| illegal(error.into()))?;
            rules.check_feedback(turn.feedback).map_err(|error| illegal(error.into()))?;
        }
        let mut history = Self { turns: turns.to_vec(), ..Self::new(rules) };
        for (index, turn) in turns.iter().enumerate() {
            history.candidates.retain(|&secret| turn.allows(secret));
            if history.candidates.is_empty() {
                let repairs = repairs(&history.space.codes, turns);
                return Err(HistoryError::Contradiction(Contradiction { index, repairs }));
            }
        }
        Ok(history)
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The secrets that fit every turn, in ascending order.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// How many candidates would give each answer to `guess`, in order of answers.
    pub fn part_sizes(&self, guess: Code) -> Vec<(Feedback, usize)> {
        self.parts(guess).map(|(feedback, part)| (feedback, part.len())).collect()
    }

    /// The history after each answer that the legal code `guess` can get, the winning one aside.
    pub(super) fn branches(&self, guess: Code) -> Vec<(Feedback, Self)> {
        let branch = |(feedback, candidates)| {
            let turn = Turn { guess, feedback };
            let turns = [&self.turns[..], &[turn]].concat();
            (!turn.wins())
                .then(|| (feedback, Self { space: self.space.clone(), turns, candidates }))
        };
        self.parts(guess).filter_map(branch).collect()
    }

    pub(super) fn space(&self) -> &Space {
        &self.space
    }

    fn parts(&self, guess: Code) -> impl Iterator<Item = (Feedback, Vec<Code>)> {
        const COUNTS: usize = Rules::MAX_LENGTH + 1;
        let mut parts = [const { Vec::new() }; COUNTS * COUNTS];
        for &secret in &self.candidates {
            let feedback = guess.against(secret);
            parts[usize::from(feedback.bulls()) * COUNTS + usize::from(feedback.cows())]
                .push(secret);
        }
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.map(move |part| (guess.against(part[0]), part))
    }
}

/// A secret that breaks exactly one turn shows how to correct that turn.
fn repairs(secrets: &[Code], turns: &[Turn]) -> Vec<Repair> {
    let mut support = BTreeMap::<_, usize>::new();
    for &secret in secrets {
        let mut broken = turns.iter().enumerate().filter(|(_, turn)| !turn.allows(secret));
        if let (Some((index, turn)), None) = (broken.next(), broken.next()) {
            *support.entry((index, turn.guess.against(secret))).or_default() += 1;
        }
    }
    let repair = |((index, feedback), candidates)| Repair { index, feedback, candidates };
    support.into_iter().map(repair).collect()
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History")
            .field("rules", &self.rules())
            .field("turns", &self.turns)
            .finish_non_exhaustive()
    }
}
