//! Precedence climbing over the tokens of a rule.

use std::ops::Range;

use super::token::{Token, tokens};
use super::{Fault, ParseError, slips};
use crate::heap::expression::{Expression, Level, Name, Op};

const MAX_DEPTH: usize = 32;

/// Which names a formula may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::heap) enum Names {
    Unknowns,
    Ending,
    Move,
    RangedMove,
}

impl Names {
    fn find(self, word: &str) -> Option<Name> {
        let in_move = matches!(self, Self::Move | Self::RangedMove);
        match word.as_bytes() {
            b"x" if in_move => Some(Name::X),
            b"y" if in_move => Some(Name::Y),
            b"k" if self == Self::RangedMove => Some(Name::K),
            &[letter @ b'A'..=b'Z'] if !in_move => Some(Name::Unknown(letter.into())),
            _ if self == Self::Unknowns => None,
            _ => match word.to_ascii_lowercase().as_str() {
                "sum" => Some(Name::Sum),
                "product" => Some(Name::Product),
                "largest" => Some(Name::Largest),
                "smallest" => Some(Name::Smallest),
                _ => None,
            },
        }
    }

    fn list(self) -> &'static str {
        match self {
            Self::Unknowns => "A-Z",
            Self::Ending => "sum, product, largest, smallest, A-Z",
            Self::Move => "x, y, sum, product, largest, smallest",
            Self::RangedMove => "x, y, k, sum, product, largest, smallest",
        }
    }
}

pub(in crate::heap) struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
    pub names: Names,
}

type Parsed<T> = Result<T, ParseError>;

impl<'a> Parser<'a> {
    /// Reads the whole of `text` with `read`.
    pub fn run<T>(
        text: &'a str,
        names: Names,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let mut parser = Self { text, tokens: tokens(text)?, next: 0, depth: 0, names };
        let value = read(&mut parser)?;
        match &parser.tokens[parser.next] {
            (Token::End, _) => Ok(value),
            (_, bytes) => Err(Fault::Unexpected(parser.text[bytes.clone()].into()).at(bytes.start)),
        }
    }

