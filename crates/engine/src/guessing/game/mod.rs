//! The one description of a guessing game.

mod name;
mod own_rule;
mod text;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub use self::name::GameError;
use super::digits::Space;
use super::hard::{Allowed, Meeting};
use super::rule::BullsAndCows;
use super::words::Word;
use super::{Answer, AnswerRule, Demand, Guess, Step, StepError, WordList};
use crate::codes::{Code, Feedback, Rules};

/// Secrets, guesses, a rule that answers one with the other, and perhaps a limit on later guesses.
///
/// Making and cloning one is cheap, and clones share what has been worked out. Two games are equal
/// when their names and their lists are. A method that is given a [`Guess`] of another game may
/// panic.
#[derive(Clone)]
pub struct Game(Arc<Description>);

struct Description {
    name: String,
    stock: Stock,
    rule: Arc<dyn AnswerRule>,
    /// Whether the rule is [`BullsAndCows`].
    counts_cows: bool,
    win: Answer,
    hard: Option<Meeting>,
}

/// Where the guesses come from.
enum Stock {
    Digits { rules: Rules, from_one: bool, space: OnceLock<Space> },
    Words(WordList),
}

impl Game {
    /// The places in a guess.
    pub fn length(&self) -> usize {
        self.0.stock.length()
    }

    /// The number of secrets.
    pub fn secret_count(&self) -> usize {
        self.list().map_or_else(|| self.guess_count(), |list| list.secret_places().len())
    }

    /// The number of guesses, the secrets included.
    pub fn guess_count(&self) -> usize {
        match &self.0.stock {
            Stock::Digits { rules, .. } => rules.secrets(),
            Stock::Words(list) => list.words().len(),
        }
    }

    /// Every secret, in ascending order.
    pub fn secrets(&self) -> Vec<Guess> {
        self.list().map_or_else(|| self.guesses().collect(), |list| list.secret_places().to_vec())
    }

    /// Every guess, in ascending order.
    pub fn guesses(&self) -> impl ExactSizeIterator<Item = Guess> + DoubleEndedIterator + use<> {
        (0..self.guess_count() as u32).map(Guess)
    }

    /// Every answer that counting alone does not rule out, in ascending order.
    pub fn answers(&self) -> Vec<Answer> {
        let all = (0..self.answer_count() as u16).map(Answer);
        all.filter(|&answer| self.check_answer(answer).is_ok()).collect()
    }

    /// The answer to `guess` when the secret is `secret`.
    #[inline]
    pub fn answer(&self, guess: Guess, secret: Guess) -> Answer {
        Answer(match self.tuned_space() {
            Some(Space { codes, rules, .. }) => BullsAndCows::number(
                codes[guess.index()].against(codes[secret.index()]),
                rules.length(),
            ),
            None => self.0.rule.answer(&self.word(guess), &self.word(secret)),
        })
    }

    /// The turn in which `guess` is tried against `secret`.
    pub fn step(&self, guess: Guess, secret: Guess) -> Step {
        Step { guess, answer: self.answer(guess, secret) }
    }

    /// The answer that says that the guess was the secret.
    pub fn win(&self) -> Answer {
        self.0.win
    }

    /// Whether earlier answers limit later guesses.
    pub fn is_hard(&self) -> bool {
        self.0.hard.is_some()
    }

    /// The rule that answers guesses.
    pub fn rule(&self) -> &dyn AnswerRule {
        &*self.0.rule
    }

    /// The words, in a game of words.
    pub fn list(&self) -> Option<&WordList> {
        match &self.0.stock {
            Stock::Words(list) => Some(list),
            Stock::Digits { .. } => None,
        }
    }

    /// The [fingerprint](WordList::fingerprint) of the words, in a game of words.
    pub fn fingerprint(&self) -> Option<&str> {
        self.list().map(WordList::fingerprint)
    }

    /// Which codes a game of digits has, whatever its answers are and however it writes them.
    pub fn digits(&self) -> Option<Rules> {
        match self.0.stock {
            Stock::Digits { rules, .. } => Some(rules),
            Stock::Words(_) => None,
        }
    }

