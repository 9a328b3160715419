//! A game's name: a kind, a size or a list, and suffixes.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::{Description, Game, Stock};
use crate::codes::{Rules, RulesError};
use crate::guessing::hard::Meeting;
use crate::guessing::rule::{BullsAndCows, Wordle, suffixes};
use crate::guessing::words::normal;
use crate::guessing::{Answer, AnswerRule, WordList};

const NO_LEADING_ZERO: &str = "no-leading-zero";
const FROM_ONE: &str = "from-1";
const HARD: &str = "hard";

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The name has no known form.
    #[error(
        "a game is written bulls:4x10, bulls:4x10:no-leading-zero or mastermind:4x6, or with a list of words, wordle:en, wordle:en:hard or bulls:en"
    )]
    Syntax,
    /// There is no game of digits of this size.
    #[error(transparent)]
    Size(RulesError),
    /// No list has the name.
    #[error("no list of words is named {0:?}")]
    UnknownList(String),
    /// The game takes no such suffix.
    #[error("this game takes no suffix {found:?}; it takes {}", known.join(", "))]
    Suffix {
        /// The suffix given.
        found: String,
        /// Those that the game takes.
        known: Vec<String>,
    },
    /// Two suffixes exclude each other.
    #[error("{0} and {1} exclude each other")]
    Exclusive(String, String),
    /// Symbols that count from 1 would pass `f`.
    #[error("with from-1 the symbols are 1 to 9 and a to f, so 15 is the most")]
    SymbolsFromOne,
    /// A caller's own rule breaks the contract of [`AnswerRule`].
    #[error("the rule {0}")]
    Rule(String),
}

impl Game {
    /// The game of this name, such as `mastermind:4x6:bulls-only` or `wordle:en:hard`. A list is
    /// looked up by its name among `lists`. Suffixes are read in any order.
    pub fn parse(name: &str, lists: &[WordList]) -> Result<Self, GameError> {
        Self::parse_among(name, lists, suffixes())
    }

    /// The list that a game's name asks for, so that a caller need load no other.
    pub fn list_name(name: &str) -> Option<String> {
        let name = normal(name);
        let mut words = name.split(':');
        let (kind, list) = (words.next()?, words.next()?);
        (matches!(kind, "bulls" | "wordle") && list.starts_with(char::is_alphabetic))
            .then(|| list.to_owned())
    }

    pub(super) fn parse_among(
        name: &str,
        lists: &[WordList],
        rules: Vec<Arc<dyn AnswerRule>>,
    ) -> Result<Self, GameError> {
        let name = normal(name);
        let [kind, size, ref given @ ..] = name.split(':').collect::<Vec<_>>()[..] else {
            return Err(GameError::Syntax);
        };
        let has = |suffix: &str| given.contains(&suffix);
        let stock = match Self::list_name(&name) {
            Some(list) => match lists.iter().find(|it| it.name() == list) {
                Some(list) => Stock::Words(list.clone()),
                None => return Err(GameError::UnknownList(list)),
            },
            None => digits(&format!("{kind}:{size}"), has(NO_LEADING_ZERO), has(FROM_ONE))?,
        };
        let rules = if kind == "wordle" { Vec::new() } else { rules };
        let chosen: Vec<_> = rules.iter().filter(|rule| has(rule.name())).collect();
        let rule: Arc<dyn AnswerRule> = match chosen[..] {
            [] if kind == "wordle" => Arc::new(Wordle),
            [] => Arc::new(BullsAndCows),
            [rule] => rule.clone(),
            [one, other, ..] => {
                return Err(GameError::Exclusive(one.name().into(), other.name().into()));
            }
        };

        // In the order in which they are recorded.
        let is_digits = matches!(stock, Stock::Digits { .. });
        let has_hard_mode = rule.demands(&vec![0; stock.length()], 0).is_some();
        let known = (is_digits.then_some(NO_LEADING_ZERO).into_iter())
            .chain(rules.iter().map(|rule| rule.name()))
            .chain(is_digits.then_some(FROM_ONE))
            .chain(has_hard_mode.then_some(HARD));
        let known: Vec<_> = known.map(str::to_owned).collect();
        if let Some(&found) = given.iter().find(|&suffix| !known.iter().any(|it| it == suffix)) {
            return Err(GameError::Suffix { found: found.to_owned(), known });
        }
        let mut name = match &stock {
            Stock::Digits { rules, .. } => format!("{kind}:{}x{}", rules.length(), rules.symbols()),
            Stock::Words(list) => format!("{kind}:{}", list.name()),
        };
        name.extend(known.iter().filter(|it| has(it)).map(|suffix| format!(":{suffix}")));
        Ok(Self::of(name, stock, rule, kind != "wordle" && chosen.is_empty(), has(HARD)))
    }

    fn of(
        name: String,
        stock: Stock,
        rule: Arc<dyn AnswerRule>,
        counts_cows: bool,
        hard: bool,
    ) -> Self {
        let word = match &stock {
            Stock::Words(list) => list.words()[list.secret_places()[0].index()],
            Stock::Digits { rules, .. } => {
                (0..rules.length()).map(|place| ((place + 1) % rules.symbols()) as u16).collect()
            }
        };
        let win = Answer(rule.answer(&word, &word));
        let hard = hard.then(|| Meeting::new(stock.letters(), stock.length()));
        Self(Arc::new(Description { name, stock, rule, counts_cows, win, hard }))
    }
}

fn digits(size: &str, no_leading_zero: bool, from_one: bool) -> Result<Stock, GameError> {
    let rules: Rules = size.parse().map_err(|error| match error {
        RulesError::Syntax => GameError::Syntax,
        error => GameError::Size(error),
    })?;
    if from_one && no_leading_zero {
        return Err(GameError::Exclusive(NO_LEADING_ZERO.into(), FROM_ONE.into()));
    }
    if from_one && rules.symbols() == Rules::MAX_SYMBOLS {
        return Err(GameError::SymbolsFromOne);
    }
    let rules = if no_leading_zero { rules.without_leading_zero() } else { rules };
    Ok(Stock::Digits { rules, from_one, space: OnceLock::new() })
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        let stock = Stock::Digits { rules, from_one: false, space: OnceLock::new() };
        Self::of(rules.to_string(), stock, Arc::new(BullsAndCows), true, false)
    }
}

/// A game that needs no list of words.
impl FromStr for Game {
    type Err = GameError;

    fn from_str(name: &str) -> Result<Self, GameError> {
        Self::parse(name, &[])
    }
}
