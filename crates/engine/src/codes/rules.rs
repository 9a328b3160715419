//! Which codes a game has, and its one-word name.

use std::fmt;
use std::str::FromStr;

use super::Code;

/// The rules of a code-guessing game, written `bulls:4x10`, `bulls:4x10:no-leading-zero` or
/// `mastermind:4x6`. Secrets and guesses obey the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    repeats: bool,
    length: u8,
    symbols: u8,
    leading_zero: bool,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The name is not of the form `bulls:4x10`.
    #[error("a game is written bulls:4x10, bulls:4x10:no-leading-zero or mastermind:4x6")]
    Syntax,
    /// The length is out of range.
    #[error("the length must be from 1 to {}", Rules::MAX_LENGTH)]
    Length,
    /// The number of symbols is out of range.
    #[error("the number of symbols must be from 2 to {}", Rules::MAX_SYMBOLS)]
    Symbols,
    /// Distinct symbols cannot fill the code.
    #[error(
        "{symbols} symbols cannot fill {length} places without repeating; add symbols or use mastermind"
    )]
    TooFewSymbols {
        /// The length asked for.
        length: usize,
        /// The number of symbols asked for.
        symbols: usize,
    },
    /// The game has more than [`Rules::MAX_SECRETS`] secrets.
    #[error(
        "the game has {secrets} secrets and the limit is {}; use a shorter code or fewer symbols",
        Rules::MAX_SECRETS
    )]
    TooLarge {
        /// The number of secrets that it would have.
        secrets: usize,
    },
}

const NO_LEADING_ZERO: &str = "no-leading-zero";

impl Rules {
    /// The longest code.
    pub const MAX_LENGTH: usize = 8;
    /// The largest alphabet: `0`-`9`, then `a`-`f`.
    pub const MAX_SYMBOLS: usize = 16;
    /// The most secrets that a game may have.
    pub const MAX_SECRETS: usize = 1 << 24;

    /// Bulls and Cows: the symbols of a code are distinct.
    pub fn bulls(length: usize, symbols: usize) -> Result<Self, RulesError> {
        Self::new(length, symbols, false, true)
    }

    /// Mastermind: symbols may repeat.
    pub fn mastermind(length: usize, symbols: usize) -> Result<Self, RulesError> {
        Self::new(length, symbols, true, true)
    }

    /// The same game without the codes that begin with `0`.
    #[must_use]
    pub fn without_leading_zero(self) -> Self {
        Self { leading_zero: false, ..self }
    }

    fn new(
        length: usize,
        symbols: usize,
        repeats: bool,
        leading_zero: bool,
    ) -> Result<Self, RulesError> {
        if !repeats && length > symbols {
            return Err(RulesError::TooFewSymbols { length, symbols });
        }
        if !(1..=Self::MAX_LENGTH).contains(&length) {
            return Err(RulesError::Length);
        }
        if !(2..=Self::MAX_SYMBOLS).contains(&symbols) {
            return Err(RulesError::Symbols);
        }
        let rules = Self { repeats, length: length as u8, symbols: symbols as u8, leading_zero };
        match rules.secrets() {
            secrets if secrets > Self::MAX_SECRETS => Err(RulesError::TooLarge { secrets }),
            _ => Ok(rules),
        }
    }

    /// The number of places in a code.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The size of the alphabet.
    pub fn symbols(self) -> usize {
        self.symbols.into()
    }

    /// Whether a symbol may occur twice in a code.
    pub fn allows_repeats(self) -> bool {
        self.repeats
    }

    /// Whether a code may begin with `0`.
    pub fn allows_leading_zero(self) -> bool {
        self.leading_zero
    }

    /// The number of legal codes.
    pub fn secrets(self) -> usize {
        let choices = |place| match place {
            0 => self.symbols() - usize::from(!self.leading_zero),
            _ if self.repeats => self.symbols(),
            _ => self.symbols() - place,
        };
        (0..self.length()).map(choices).fold(1, usize::saturating_mul)
    }

    /// The place of a legal code among [`codes`](Self::codes).
    pub(crate) fn index_of(self, code: Code) -> usize {
        let (mut index, mut used) = (0, 0u16);
        for (place, symbol) in code.symbols().enumerate() {
            let skipped = (used & ((1 << symbol) - 1)).count_ones() as usize
                + usize::from(place == 0 && !self.leading_zero);
            index = index * (self.symbols() - used.count_ones() as usize) + usize::from(symbol)
                - skipped;
            used |= u16::from(!self.repeats) << symbol;
        }
        index
    }

    /// Every legal code, in ascending order.
    pub fn codes(self) -> Vec<Code> {
        let may_follow = move |prefix: Code, symbol: u8| match prefix.length() {
            0 => self.leading_zero || symbol != 0,
            _ => self.repeats || prefix.symbols().all(|used| used != symbol),
        };
        let extensions = |prefix: Code| {
            (0..self.symbols).filter(move |&s| may_follow(prefix, s)).map(move |s| prefix.then(s))
        };
        (0..self.length).fold(vec![Code::EMPTY], |prefixes, _| {
            // Growing by doubling could take twice the memory.
            let mut codes = Vec::with_capacity(self.secrets().min(prefixes.len() * self.symbols()));
            prefixes.into_iter().flat_map(extensions).for_each(|code| codes.push(code));
            codes
        })
    }
}

/// `bulls:4x10`.
impl Default for Rules {
    fn default() -> Self {
        Self { repeats: false, length: 4, symbols: 10, leading_zero: true }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim().to_lowercase();
        let (kind, size, leading_zero) = match text.split(':').collect::<Vec<_>>()[..] {
            [kind, size] => (kind, size, true),
            [kind, size, NO_LEADING_ZERO] => (kind, size, false),
            _ => return Err(RulesError::Syntax),
        };
        let repeats = match kind {
            "bulls" => false,
            "mastermind" => true,
            _ => return Err(RulesError::Syntax),
        };
        // The last separator is the Cyrillic letter.
        let (length, symbols) = size.split_once(['x', '×', 'х']).ok_or(RulesError::Syntax)?;
        let number = |digits: &str| digits.parse().map_err(|_| RulesError::Syntax);
        Self::new(number(length)?, number(symbols)?, repeats, leading_zero)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.repeats { "mastermind" } else { "bulls" };
        write!(f, "{kind}:{}x{}", self.length, self.symbols)?;
        if !self.leading_zero {
            write!(f, ":{NO_LEADING_ZERO}")?;
        }
        Ok(())
    }
}
