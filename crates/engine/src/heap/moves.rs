//! One rule for moving: `FORMULA [for k in A..B] [if CONDITION] [on HEAP] [once]`.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::expression::Expression;
use super::syntax::{Names, Parser, Token};
use super::value::Scope;
use super::{Arithmetic, Fault, MAX_HEAPS, ParseError};

/// A way to change the heaps, such as `+1`, `/3 if x % 3 == 0` or `-k for k in 1..5`.
///
/// ```
/// use bestplay_engine::heap::{Fault, Move};
///
/// let moves = Move::parse_list("+1, *2 if x < y")?;
/// assert_eq!(moves[0], "x + 1".parse()?);
/// assert_eq!("/0".parse::<Move>().unwrap_err().fault, Fault::DivisionByZero);
/// # Ok::<(), bestplay_engine::heap::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) result: Expression,
    pub(super) k_range: Option<[Expression; 2]>,
    pub(super) condition: Option<Expression>,
    pub(super) target: Target,
    pub(super) once: bool,
}

/// The heaps that a move changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Whichever one the player picks.
    Any,
    /// The one with this index, from 0.
    Heap(usize),
    /// All of them at once.
    All,
}

impl Move {
    /// Reads moves with commas between them.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        Parser::run(text, Names::Move, |parser| parser.list(Self::read))
    }

    /// The new size of the heap, such as `x + 1`.
    pub fn result(&self) -> &Expression {
        &self.result
    }

    /// The first and last value of `k`.
    pub fn k_range(&self) -> Option<&[Expression; 2]> {
        self.k_range.as_ref()
    }

    /// What must hold for the move to be legal.
    pub fn condition(&self) -> Option<&Expression> {
        self.condition.as_ref()
    }

    /// The heaps that it changes.
    pub fn target(&self) -> Target {
        self.target
    }

    /// Whether it can be made only once in a game, by either player.
    pub fn is_once(&self) -> bool {
        self.once
    }

    /// The formulas of its result, its range of `k` and its condition.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        [&self.result].into_iter().chain(self.k_range.iter().flatten()).chain(&self.condition)
    }

    /// The player's choices among `heaps` heaps, each as the indices that change together.
    pub(super) fn choices(&self, heaps: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let (firsts, width) = match self.target {
            Target::Any => (0..heaps, 1),
            Target::Heap(index) => (index..heaps.min(index + 1), 1),
            Target::All => (0..1, heaps),
        };
        firsts.map(move |first| first..first + width)
    }

    /// The values of `k` that suit every chosen heap; only 0 for a move without `k`.
    #[inline]
    pub(super) fn ks(
        &self,
        heaps: &[i64],
        chosen: Range<usize>,
    ) -> Result<RangeInclusive<i64>, Arithmetic> {
        let Some([from, to]) = &self.k_range else { return Ok(0..=0) };
        let (mut first, mut last) = (i64::MIN, i64::MAX);
        for picked in chosen {
            let scope = Scope { picked, ..Scope::new(heaps, &[], &[]) };
            first = first.max(from.value(&scope)?);
            last = last.min(to.value(&scope)?);
        }
        Ok(first..=last)
    }

    /// The heaps after the move, or `None` if it is illegal.
    #[inline]
    pub(super) fn apply(
        &self,
        before: &[i64; MAX_HEAPS],
        heaps: usize,
        chosen: Range<usize>,
        k: i64,
    ) -> Result<Option<[i64; MAX_HEAPS]>, Arithmetic> {
        let mut after = *before;
        for picked in chosen {
            let scope = Scope { picked, k, ..Scope::new(&before[..heaps], &[], &[]) };
            if let Some(condition) = &self.condition
                && !condition.holds(&scope)?
            {
                return Ok(None);
            }
            after[picked] = self.result.value(&scope)?;
            if after[picked] < 0 {
                return Ok(None);
            }
        }
        Ok(Some(after))
    }

    fn read(parser: &mut Parser) -> Result<Self, ParseError> {
        let names =
            if parser.has_ahead(Token::Word("for")) { Names::RangedMove } else { Names::Move };
        parser.names = names;
        parser.read_x_as_times();
        parser.refuse_slips()?;
        parser.imply("x");
        let result = parser.number()?;
        parser.names = Names::Move;
        let k_range = parser.take(Token::Word("for")).then(|| read_k_range(parser)).transpose()?;
        parser.names = names;
        let condition = parser.take(Token::Word("if")).then(|| parser.condition()).transpose()?;
        let target =
            if parser.take(Token::Word("on")) { read_target(parser)? } else { Target::Any };
        Ok(Self { result, k_range, condition, target, once: parser.take(Token::Word("once")) })
    }
}

fn read_k_range(parser: &mut Parser) -> Result<[Expression; 2], ParseError> {
    parser.expect(Token::Word("k"), "`k`")?;
    parser.expect(Token::Word("in"), "`in`")?;
    let offset = parser.offset();
    let from = parser.number()?;
    parser.expect(Token::Dots, "`..`")?;
    match [from, parser.number()?] {
        [Expression::Number(from), Expression::Number(to)] if from > to => {
            Err(Fault::EmptyRange('k').at(offset))
        }
        ends => Ok(ends),
    }
}

fn read_target(parser: &mut Parser) -> Result<Target, ParseError> {
    match ["first", "second", "third"].iter().position(|word| parser.take(Token::Word(word))) {
        Some(index) => Ok(Target::Heap(index)),
        None => {
            parser.expect(Token::Word("all"), "first | second | third | all").map(|()| Target::All)
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::run(text, Names::Move, Self::read)
    }
}
