//! A secret or a guess.

use std::fmt::{self, Write};

use super::notation::latin;
use super::{Feedback, Rules};

/// A code of up to eight symbols. Codes of one game are ordered as their text is.
//
// The length sits above the symbols, and the first symbol is the highest. "8301" is:
//
//   bits  35..32   31..16   15..12  11..8  7..4  3..0
//         length   unused     8       3     0     1
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u64);

const LENGTH_SHIFT: u32 = 32;

/// Why a text or a code is not legal in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The code is too long or too short.
    #[error("a code has {expected} symbols, not {found}")]
    Length {
        /// The game's length.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// A character is outside the game's alphabet.
    #[error("{found:?} is not a symbol of this game, which uses 0 to {last}")]
    Symbol {
        /// The character given.
        found: char,
        /// The last symbol of the alphabet.
        last: char,
    },
    /// A symbol occurs twice in a game of distinct symbols.
    #[error("{0} is repeated, and the symbols of a code must differ")]
    Repeated(char),
    /// The code begins with `0` in a game that forbids it.
    #[error("a code cannot begin with 0 in this game")]
    LeadingZero,
}

impl Code {
    pub(crate) const EMPTY: Self = Self(0);

    /// This code with one more symbol at its end.
    pub(crate) fn then(self, symbol: u8) -> Self {
        let symbols = (self.0 & ((1 << LENGTH_SHIFT) - 1)) << 4 | u64::from(symbol);
        Self((self.length() as u64 + 1) << LENGTH_SHIFT | symbols)
    }

    /// The number of symbols.
    pub fn length(self) -> usize {
        (self.0 >> LENGTH_SHIFT) as usize
    }

    /// The symbols from left to right, each from 0 to 15.
    pub fn symbols(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.length()).map(move |place| self.symbol(place))
    }

    pub(crate) fn symbol(self, place: usize) -> u8 {
        (self.0 >> (4 * (self.length() - 1 - place)) & 0xf) as u8
    }

    /// The symbols from right to left, which is quicker where their order does not matter.
    #[inline]
    pub(crate) fn nibbles(self) -> impl Iterator<Item = u64> {
        (0..self.length()).map(move |index| self.0 >> (4 * index) & 0xf)
    }

    /// The answer to this guess when the secret is `secret`. Swapping the two changes nothing.
    ///
    /// ```
    /// let rules = bestplay_engine::codes::Rules::default();
    /// let feedback = rules.parse_code("1208")?.against(rules.parse_code("8301")?);
    /// assert_eq!((feedback.bulls(), feedback.cows()), (1, 2));
    /// # Ok::<(), bestplay_engine::codes::CodeError>(())
    /// ```
    pub fn against(self, secret: Self) -> Feedback {
        const LOW_BITS: u32 = 0x1111_1111;
        let difference = (self.0 ^ secret.0) as u32;
        let differs = (difference | difference >> 1 | difference >> 2 | difference >> 3) & LOW_BITS;
        // The multiplication sums the eight nibbles into the highest.
        let bulls =
            (self.length() as u8).saturating_sub((differs.wrapping_mul(LOW_BITS) >> 28) as u8);
        // One nibble for each symbol counts the secret's copies that are not yet matched.
        let mut unmatched: u64 = secret.nibbles().map(|symbol| 1 << (4 * symbol)).sum();
        let mut matches = 0;
        for symbol in self.nibbles() {
            let found = unmatched >> (4 * symbol) & 0xf != 0;
            unmatched -= u64::from(found) << (4 * symbol);
            matches += u8::from(found);
        }
        Feedback::new(bulls, matches.saturating_sub(bulls))
    }
}

impl Rules {
    /// Reads a code of this game, in either letter case.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let text = text.trim();
        self.check_length(text.chars().count())?;
        let code =
            text.chars().try_fold(Code::EMPTY, |code, found| match latin(found).to_digit(16) {
                Some(symbol) => Ok(code.then(symbol as u8)),
                None => Err(self.foreign_symbol(found)),
            })?;
        self.check_code(code).map(|()| code)
    }

    /// Checks that a code, perhaps of another game, is legal in this one.
    pub fn check_code(self, code: Code) -> Result<(), CodeError> {
        self.check_length(code.length())?;
        for (place, symbol) in code.symbols().enumerate() {
            if usize::from(symbol) >= self.symbols() {
                return Err(self.foreign_symbol(letter(symbol)));
            }
            if !self.allows_repeats() && code.symbols().take(place).any(|used| used == symbol) {
                return Err(CodeError::Repeated(letter(symbol)));
            }
        }
        if !self.allows_leading_zero() && code.symbol(0) == 0 {
            return Err(CodeError::LeadingZero);
        }
        Ok(())
    }

    fn check_length(self, found: usize) -> Result<(), CodeError> {
        if found != self.length() {
            return Err(CodeError::Length { expected: self.length(), found });
        }
        Ok(())
    }

    fn foreign_symbol(self, found: char) -> CodeError {
        CodeError::Symbol { found, last: letter(self.symbols() as u8 - 1) }
    }
}

fn letter(symbol: u8) -> char {
    b"0123456789abcdef"[usize::from(symbol)].into()
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().try_for_each(|symbol| f.write_char(letter(symbol)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
