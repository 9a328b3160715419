//! A game in progress: the turns so far and the secrets that they leave.

use std::collections::BTreeMap;
use std::fmt;

use super::{Code, Feedback, Rules, Turn, TurnError};
use crate::guessing::{Answer, Correction, Game, Guess, Position, PositionError, Step};

/// The turns of a game and the candidates that fit them all, of which there is at least one.
#[derive(Clone)]
pub struct History {
    position: Position,
    rules: Rules,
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
        Self::typed(Position::whole(&rules.into()), rules)
    }

    /// The typed face of a position, if [`Rules`] can name its game.
    pub fn of(position: &Position) -> Option<Self> {
        position.game().rules().map(|rules| Self::typed(position.clone(), rules))
    }

    pub(super) fn typed(position: Position, rules: Rules) -> Self {
        let game = position.game();
        let turns = position.steps().iter().map(|&step| turn(game, step)).collect();
        let candidates = position.candidates().iter().map(|&secret| code(game, secret)).collect();
        Self { position, rules, turns, candidates }
    }

    /// The game after these turns.
    pub fn replay(rules: Rules, turns: &[Turn]) -> Result<Self, HistoryError> {
        for (index, turn) in turns.iter().enumerate() {
            let illegal = |error| HistoryError::Illegal { index, error };
            rules.check_code(turn.guess).map_err(|error| illegal(error.into()))?;
            rules.check_feedback(turn.feedback).map_err(|error| illegal(error.into()))?;
        }
        let game = Game::from(rules);
        let step = |turn: &Turn| {
            Some(Step { guess: game.guess_of(turn.guess)?, answer: game.answer_of(turn.feedback)? })
        };
        let steps: Vec<_> = turns.iter().map(step).collect::<Option<_>>().expect("they are legal");
        match Position::whole(&game).follow(&steps) {
            Ok(position) => Ok(Self::typed(position, rules)),
            Err(PositionError::Conflict(conflict)) => {
                let repair = |&Correction { index, answer, candidates }| Repair {
                    index,
                    feedback: feedback(&game, answer),
                    candidates,
                };
                let repairs = conflict.corrections.iter().map(repair).collect();
                Err(HistoryError::Contradiction(Contradiction { index: conflict.index, repairs }))
            }
            Err(error) => unreachable!("the turns were checked: {error}"),
        }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same game in progress, in the types that serve every guessing game.
    pub fn position(&self) -> &Position {
        &self.position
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
        let mut sizes = BTreeMap::new();
        for &secret in &self.candidates {
            *sizes.entry(guess.against(secret)).or_default() += 1;
        }
        sizes.into_iter().collect()
    }
}

const TYPED: &str = "a game that has Rules has codes, and bulls and cows";

pub(super) fn code(game: &Game, guess: Guess) -> Code {
    game.code(guess).expect(TYPED)
}

pub(super) fn feedback(game: &Game, answer: Answer) -> Feedback {
    game.feedback(answer).expect(TYPED)
}

pub(super) fn turn(game: &Game, step: Step) -> Turn {
    Turn { guess: code(game, step.guess), feedback: feedback(game, step.answer) }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History")
            .field("rules", &self.rules())
            .field("turns", &self.turns)
            .finish_non_exhaustive()
    }
}