    /// Reads one or more items with commas between them.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.take(Token::Comma) {
            items.push(read(self)?);
        }
        Ok(items)
    }

    pub fn offset(&self) -> usize {
        self.tokens[self.next].1.start
    }

    /// Takes the next token if it is this one, in any letter case.
    pub fn take(&mut self, token: Token) -> bool {
        let found = self.peek().is(token);
        self.next += usize::from(found);
        found
    }

    pub fn expect(&mut self, token: Token, spelled: &'static str) -> Parsed<()> {
        if self.take(token) { Ok(()) } else { Err(Fault::Expected(spelled).at(self.offset())) }
    }

    /// Whether this token comes before the next comma outside brackets.
    pub fn has_ahead(&self, wanted: Token) -> bool {
        let mut depth = 0;
        let mut item = self.tokens[self.next..].iter().take_while(|(token, _)| {
            depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
            *token != Token::Comma || depth > 0
        });
        item.any(|&(token, _)| token.is(wanted))
    }

    /// Refuses a move, about to be read, that is well formed but surely a slip.
    pub fn refuse_slips(&self) -> Parsed<()> {
        let (before, rest) = self.tokens.split_at(self.next);
        slips::missing_comma(rest).or(slips::decimal_comma(before, rest)).map_or(Ok(()), Err)
    }

    /// Turns a move that is only `x2`, with a Latin or Cyrillic letter, into `*2`. Within a longer
    /// formula it could be a square.
    pub fn read_x_as_times(&mut self) {
        let [(Token::Word(word), bytes), (after, _), ..] = &self.tokens[self.next..] else {
            return;
        };
        let factor = word.strip_prefix(['x', 'X', 'х', 'Х']).and_then(|it| it.parse().ok());
        if let Some(factor) = factor.filter(|_| !matches!(after, Token::Op(_))) {
            let times =
                [Token::Op(Op::Multiply), Token::Number(factor)].map(|it| (it, bytes.clone()));
            self.tokens.splice(self.next..=self.next, times);
        }
    }

    /// Reads `S in 1..20` or `S = 1..20`, if that comes next, as the condition that it means.
    pub fn span(&mut self) -> Parsed<Option<Expression>> {
        if !self.has_ahead(Token::Dots) || !matches!(self.peek(), Token::Word(_)) {
            return Ok(None);
        }
        let name = self.typed(false, Self::operand)?;
        if !self.take(Token::Op(Op::Equal)) {
            self.expect(Token::Word("in"), "`in`")?;
        }
        let from = Expression::binary(Op::AtLeast, name.clone(), self.number()?);
        self.expect(Token::Dots, "`..`")?;
        Ok(Some(Expression::binary(
            Op::And,
            from,
            Expression::binary(Op::AtMost, name, self.number()?),
        )))
    }

    /// Puts `word` before a formula that begins with an operator, as in `+1` or `>= 21`.
    pub fn imply(&mut self, word: &'static str) {
        if matches!(self.peek(), Token::Op(_)) {
            let offset = self.offset();
            self.tokens.insert(self.next, (Token::Word(word), offset..offset));
        }
    }

    pub fn number(&mut self) -> Parsed<Expression> {
        self.typed(false, |parser| parser.above(None))
    }

    pub fn condition(&mut self) -> Parsed<Expression> {
        self.typed(true, |parser| parser.above(None))
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn typed(
        &mut self,
        condition: bool,
        read: impl FnOnce(&mut Self) -> Parsed<Expression>,
    ) -> Parsed<Expression> {
        let offset = self.offset();
        read(self).and_then(|node| check_type(node, condition, offset))
    }

    /// Reads a formula whose operators all bind tighter than `floor`.
    fn above(&mut self, floor: Option<Level>) -> Parsed<Expression> {
        let start = self.offset();
        let mut left = self.operand()?;
        // `1 <= S <= 69` means `1 <= S and S <= 69`.
        let mut compared = None;
        while let Token::Op(op) = self.peek()
            && Some(op.level()) > floor
        {
            self.next += 1;
            let (level, offset) = (op.level(), self.offset());
            let logical = level < Level::Not;
            let right = self.typed(logical, |parser| parser.above(Some(level)))?;
            if matches!(op, Op::Divide | Op::Remainder) && right == Expression::Number(0) {
                return Err(Fault::DivisionByZero.at(offset));
            }
            let middle = compared.take();
            compared = (level == Level::Comparison).then(|| right.clone());
            left = match middle.filter(|_| compared.is_some()) {
                Some(middle) => {
                    Expression::binary(Op::And, left, Expression::binary(op, middle, right))
                }
                None => Expression::binary(op, check_type(left, logical, start)?, right),
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Expression> {
        if self.depth > MAX_DEPTH {
            return Err(Fault::TooDeep(MAX_DEPTH).at(self.offset()));
        }
        self.depth += 1;
        let (token, offset) = (self.peek(), self.offset());
        self.next += 1;
        let node = match token {
            Token::Number(number) => Expression::Number(number),
            Token::Op(Op::Subtract) => match self.typed(false, Self::operand)? {
                Expression::Number(number) => Expression::Number(-number),
                inner => Expression::binary(Op::Subtract, Expression::Number(0), inner),
            },
            Token::Open => {
                let inner = self.above(None)?;
                self.expect(Token::Close, "`)`")?;
                inner
            }
            Token::Word(word) => self.word(word, offset)?,
            _ => return Err(Fault::ExpectedNumber.at(offset)),
        };
        self.depth -= 1;
        Ok(node)
    }

    fn word(&mut self, word: &str, offset: usize) -> Parsed<Expression> {
        let op = match word.to_ascii_lowercase().as_str() {
            "min" => Op::Min,
            "max" => Op::Max,
            "not" => {
                let inner = self.typed(true, |parser| parser.above(Some(Level::Not)))?;
                return Ok(Expression::Not(Box::new(inner)));
            }
            _ => {
                let unknown = || Fault::UnknownName(word.into(), self.names.list()).at(offset);
                return self.names.find(word).map(Expression::Name).ok_or_else(unknown);
            }
        };
        self.expect(Token::Open, "`(`")?;
        let first = self.number()?;
        self.expect(Token::Comma, "`,`")?;
        let rest = self.list(Self::number)?;
        self.expect(Token::Close, "`)`")?;
        Ok(rest.into_iter().fold(first, |left, right| Expression::binary(op, left, right)))
    }
}

fn check_type(node: Expression, condition: bool, offset: usize) -> Parsed<Expression> {
    match (node.is_condition(), condition) {
        (false, true) => Err(Fault::ExpectedCondition.at(offset)),
        (true, false) => Err(Fault::ExpectedNumber.at(offset)),
        _ => Ok(node),
    }
}