    /// The same game in the types of [`codes`](crate::codes), if they can name it.
    pub fn rules(&self) -> Option<Rules> {
        match self.0.stock {
            Stock::Digits { rules, from_one: false, .. } if self.0.counts_cows => Some(rules),
            _ => None,
        }
    }

    /// A guess as a code, with symbols from 0, in a game of digits.
    pub fn code(&self, guess: Guess) -> Option<Code> {
        self.space()?.codes.get(guess.index()).copied()
    }

    /// The guess that a code is, if it is legal in this game of digits.
    pub fn guess_of(&self, code: Code) -> Option<Guess> {
        let rules = self.digits()?;
        rules.check_code(code).ok().map(|()| Guess(rules.index_of(code) as u32))
    }

    /// An answer as bulls and cows, in a game that counts both.
    pub fn feedback(&self, answer: Answer) -> Option<Feedback> {
        self.0.counts_cows.then(|| BullsAndCows::feedback(answer.0, self.length()))
    }

    /// The answer that these bulls and cows are, if it can occur in this game.
    pub fn answer_of(&self, feedback: Feedback) -> Option<Answer> {
        let answer = Answer(BullsAndCows::number(feedback, self.length()));
        (self.feedback(answer) == Some(feedback) && self.check_answer(answer).is_ok())
            .then_some(answer)
    }

    pub(super) fn check_answer(&self, answer: Answer) -> Result<(), StepError> {
        if usize::from(answer.0) >= self.answer_count() {
            return Err(StepError::OtherGame);
        }
        match (self.digits(), self.feedback(answer)) {
            (Some(rules), Some(feedback)) => Ok(rules.check_feedback(feedback)?),
            _ => self.0.rule.check(answer.0, self.length()),
        }
    }

    pub(super) fn answer_count(&self) -> usize {
        self.0.rule.answers(self.length())
    }

    #[inline]
    pub(super) fn word(&self, guess: Guess) -> Word {
        match &self.0.stock {
            Stock::Words(list) => list.words()[guess.index()],
            Stock::Digits { rules, space, .. } => {
                let codes = &space.get_or_init(|| Space::new(*rules)).codes;
                codes[guess.index()].symbols().map(Into::into).collect()
            }
        }
    }

    #[inline]
    pub(super) fn space(&self) -> Option<&Space> {
        match &self.0.stock {
            Stock::Digits { rules, space, .. } => Some(space.get_or_init(|| Space::new(*rules))),
            Stock::Words(_) => None,
        }
    }

    /// Whether the kernels for bulls and cows on digits play this game.
    pub(super) fn is_tuned(&self) -> bool {
        self.0.counts_cows && self.digits().is_some()
    }

    #[inline]
    pub(super) fn tuned_space(&self) -> Option<&Space> {
        self.0.counts_cows.then(|| self.space()).flatten()
    }

    /// What a turn asks of later guesses: nothing, outside hard mode.
    pub(super) fn demands(&self, step: Step) -> Vec<Demand> {
        let demands = || self.0.rule.demands(&self.word(step.guess), step.answer.0);
        self.is_hard().then(demands).flatten().unwrap_or_default()
    }

    /// Those of `allowed` that may still be guessed after `step`.
    pub(super) fn allowed_after(&self, allowed: Allowed, step: Step) -> Allowed {
        match &self.0.hard {
            Some(meeting) => meeting.after(self, allowed, step),
            None => allowed,
        }
    }
}

impl Stock {
    fn length(&self) -> usize {
        match self {
            Self::Digits { rules, .. } => rules.length(),
            Self::Words(list) => list.length(),
        }
    }

    fn letters(&self) -> usize {
        match self {
            Self::Digits { rules, .. } => rules.symbols(),
            Self::Words(list) => list.alphabet().len(),
        }
    }
}

/// `bulls:4x10`.
impl Default for Game {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name && self.fingerprint() == other.fingerprint()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

/// The name under which results are recorded.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
